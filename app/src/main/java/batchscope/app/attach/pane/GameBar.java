package batchscope.app.attach.pane;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import batchscope.app.action.ActionControls;
import batchscope.app.action.UiAction;
import batchscope.app.attach.AttachedGame;
import batchscope.app.attach.CountSeries;
import batchscope.app.attach.GameActions;
import batchscope.app.attach.GameShot;
import batchscope.app.document.Document;
import batchscope.inspector.control.Controls;
import batchscope.inspector.model.InspectorPane;
import batchscope.inspector.pane.compare.ComparePane;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiConsumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Separator;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** The band above an attached game's document: its controls, its graph and its captures. */
public final class GameBar extends VBox {
  private static final PseudoClass RUNNING = PseudoClass.getPseudoClass("running");
  private static final PseudoClass STOPPED = PseudoClass.getPseudoClass("stopped");

  private final ObservableValue<@Nullable AttachedGame> game;
  private final HBox body = Controls.styled(new HBox(), "body");
  private final ObjectProperty<CountSeries> series = new SimpleObjectProperty<>(CountSeries.DRAWS);
  private final Label status = Controls.label("", "status");
  private final Label picture = Controls.label("", Controls.MUTED);
  private final Hyperlink refresh = new Hyperlink("Refresh");
  private final TextField limit = new TextField();
  private Subscription following = Subscription.EMPTY;

  /**
   * A bar that follows the game in front, and takes no room while there is none.
   *
   * @param compare opens a comparison of the frame on show with another
   */
  public GameBar(GameActions actions, BiConsumer<Document, ComparePane.Baseline> compare) {
    game = actions.game();
    setId("game-bar");
    style(this);
    status.setId("game-status");
    picture.setId("game-picture");
    refresh.setOnAction(event -> Objects.requireNonNull(game.getValue()).refresh());
    Node detach = ActionControls.button(actions.get("game-detach"));
    Button again =
        Controls.styled(ActionControls.textButton(actions.get("game-again")), Styles.ACCENT);
    again.setId("game-again");
    again
        .disabledProperty()
        .subscribe(
            attached -> {
              Controls.show(detach, attached);
              Controls.show(again, !attached);
            });
    MenuButton comparisons = Controls.styled(new MenuButton("Compare With"), Styles.FLAT);
    comparisons.setId("game-compare");
    HBox controls =
        Controls.bar(
            status,
            tool(actions.get("game-pause")),
            tool(actions.get("game-step")),
            tool(actions.get("game-capture")),
            new Separator(Orientation.VERTICAL),
            Controls.label("Trigger over", Controls.MUTED),
            limitField(),
            Controls.label("draws", Controls.MUTED),
            tool(actions.get("game-arm")),
            picture,
            refresh,
            new Spacer(),
            comparisons,
            tool(actions.get("game-save-all")),
            detach,
            again);
    controls.getChildren().stream()
        .filter(control -> control instanceof Labeled && !control.equals(picture))
        .forEach(control -> ((Labeled) control).setMinWidth(USE_PREF_SIZE));
    getChildren().addAll(controls, body);
    Node readouts = readouts();
    game.subscribe(
        open -> {
          following.unsubscribe();
          following = Subscription.EMPTY;
          Controls.show(this, open != null);
          body.getChildren().clear();
          if (open != null) {
            CountGraph graph = new CountGraph(open, series);
            CaptureStrip strip =
                new CaptureStrip(
                    open, comparisons, baseline -> compare.accept(open.document(), baseline));
            HBox.setHgrow(graph, Priority.ALWAYS);
            body.getChildren().addAll(readouts, graph, strip);
            following = Subscription.combine(graph.follow(), strip.follow(), followStatus(open));
          }
        });
  }

  static void style(Parent pane) {
    InspectorPane.style(pane);
    pane.getStylesheets()
        .add(Objects.requireNonNull(GameBar.class.getResource("attach.css")).toExternalForm());
  }

