package batchscope.app.assets;

import static java.util.Objects.requireNonNull;

import batchscope.app.document.Document;
import batchscope.app.document.Workspace;
import batchscope.app.editor.Editor;
import batchscope.app.viewport.Viewport;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.edit.RefusedEditException;
import batchscope.scenes.edit.Selections;
import batchscope.scenes.edit.structure.InsertionPoint;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Vec2;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TreeCell;
import javafx.scene.input.DragEvent;
import javafx.scene.input.Dragboard;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Region;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Turns assets that are dropped on the viewport or the tree into nodes. */
public final class AssetDrops {
  private final Workspace workspace;
  private final Viewport viewport;
  private final Editor editor;

  public AssetDrops(Workspace workspace, Viewport viewport, Editor editor) {
    this.editor = editor;
    this.workspace = workspace;
    this.viewport = viewport;
    accept(
        viewport,
        event -> InsertionPoint.inside(scene().root()),
        event -> viewport.sceneToLocal(event.getSceneX(), event.getSceneY()));
  }

  /** The tree shares its dock with the assets, so a drag over its tab brings it forward. */
  public void acceptOnTree(TabPane dock, Tab treeTab) {
    dock.addEventFilter(
        DragEvent.DRAG_OVER,
        event -> {
          if (carriesAssets(event)
              && under(event).anyMatch(control -> treeTab.getId().equals(control.getId()))) {
            dock.getSelectionModel().select(treeTab);
          }
        });
    accept(dock, event -> treeTab.isSelected() ? placeInTree(event) : null, event -> middle());
  }

  /** Adds a node in the middle of the view. */
  public void add(AssetItem asset) {
    add(() -> List.of(asset), InsertionPoint.inside(scene().root()), middle());
  }

  private interface Target {
    @Nullable InsertionPoint of(DragEvent event);
  }

  private void accept(Region area, Target target, Function<DragEvent, Point2D> where) {
    area.addEventFilter(
        DragEvent.DRAG_OVER,
        event -> {
          if (carriesAssets(event) && target.of(event) != null) {
            event.acceptTransferModes(TransferMode.COPY);
            event.consume();
          }
        });
    area.addEventFilter(
        DragEvent.DRAG_DROPPED,
        event -> {
          InsertionPoint place = carriesAssets(event) ? target.of(event) : null;
          if (place != null) {
            add(
                () -> assetsOn(event.getDragboard(), scene().assets().root()),
                place,
                where.apply(event));
            event.setDropCompleted(true);
            event.consume();
          }
        });
  }

  /** Scenes and projects from the desktop are left for the window to open, as maps are on a map. */
  private boolean carriesAssets(DragEvent event) {
    Document open = workspace.document().get();
    if (open == null || open.scene().get() == null) {
      return false;
    }
    Dragboard board = event.getDragboard();
    if (!board.hasFiles()) {
      return AssetList.dragged(board).isPresent();
    }
    return open.structure().format().isWritable()
        && board.getFiles().stream()
            .map(file -> AssetItem.named(file.getName()).kind())
            .allMatch(kind -> kind.makesNode() && kind != AssetItem.Kind.SCENE);
  }

  /** Whether all that is dragged is images or frames of sheets. */
  public static boolean carriesPictures(Dragboard board) {
    List<AssetItem> assets =
        board.hasFiles()
            ? board.getFiles().stream().map(file -> AssetItem.named(file.getName())).toList()
            : AssetList.dragged(board).stream().toList();
    return !assets.isEmpty() && assets.stream().allMatch(asset -> asset.suits(Picture.TYPE));
  }

  /** What is dragged from the Assets tab or the desktop, for a scene with this resource folder. */
  public static List<AssetItem> assetsOn(Dragboard board, Path root) {
    return board.hasFiles()
        ? board.getFiles().stream()
            .map(
                file ->
                    AssetCatalog.identify(root, AssetCatalog.reference(root, file.toPath())).get(0))
            .toList()
        : AssetList.allDragged(board);
  }

  private InsertionPoint placeInTree(DragEvent event) {
    return under(event)
        .map(control -> control instanceof TreeCell<?> cell ? cell.getItem() : null)
        .filter(Node.class::isInstance)
        .map(node -> InsertionPoint.near(Selections.editable((Node) node)))
        .findFirst()
        .orElse(InsertionPoint.inside(scene().root()));
  }

  static Stream<javafx.scene.Node> under(DragEvent event) {
    return Stream.iterate(
        event.getPickResult().getIntersectedNode(), Objects::nonNull, javafx.scene.Node::getParent);
  }

  private void add(Supplier<List<AssetItem>> assets, InsertionPoint place, Point2D inViewport) {
    Document open = document();
    Point2D pixel = viewport.view().toPicture(inViewport.getX(), inViewport.getY());
    Vec2 origin = open.viewState().view().origin();
    Vector2d point = new Vector2d(pixel.getX() - origin.x(), pixel.getY() - origin.y());
    try {
      // The scene may have listed the folder before the file came into it.
      scene().assets().reloadIfChanged();
      open.select(
          AssetNodeFactory.add(assets.get(), open.structure(), place, point, open.history()));
      editor.startEditing();
    } catch (RefusedEditException e) {
      workspace.showFailure(e.getMessage());
    }
  }

  private Point2D middle() {
    return new Point2D(viewport.getWidth() / 2, viewport.getHeight() / 2);
  }

  private Document document() {
    return requireNonNull(workspace.document().get());
  }

  private Scene scene() {
    return requireNonNull(document().scene().get());
  }
}
