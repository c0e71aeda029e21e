package batchscope.app.surface;

import java.io.IOException;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Group;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** A surface that uses DriftFX, and falls back to PixelBuffer if DriftFX is missing or fails. */
public final class BestSurface implements Surface {
  /** Set this system property to {@code pixelbuffer} to disable DriftFX. */
  public static final String PROPERTY = "batchscope.surface";

  /** Which surface is in use, and why. */
  public record Choice(String name, String reason) {
    @Override
    public String toString() {
      return name + " (" + reason + ")";
    }
  }

  private final Group holder = new Group();
  private final ReadOnlyObjectWrapper<Choice> choice = new ReadOnlyObjectWrapper<>();
  private final Surface fallback = new PixelBufferSurface();
  private Surface current;

  public BestSurface() {
    this(BestSurface.class.getClassLoader(), hasHardwarePipeline());
  }

  BestSurface(ClassLoader loader, boolean hardwarePipeline) {
    current = choose(loader, hardwarePipeline);
    holder.setManaged(false);
    holder.getChildren().setAll(current.node());
  }

  /** Whether JavaFX draws with OpenGL or Direct3D. Only those pipelines offer 3D. */
  public static boolean hasHardwarePipeline() {
    return Platform.isSupported(ConditionalFeature.SCENE3D);
  }

  private Surface choose(ClassLoader loader, boolean hardwarePipeline) {
    if ("pixelbuffer".equalsIgnoreCase(System.getProperty(PROPERTY))) {
      return fallBack(PROPERTY + " asks for it");
    }
    if (!DriftFxApi.isPresent(loader)) {
      return fallBack("this build has no DriftFX");
    }
    if (!hardwarePipeline) {
      return fallBack("DriftFX cannot run on JavaFX's software pipeline");
    }
    try {
      DriftFxLibrary.load(loader, System::load);
      choice.set(new Choice("DriftFX", "on the class path"));
      return new DriftFxSurface(
          new DriftFxApi(loader),
          transfer ->
              Platform.runLater(() -> choice.set(new Choice("DriftFX", transfer + " transfer"))));
    } catch (IOException | ReflectiveOperationException | LinkageError | DriftFxApi.Failure e) {
      String cause = e instanceof DriftFxApi.Failure ? e.getMessage() : e.toString();
      return fallBack("DriftFX did not start: " + cause);
    }
  }

  private Surface fallBack(String reason) {
    choice.set(new Choice("PixelBuffer", reason));
    return fallback;
  }

  /** Changes on the JavaFX thread. */
  public ReadOnlyObjectProperty<Choice> choice() {
    return choice.getReadOnlyProperty();
  }

  @Override
  public Node node() {
    return holder;
  }

  @Override
  public Target acquire(Size size) throws InterruptedException {
    try {
      return current.acquire(size);
    } catch (DriftFxApi.Failure e) {
      abandonDriftFx(e.getMessage());
      return current.acquire(size);
    }
  }

  @Override
  public boolean present() throws InterruptedException {
    try {
      return current.present();
    } catch (DriftFxApi.Failure e) {
      abandonDriftFx(e.getMessage());
      return false;
    }
  }

  /** DriftFX's textures went with the context, and it has no way to start afresh. */
  public void contextLost() {
    if (current instanceof DriftFxSurface) {
      abandonDriftFx("the graphics driver was reset");
    }
  }

  /** Switches to PixelBuffer. The failed surface is not closed, because closing could hang. */
  private void abandonDriftFx(@Nullable String reason) {
    current = fallback;
    Platform.runLater(
        () -> holder.getChildren().setAll(fallBack("DriftFX failed: " + reason).node()));
  }

  @Override
  public void close() {
    current.close();
  }
}
