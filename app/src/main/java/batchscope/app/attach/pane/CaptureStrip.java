package batchscope.app.attach.pane;

import batchscope.app.attach.AttachedGame;
import batchscope.app.attach.CaptureShelf;
import batchscope.app.attach.GameShot;
import batchscope.inspector.control.Controls;
import batchscope.inspector.control.FxImages;
import batchscope.inspector.control.TextureChannels;
import batchscope.inspector.pane.compare.ComparePane;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.text.Formatting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.image.ImageView;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** The game as it is now, and then its captures, as thumbnails to choose and compare. */
final class CaptureStrip extends HBox {
  private static final double PICTURE_HEIGHT = 54;
  private static final double PICTURE_WIDTH = 84;
  private static final int SAMPLED_SIDE = 192;
  private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

  private final CaptureShelf shelf;
  private final MenuButton comparisons;
  private final Consumer<ComparePane.Baseline> compare;
  private final ObservableValue<String> liveTitle;
  private final Button live = tile();
  private final Map<GameShot, Button> tiles = new HashMap<>();
  private final HBox kept = Controls.styled(new HBox(), "kept");
  private final ScrollPane scroll = new ScrollPane(kept);

  CaptureStrip(AttachedGame game, MenuButton comparisons, Consumer<ComparePane.Baseline> compare) {
    this.comparisons = comparisons;
    this.compare = compare;
    shelf = game.shelf();
    setId("game-captures");
    live.setId("game-live");
    liveTitle = game.attached().map(attached -> attached ? "Live" : "Last");
    live.setTooltip(
        new Tooltip("The game's tree as it is now. Click for a new picture, which is not kept."));
    live.setOnAction(
        event -> {
          shelf.choose(null);
          game.refresh();
        });
    scroll.setVbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    scroll.setFitToHeight(true);
    kept.widthProperty()
        .subscribe(
            (before, after) ->
                scroll.setHvalue(
                    after.doubleValue() > before.doubleValue() ? 1 : scroll.getHvalue()));
    scroll.setOnScroll(
        event ->
            scroll.setHvalue(
                scroll.getHvalue()
                    - event.getDeltaY() / Math.max(1, kept.getWidth() - scroll.getWidth())));
    HBox.setHgrow(scroll, Priority.ALWAYS);
    getChildren().addAll(live, scroll);
  }

  Subscription follow() {
    return Subscription.combine(
        shelf.newest().subscribe(shot -> live.setGraphic(pictureOf(shot))),
        liveTitle.subscribe(live::setText),
        shelf.chosen().subscribe(unused -> list()),
        shelf.captures().subscribe(this::list),
        () -> {
          comparisons.getItems().clear();
          tiles.values().forEach(tile -> tile.textProperty().unbind());
        });
  }

  private void list() {
    GameShot chosen = shelf.chosen().get();
    tiles.keySet().retainAll(shelf.captures());
    List<Node> row = new ArrayList<>();
    List<MenuItem> others = new ArrayList<>();
    for (GameShot capture : shelf.captures()) {
      Button tile = tiles.computeIfAbsent(capture, this::tileOf);
      tile.pseudoClassStateChanged(CHOSEN, capture.equals(chosen));
      row.add(tile);
      if (!capture.equals(chosen)) {
        others.add(item(capture.toString(), () -> compareWith(capture)));
      }
    }
    if (row.isEmpty()) {
      row.add(Controls.label("Captures line up here.", Controls.MUTED));
    }
    if (!kept.getChildren().equals(row)) {
      kept.getChildren().setAll(row);
    }
    live.pseudoClassStateChanged(CHOSEN, chosen == null);
    comparisons.getItems().setAll(others);
    comparisons.setDisable(others.isEmpty());
  }

  private static Button tile() {
    Button tile = Controls.styled(new Button(), "tile");
    tile.setContentDisplay(ContentDisplay.TOP);
    tile.setMinWidth(USE_PREF_SIZE);
    return tile;
  }

  private Button tileOf(GameShot capture) {
    Button tile = tile();
    tile.setGraphic(pictureOf(capture));
    String draws = Formatting.count(capture.frame().drawCount(), "draw");
    tile.textProperty().bind(Bindings.when(capture.saved()).then(draws).otherwise("● " + draws));
    tile.setAccessibleText("Capture of " + capture);
    tile.setTooltip(
        new Tooltip(
            "Capture of "
                + capture
                + ". The game sent "
                + Formatting.bytes(capture.sentBytes())
                + ".\nShift-click to compare it with the frame on show."));
    tile.setOnAction(event -> shelf.choose(capture));
    tile.addEventFilter(
        MouseEvent.MOUSE_CLICKED,
        event -> {
          if (event.isShiftDown() && event.getButton() == MouseButton.PRIMARY) {
            compareWith(capture);
          }
        });
    tile.setContextMenu(
        new ContextMenu(
            item("Compare With the Frame on Show", () -> compareWith(capture)),
            item("Remove", () -> shelf.remove(capture))));
    return tile;
  }

  private void compareWith(GameShot capture) {
    compare.accept(new ComparePane.Baseline(capture.title(), capture.frame()));
  }

  private static MenuItem item(String text, Runnable action) {
    MenuItem item = new MenuItem(text);
    item.setOnAction(event -> action.run());
    return item;
  }

  private static Node pictureOf(@Nullable GameShot shot) {
    Pixels screenshot = shot == null ? null : shot.record().screenshot();
    StackPane holder = new StackPane();
    holder.setMinHeight(PICTURE_HEIGHT);
    if (screenshot != null) {
      ImageView view =
          new ImageView(FxImages.of(screenshot, false, TextureChannels.RGB, SAMPLED_SIDE));
      view.setPreserveRatio(true);
      view.setFitWidth(PICTURE_WIDTH);
      view.setFitHeight(PICTURE_HEIGHT);
      holder.getChildren().add(view);
    }
    return holder;
  }
}
