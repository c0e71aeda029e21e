package batchscope.app.attach.pane;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import batchscope.app.attach.AttachedGame;
import batchscope.app.game.tweak.CodeLanguage;
import batchscope.app.game.tweak.Tweak;
import batchscope.inspector.control.Controls;
import batchscope.inspector.pane.command.GameNodePane;
import batchscope.renderer.text.Formatting;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** The Node tab of an attached game: the selected node to change, and the changes so far. */
public final class TweakPane extends BorderPane {
  private static final int MOST_LISTED = 50;

  private final AttachedGame game;
  private final Label title = Controls.label("", Controls.HEADING);
  private final TweakForm form = new TweakForm(this::tweak);
  private final VBox node = Controls.styled(new VBox(title, form), "tweak-node");
  private final StackPane subject = new StackPane();
  private final Label changes = Controls.paragraph("", Controls.MUTED);
  private final Node hint =
      Controls.emptyState(
          MaterialDesignC.CURSOR_DEFAULT_CLICK_OUTLINE,
          "No node selected",
          "Click the picture or the tree, and change the node in the game.");
  private final HBox buttons;
  private final Subscription following;
  private final GameNodePane recorded;

  public TweakPane(AttachedGame game) {
    this.game = game;
    setId("tweak-pane");
    GameBar.style(this);
    recorded = new GameNodePane(game.document().inspection());
    title.setId("tweak-title");
    changes.setId("tweak-changes");
    Label effect = Controls.label("");
    effect.setId("tweak-effect");
    MenuButton copy = Controls.styled(new MenuButton("Copy as"), Styles.FLAT);
    copy.setId("tweak-copy");
    for (CodeLanguage language : CodeLanguage.values()) {
      copy.getItems().add(Controls.copyItem(language.title(), () -> game.tweaks().code(language)));
    }
    Button undo =
        Controls.button(
            "tweak-undo-all", MaterialDesignR.RESTORE, "Undo all changes", game.tweaks()::undoAll);
    buttons = Controls.bar(effect, new Spacer(), copy, undo);
    setBottom(buttons);
    ScrollPane scroll = Controls.scrolling(new VBox(subject, changes));
    setCenter(scroll);
    following =
        Subscription.combine(
            game.nodes().values().subscribe(this::showNode),
            game.document()
                .inspection()
                .nodesProperty()
                .subscribe(() -> showNode(game.nodes().values().get())),
            game.tweaks().changes().subscribe(this::showChanges),
            game.tweaks().effect().subscribe(effect::setText),
            game.attached().subscribe(attached -> undo.setDisable(!attached)));
  }

  public void dispose() {
    following.unsubscribe();
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The game tells the user of any failure.
  private void tweak(Tweak tweak) {
    game.tweak(tweak.kind().title() + " of " + tweak.node(), List.of(tweak));
  }

  /** A node that the game no longer has is shown as the frame recorded it. */
  private void showNode(List<Tweak> values) {
    form.show(values);
    title.setText(values.isEmpty() ? "" : values.get(0).node().toString());
    boolean noChoice = game.document().inspection().nodes().isEmpty();
    Node shown = noChoice ? hint : values.isEmpty() ? recorded : node;
    if (!subject.getChildren().contains(shown)) {
      subject.getChildren().setAll(shown);
    }
  }

  private void showChanges(List<Tweak> all) {
    Controls.show(buttons, !all.isEmpty());
    Controls.show(changes, !all.isEmpty());
    changes.setText(
        all.stream()
                .limit(MOST_LISTED)
                .map(tweak -> tweak.node() + " · " + tweak.kind().title() + ": " + tweak.inWords())
                .collect(Collectors.joining("\n"))
            + (all.size() > MOST_LISTED
                ? "\nand " + Formatting.whole(all.size() - MOST_LISTED) + " more"
                : ""));
  }
}
