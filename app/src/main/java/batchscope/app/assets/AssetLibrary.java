package batchscope.app.assets;

import static java.util.Objects.requireNonNull;

import batchscope.app.document.Document;
import batchscope.app.viewport.RenderThread;
import batchscope.inspector.control.TaskRunner;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The assets of the scene in front. Its folder is read only when someone asks. */
public final class AssetLibrary {
  private final TaskRunner scanner = new TaskRunner("Reading");
  private final ReadOnlyObjectWrapper<AssetCatalog> catalog =
      new ReadOnlyObjectWrapper<>(AssetCatalog.PENDING);
  private final Thumbnails thumbnails;
  private final ObservableValue<@Nullable Path> root;

  private Consumer<AssetItem> editor = asset -> {};

  public AssetLibrary(ObservableValue<@Nullable Document> document, RenderThread renderer) {
    root = document.flatMap(Document::scene).map(scene -> scene.assets().root());
    thumbnails = new Thumbnails(root, renderer);
    root.subscribe(
        unused -> {
          scanner.cancel();
          thumbnails.forget();
          catalog.set(AssetCatalog.PENDING);
        });
    // A scene counts the reloads of its own assets, which the Node tab's thumbnails show.
    document
        .flatMap(open -> open.viewState().edition().map(unused -> open.scene().get()))
        .map(scene -> scene.assets().reloads())
        .subscribe((before, after) -> thumbnails.forget());
  }

  ReadOnlyObjectProperty<AssetCatalog> catalog() {
    return catalog.getReadOnlyProperty();
  }

  /** Sets what opens an asset that {@link AssetItem#isEditable}. */
  public void onEdit(Consumer<AssetItem> opener) {
    editor = opener;
  }

  public void edit(AssetItem asset) {
    editor.accept(asset);
  }

  /** The resource folder, while a scene is open. */
  public Path root() {
    return requireNonNull(root.getValue());
  }

  Thumbnails thumbnails() {
    return thumbnails;
  }

  /** Reads the folder, in the background. */
  public void scan() {
    Path folder = root.getValue();
    if (folder != null) {
      scanner.start(
          "the assets",
          progress -> AssetCatalog.scan(folder, progress),
          this::take,
          reason ->
              catalog.set(new AssetCatalog(List.of(), 0, "The folder cannot be read: " + reason)));
    }
  }

  private void take(AssetCatalog found) {
    AssetCatalog before = catalog.get();
    if (found.stamp() != before.stamp()) {
      if (!before.equals(AssetCatalog.PENDING)) {
        thumbnails.forget();
      }
      catalog.set(found);
    }
  }
}
