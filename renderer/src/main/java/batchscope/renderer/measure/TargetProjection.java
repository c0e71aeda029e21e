package batchscope.renderer.measure;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Bounds;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Programs;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/**
 * Takes a command's vertices to the pixels of its target, counted from the bottom-left corner. What
 * a user's vertex shader does to them is not known here.
 */
public final class TargetProjection {
  private final Matrix4f toClip = new Matrix4f();
  private final Box viewport;

  public TargetProjection(Frame frame, int command) {
    viewport = frame.setup().viewport(frame.state(command));
    Material material = frame.command(command).material();
    if (material == null || material.program() != Programs.FULL_SCREEN) {
      frame.toClip(command, toClip);
    }
  }

  /**
   * Around all that a command draws, to a hundredth of a pixel, so that a row that only touches its
   * clip does not overlap it.
   */
  public static Bounds boundsOf(Frame frame, int command) {
    Geometry geometry = frame.command(command).geometry();
    TargetProjection projection = new TargetProjection(frame, command);
    Bounds bounds = Bounds.NONE;
    for (int element = 0; geometry != null && element < geometry.count(); element++) {
      Vector3f pixel = projection.pixel(geometry.vertex(geometry.index(element)));
      if (!pixel.isFinite()) {
        return Bounds.EVERYWHERE;
      }
      bounds = bounds.with(Math.rint(pixel.x * 100.0) / 100, Math.rint(pixel.y * 100.0) / 100);
    }
    return bounds;
  }

  /** A vertex in pixels, with 1/w in z. It is not finite behind the camera. */
  public Vector3f pixel(Vertex local) {
    Vector4f clip = toClip.transform(new Vector4f(local.x(), local.y(), local.z(), 1));
    float shrink = clip.w > 0 ? 1 / clip.w : Float.NaN;
    return new Vector3f(
        viewport.x() + (clip.x * shrink + 1) * viewport.width() / 2,
        viewport.y() + (clip.y * shrink + 1) * viewport.height() / 2,
        shrink);
  }
}
