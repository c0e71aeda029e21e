package batchscope.app.assets;

import batchscope.app.viewport.RenderThread;
import batchscope.inspector.control.FxImages;
import batchscope.inspector.control.TaskRunner;
import batchscope.inspector.control.TextureChannels;
import batchscope.renderer.frame.Frame;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;

/**
 * Small pictures of assets, drawn as a scene would draw them. They are read in the background and
 * drawn on the render thread, one at a time, the latest request first.
 */
final class Thumbnails {
  private static final int KEPT = 600;

  private record Key(AssetItem asset, int side) {}

  private record Request(Key key, BooleanSupplier wanted, Consumer<Image> then) {}

  /** Grows when the pictures handed out may be out of date. */
  final IntegerProperty edition = new SimpleIntegerProperty();

  private final ObservableValue<@Nullable Path> root;
  private final RenderThread renderer;
  private final TaskRunner reader = new TaskRunner("Reading");
  private final ThumbnailScene thumbnailScene = new ThumbnailScene();
  private final Map<Key, Image> made = new LinkedHashMap<>(KEPT, 1, true);
  private final Deque<Request> waiting = new ArrayDeque<>();
  private boolean busy;

  Thumbnails(ObservableValue<@Nullable Path> root, RenderThread renderer) {
    this.root = root;
    this.renderer = renderer;
  }

  /** Tells {@code then} if the picture can be made, and is still {@code wanted} by its turn. */
  void request(AssetItem asset, int side, BooleanSupplier wanted, Consumer<Image> then) {
    Request request = new Request(new Key(asset, side), wanted, then);
    if (!answer(request)) {
      waiting.push(request);
      proceed();
    }
  }

  void forget() {
    made.clear();
    waiting.clear();
    edition.set(edition.get() + 1);
  }

  private boolean answer(Request request) {
    Image known = made.get(request.key());
    if (known != null) {
      request.then().accept(known);
    }
    return known != null;
  }

  private void proceed() {
    Path folder = root.getValue();
    while (!busy && folder != null && !waiting.isEmpty()) {
      Request request = waiting.pop();
      if (request.wanted().getAsBoolean() && !answer(request)) {
        busy = true;
        int asked = edition.get();
        reader.start(
            "a thumbnail",
            progress -> thumbnailScene.record(folder, request.key().asset(), request.key().side()),
            frame -> draw(frame, request, asked),
            reason -> next());
      }
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // What cannot be drawn keeps its icon.
  private void draw(Frame frame, Request request, int asked) {
    renderer
        .submit(
            "thumbnail",
            backend -> {
              backend.draw(frame);
              return FxImages.of(
                  backend.read(null), true, TextureChannels.RGBA, request.key().side());
            })
        .whenComplete(
            (image, failure) -> {
              if (failure == null && asked == edition.get()) {
                keep(request.key(), image);
                waiting.push(request);
              }
              next();
            });
  }

  private void keep(Key key, Image image) {
    made.put(key, image);
    if (made.size() > KEPT) {
      made.remove(made.keySet().iterator().next());
    }
  }

  private void next() {
    busy = false;
    proceed();
  }
}