  private static Node tool(UiAction action) {
    return Controls.styled(ActionControls.button(action), "tool");
  }

  private Node limitField() {
    limit.setId("game-limit");
    limit.setPromptText("usual");
    limit.setAccessibleText("The draws that a frame must exceed");
    limit.setTooltip(
        new Tooltip("Enter arms the trigger. Left empty, it is the most of the last 120 frames."));
    limit.setTextFormatter(
        new TextFormatter<>(
            change -> change.getControlNewText().matches("[0-9]{0,6}") ? change : null));
    limit.disableProperty().bind(game.flatMap(AttachedGame::attached).map(on -> !on).orElse(true));
    game.flatMap(AttachedGame::limit)
        .subscribe(draws -> limit.setText(draws == null ? "" : draws.toString()));
    // A number that is half typed would be too low, and fire at once.
    limit
        .textProperty()
        .subscribe(
            (before, text) -> {
              AttachedGame open = game.getValue();
              Integer typed = text.isEmpty() ? null : Integer.valueOf(text);
              if (open != null && !Objects.equals(typed, open.limit().get())) {
                open.armed().set(false);
                open.limit().set(typed);
              }
            });
    limit.setOnAction(
        event -> {
          Objects.requireNonNull(game.getValue()).armed().set(true);
          requestFocus();
        });
    return limit;
  }

  private Node readouts() {
    VBox rows = Controls.styled(new VBox(), "readouts");
    for (CountSeries each : CountSeries.values()) {
      Label value = Controls.label("", Controls.NUMBER);
      value.setId("game-" + each.name().toLowerCase(Locale.ROOT));
      value.textProperty().bind(game.flatMap(open -> open.counts().latest()).map(each::inWords));
      HBox line = new HBox(Controls.label(each.title(), Controls.MUTED), new Spacer(), value);
      ToggleButton row = Controls.styled(new ToggleButton("", line), "readout");
      row.setAccessibleText("Graph: " + each.title());
      row.setTooltip(
          new Tooltip(
              each == CountSeries.DRAWS
                  ? "The draws that OpenGL got, and the engine's own counter, which misses some"
                  : "Show this in the graph"));
      series.subscribe(chosen -> row.setSelected(chosen == each));
      row.setOnAction(
          event -> {
            series.set(each);
            row.setSelected(true);
          });
      rows.getChildren().add(row);
    }
    return rows;
  }

  private Subscription followStatus(AttachedGame open) {
    Runnable show =
        () -> {
          AttachedGame.State state = open.state().get();
          boolean answering = state == AttachedGame.State.ANSWERING;
          status.setText(
              switch (state) {
                case ANSWERING ->
                    open.paused().get() ? "Paused" : open.armed().get() ? "Armed" : "Running";
                case SILENT -> "Not drawing";
                case DETACHED -> "Detached";
              });
          status.setTooltip(
              new Tooltip(
                  open.game().name()
                      + ": "
                      + open.game().place()
                      + (state == AttachedGame.State.SILENT
                          ? "\nIt hangs, is in the background, or is stopped in a debugger."
                          : "")));
          GameShot capture = open.shelf().chosen().get();
          picture.setText(open.frameTitle().map("The picture is of "::concat).orElse(""));
          Controls.show(refresh, answering && capture == null && !open.paused().get());
          status.pseudoClassStateChanged(RUNNING, answering && !open.paused().get());
          status.pseudoClassStateChanged(
              STOPPED, state == AttachedGame.State.SILENT || open.paused().get());
        };
    status.setGraphic(new Circle(4));
    return Subscription.combine(
        open.state().subscribe(unused -> show.run()),
        open.paused().subscribe(unused -> show.run()),
        open.shelf().chosen().subscribe(unused -> show.run()),
        open.shelf().newest().subscribe(unused -> show.run()),
        open.armed().subscribe(unused -> show.run()));
  }
}
