package batchscope.app.surface;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.*;

import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Node;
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
      throw new DriftFxApi.Failure(
          new IllegalStateException("framebuffer status 0x" + Integer.toHexString(status)));
    }
    return new Target(framebuffer, /* topRowFirst= */ false);
  }

  @Override
  public boolean present() {
    // A shared texture is read by another context, which sees only finished work.
    glFinish();
    drift.present(requireNonNull(swapchain), requireNonNull(target));
    if (outgrown != null) {
      drift.dispose(outgrown);
      outgrown = null;
    }
    return true;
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
