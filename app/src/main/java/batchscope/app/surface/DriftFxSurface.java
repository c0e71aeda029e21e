package batchscope.app.surface;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static org.lwjgl.opengl.GL33C.*;

import java.util.Objects;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.paint.Color;
import javafx.scene.transform.Scale;
import org.jspecify.annotations.Nullable;

/** Draws into the textures of a DriftFX swapchain, which JavaFX's own pipeline then shows. */
final class DriftFxSurface implements Surface {
  private final DriftFxApi drift;
  private final Node node;
  private final Consumer<String> onTransferChosen;
  private DriftFxApi.@Nullable Transfer transfer;
  private @Nullable Object swapchain;
  private @Nullable Object outgrown;
  private @Nullable Object target;
  private Size size = new Size(0, 0, 1);
  private int framebuffer;
  private boolean swapchainProven;

  DriftFxSurface(DriftFxApi drift, Consumer<String> onTransferChosen) {
    this.drift = drift;
    this.onTransferChosen = onTransferChosen;
    node = drift.newSurface();
    // It takes the size of its pictures, as DriftFX would otherwise stretch them.
    node.setManaged(false);
  }

  @Override
  public Node node() {
    return node;
  }

  @Override
  public Target acquire(Size wanted) throws InterruptedException {
    if (transfer == null) {
      transfer = drift.fastestTransfer();
      onTransferChosen.accept(transfer.name());
      framebuffer = glGenFramebuffers();
    }
    if (!wanted.equals(size)) {
      Object resized = drift.createSwapchain(node, wanted.width(), wanted.height(), transfer);
      outgrown = swapchain;
      swapchain = resized;
      swapchainProven = false;
      size = wanted;
      Platform.runLater(
          () -> node.resize(wanted.width() / wanted.scale(), wanted.height() / wanted.scale()));
    }
    target = drift.acquire(requireNonNull(swapchain));
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    // This call takes a texture of any kind: an IOSurface's is a rectangle texture.
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, drift.textureOf(target), 0);
    int status = glCheckFramebufferStatus(GL_FRAMEBUFFER);
    if (status != GL_FRAMEBUFFER_COMPLETE) {
      throw new DriftFxApi.Failure("framebuffer status 0x" + Integer.toHexString(status));
    }
    return new Target(framebuffer, /* topRowFirst= */ false);
  }

  @Override
  public boolean present() throws InterruptedException {
    int drawn = swapchainProven ? 0 : drawnCorner();
    // A shared texture is read by another context, which sees only finished work.
    glFinish();
    drift.present(requireNonNull(swapchain), requireNonNull(target));
    if (outgrown != null) {
      drift.dispose(outgrown);
      outgrown = null;
    }
    if (!swapchainProven) {
      proveSwapchain(drawn);
    }
    return true;
  }

  /** DriftFX swallows a failure to share a new swapchain's textures, and then shows nothing. */
  private void proveSwapchain(int drawn) throws InterruptedException {
    OptionalInt shown;
    double scale = size.scale();
    try {
      shown = CompletableFuture.supplyAsync(() -> shownCorner(scale), Platform::runLater).get();
    } catch (ExecutionException e) {
      throw new DriftFxApi.Failure(requireNonNullElse(e.getCause(), e));
    }
    if (shown.orElse(drawn) != drawn) {
      throw new DriftFxApi.Failure("its picture did not reach the window");
    }
    swapchainProven = shown.isPresent();
  }

  /** The top left pixel of the target, as ARGB. */
  private int drawnCorner() {
    int[] pixel = new int[1];
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glReadPixels(0, size.height() - 1, 1, 1, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixel);
    return pixel[0];
  }

  /** The top left pixel as JavaFX draws it, as ARGB. JavaFX does not update a hidden node. */
  private OptionalInt shownCorner(double scale) {
    if (!Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible)) {
      return OptionalInt.empty();
    }
    SnapshotParameters corner = new SnapshotParameters();
    corner.setFill(Color.TRANSPARENT);
    corner.setTransform(new Scale(scale, scale));
    // A first snapshot of a single pixel comes back empty.
    corner.setViewport(new Rectangle2D(0, 0, 8, 8));
    return OptionalInt.of(node.snapshot(corner, null).getPixelReader().getArgb(0, 0));
  }

  @Override
  public void close() {
    glDeleteFramebuffers(framebuffer);
    if (swapchain != null) {
      drift.dispose(swapchain);
      swapchain = null;
    }
  }
}
