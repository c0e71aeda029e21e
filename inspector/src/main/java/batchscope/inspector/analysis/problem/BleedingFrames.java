package batchscope.inspector.analysis.problem;

import batchscope.inspector.analysis.shape.CommandShape;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Bounds;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Texture;
import batchscope.renderer.problem.Problem;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/**
 * A frame that is not drawn texel for pixel is filtered with the texels around it. That shows as a
 * seam where the packer has put other art right beside it.
 */
final class BleedingFrames {
  /** A quad, and a 9-slice. */
  private static final Set<Integer> SPRITE_VERTICES = Set.of(4, 16);

  /** How many levels a neighbour must differ by in some channel, for its seam to be seen. */
  private static final int CONTRAST = 64;

  private static final float TOLERANCE = 0.02f;

  private record Look(Texture texture, Geometry geometry) {}

  private BleedingFrames() {}

  static List<Problem> find(Frame frame) {
    ProblemCollector findings = ProblemCollector.warnings("frame-bleeds");
    Map<Look, Boolean> crowded = new HashMap<>();
    for (int index = 0; index < frame.commandCount(); index++) {
      if (!(frame.command(index) instanceof TrianglesCommand command)) {
        continue;
      }
      Texture texture = command.material().texture();
      if (texture != null
          && !texture.sampling().nearest()
          && SPRITE_VERTICES.contains(command.geometry().vertexCount())
          && crowded.computeIfAbsent(
              new Look(texture, command.geometry()), BleedingFrames::touchesOtherArt)
          && !isTexelForPixel(new CommandShape(frame, index), texture)) {
        findings.add(
            texture,
            command.source(),
            0,
            () ->
                "Its frame touches other art on "
                    + texture.name()
                    + " and is scaled, turned or between pixels, so that art bleeds into its edge."
                    + " Pack the sheet with 2 pixels of padding, or extrude its frames.");
      }
    }
    return findings.problems();
  }

  /** Whether it lies on whole pixels, and is nowhere larger than its texels. */
  private static boolean isTexelForPixel(CommandShape shape, Texture texture) {
    Geometry geometry = shape.geometry();
    Vertex origin = geometry.vertex(0);
    Vector3f start = shape.pixel(0);
    // A 9-slice keeps its scale from a corner to the next cut, and stretches only beyond that.
    for (int vertex : geometry.vertexCount() == 4 ? new int[] {1, 2, 3} : new int[] {1, 4}) {
      Vertex other = geometry.vertex(vertex);
      Vector3f pixel = shape.pixel(vertex);
      double texels =
          Math.hypot(
              (other.u() - origin.u()) * texture.width(),
              (other.v() - origin.v()) * texture.height());
      if (!isWhole(pixel.x)
          || !isWhole(pixel.y)
          || Math.hypot(pixel.x - start.x, pixel.y - start.y) > texels + TOLERANCE) {
        return false;
      }
    }
    return true;
  }

  private static boolean isWhole(float number) {
    return Math.abs(number - Math.rint(number)) < TOLERANCE;
  }

  private static boolean touchesOtherArt(Look look) {
    Pixels pixels = look.texture.pixels();
    if (pixels == null) {
      return false;
    }
    Bounds uv = Bounds.NONE;
    for (int index = 0; index < look.geometry.vertexCount(); index++) {
      Vertex vertex = look.geometry.vertex(index);
      uv = uv.with(vertex.u() * pixels.width(), vertex.v() * pixels.height());
    }
    int left = (int) Math.round(uv.left());
    int top = (int) Math.round(uv.bottom());
    int right = (int) Math.round(uv.right());
    int bottom = (int) Math.round(uv.top());
    // A frame that keeps away from its own edge, as a cropped .9.png does, cannot bleed.
    if (!isWhole((float) uv.left())
        || left < 0
        || top < 0
        || right > pixels.width()
        || bottom > pixels.height()
        || left >= right
        || top >= bottom) {
      return false;
    }
    return (left > 0
            && isSeam(top, bottom, y -> standsOut(pixels.at(left - 1, y), pixels.at(left, y))))
        || (right < pixels.width()
            && isSeam(top, bottom, y -> standsOut(pixels.at(right, y), pixels.at(right - 1, y))))
        || (top > 0
            && isSeam(left, right, x -> standsOut(pixels.at(x, top - 1), pixels.at(x, top))))
        || (bottom < pixels.height()
            && isSeam(left, right, x -> standsOut(pixels.at(x, bottom), pixels.at(x, bottom - 1))));
  }

  /** A few stray texels make no seam; a quarter of an edge does. */
  private static boolean isSeam(int from, int to, IntPredicate standsOut) {
    return 4 * IntStream.range(from, to).filter(standsOut).count() >= to - from;
  }

  /** Whether a texel outside the frame is solid enough, and unlike the one inside. */
  private static boolean standsOut(int outside, int inside) {
    return CommandQueries.alpha(outside) >= 128
        && IntStream.of(0, 8, 16, 24)
            .anyMatch(
                shift -> Math.abs((outside >> shift & 0xff) - (inside >> shift & 0xff)) > CONTRAST);
  }
}
