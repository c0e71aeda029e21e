package batchscope.renderer.frame;

import batchscope.renderer.geometry.Box;
import batchscope.renderer.material.Texture;
import java.util.Objects;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/**
 * What holds for a whole frame.
 *
 * @param background the clear colour, {@code 0xRRGGBBAA}
 * @param depthTest whether 2D commands test and write depth
 * @param time seconds, for {@code CC_Time} and its relatives
 */
public record FrameSetup(Camera camera, int background, boolean depthTest, float time) {
  /** The engine's defaults: perspective, on black, without a depth test. */
  public static FrameSetup of(int width, int height) {
    return new FrameSetup(new Camera(width, height), 0x000000ff, false, 0);
  }

  /** {@code CC_PMatrix} while drawing into {@code target}, or for null into the window. */
  public Matrix4f projection(@Nullable Texture target, Matrix4f result) {
    camera.viewProjection(result);
    if (target == null) {
      return result;
    }
    // The engine stretches the texture's pixels over the window's, and in doing so mirrors z.
    return result.scale(
        (float) camera.width() / target.width(), (float) camera.height() / target.height(), -1);
  }

  /** The pixels of its target that a draw's clip space is spread over. */
  public Box viewport(DrawState state) {
    Texture target = state.target();
    return Objects.requireNonNullElse(
        state.raster().viewport(),
        target == null
            ? new Box(0, 0, camera.width(), camera.height())
            : new Box(0, 0, target.width(), target.height()));
  }
}
