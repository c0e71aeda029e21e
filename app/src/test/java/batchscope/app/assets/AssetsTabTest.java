package batchscope.app.assets;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.document.Document;
import batchscope.app.window.WindowFixture;
import batchscope.renderer.material.Pixels;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.node.Sprite;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import javafx.scene.control.ListView;
import javafx.scene.image.ImageView;
import javafx.scene.input.DragEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class AssetsTabTest extends WindowFixture {
  private static final String TURNED_ROOT =
      """
      {'format': 1, 'size': [200, 200],
       'root': {'type': 'Node', 'position': [100, 0], 'rotation': 30, 'scale': [2, 2]}}
      """;

  @Test
  void listsDrawsAndPlacesAssets() throws Exception {
    Files.createDirectory(folder.resolve("art"));
    writeImage("art/red.png", Pixels.filled(8, 8, 0xff0000ff));
    writeImage("art/sheet.png", Pixels.filled(8, 8, 0x00ff00ff));
    Files.writeString(
        folder.resolve("art/sheet.atlas"), "sheet.png\nsize: 8,8\nleaf\n  xy: 0,0\n  size: 4,4\n");
    Files.writeString(folder.resolve("Info.plist"), "<plist><dict/></plist>");
    Document document = open(writeScene("empty.scene.json", TURNED_ROOT));
    ListView<AssetItem> list = clickOn("#assets-tab").lookup("#assets .list-view").query();
    await(
        () -> list.getItems().stream().map(AssetItem::name).toList(),
        List.of("art", "Info.plist", "empty.scene.json"));
    clickOn("#assets .text-field").type(KeyCode.ENTER);
    await(
        () -> list.getItems().stream().map(AssetItem::name).toList(),
        List.of("red.png", "sheet.atlas", "sheet.png"));
    await(() -> thumbnailsOf(list), Set.of(Color.RED, Color.LIME));

    Point2D target = onScreen(40, 150);
    AtomicReference<Point2D> draggedTo = new AtomicReference<>(Point2D.ZERO);
    interact(
        () ->
            viewport.addEventFilter(
                DragEvent.DRAG_OVER,
                event -> draggedTo.set(new Point2D(event.getScreenX(), event.getScreenY()))));
    drag("red.png").moveBy(30, 0).moveTo(target);
    await(() -> draggedTo.get().distance(target) < 2, true);
    drop();
    await(() -> document.selection().size(), 1);
    assertThat(document.selection().get(0).get(Sprite.IMAGE)).isEqualTo("art/red.png");
    interact(document.inspection()::clearSelection); // Its handles would cover the node.
    awaitPixel(40, 150, Color.RED);
    interact(document.history()::undo);
    assertThat(document.history().isSaved()).isTrue();

    clickOn("#assets .text-field").write("SHEET lea").type(KeyCode.ENTER);
    await(() -> document.selection().size(), 1);
    assertThat(Picture.storedIn(document.selection().get(0)))
        .isEqualTo(Picture.ofFrame("leaf", "art/sheet.atlas"));
    interact(document.inspection()::clearSelection);
    awaitPixel(100, 100, Color.LIME);
  }

  private static Set<Color> thumbnailsOf(ListView<AssetItem> list) {
    return list.lookupAll("ImageView").stream()
        .map(view -> ((ImageView) view).getImage())
        .filter(Objects::nonNull)
        .map(image -> image.getPixelReader().getColor(20, 20))
        .collect(Collectors.toSet());
  }
}
