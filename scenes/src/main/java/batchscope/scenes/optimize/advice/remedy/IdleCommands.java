package batchscope.scenes.optimize.advice.remedy;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.frame.DrawState;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Bounds;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.geometry.DrawMode;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.measure.ClipTracker;
import batchscope.renderer.measure.Invisibility;
import batchscope.renderer.measure.OpaqueDraws;
import batchscope.renderer.measure.TargetProjection;
import batchscope.scenes.optimize.rule.BlendRule;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Vector2d;
import org.joml.Vector3f;

/** Finds the commands of a frame that colour no pixel of the window, and why. */
final class IdleCommands {
  private static final int ELEMENTS_A_QUAD = 6;
  private static final int CORNERS = 4;

  /** How far from a corner of its bounds a vertex of an upright rectangle may lie, in pixels. */
  private static final double CORNER_SLACK = 0.01;

  private final Frame frame;
  private final int width;
  private final int height;
  private final OpaqueDraws opaque = new OpaqueDraws();
  private final Map<Integer, AdviceKind> causes = new HashMap<>();

  /** The window's pixels that later commands replace, row by row. */
  private final BitSet covered = new BitSet();

  private IdleCommands(Frame frame) {
    this.frame = frame;
    width = frame.setup().camera().width();
    height = frame.setup().camera().height();
  }

  static Map<Integer, AdviceKind> of(Frame frame) {
    IdleCommands search = new IdleCommands(frame);
    search.findUnseen();
    search.findCovered();
    return search.causes;
  }

  /** A clip's shape and a render texture's content are needed although they do not show. */
  static boolean paintsWindow(Frame frame, int command) {
    DrawState state = frame.state(command);
    return frame.drawOf(command) >= 0 && state.drawsColor() && state.target() == null;
  }

  private void findUnseen() {
    ClipTracker clips = new ClipTracker(frame);
    for (int index = 0; index < frame.commandCount(); index++) {
      int command = index;
      clips.follow(command);
      if (!paintsWindow(frame, command)) {
        continue;
      }
      if (Invisibility.of(frame, command) != null) {
        causes.put(command, AdviceKind.INVISIBLE);
      } else if (clips.clipsOf(frame.state(command)).stream()
          .anyMatch(clip -> clips.liesOutside(command, clip))) {
        causes.put(command, AdviceKind.CLIPPED);
      } else if (isOffScreen(command)) {
        causes.put(command, AdviceKind.OFF_SCREEN);
      }
    }
  }

  /**
   * By the test that the game can make too: its box in world space against the camera's frustum.
   */
  private boolean isOffScreen(int command) {
    Geometry geometry = requireNonNull(frame.command(command).geometry());
    Vector3f least = new Vector3f(Float.MAX_VALUE);
    Vector3f most = new Vector3f(-Float.MAX_VALUE);
    Vector3f at = new Vector3f();
    for (int element = 0; element < geometry.count(); element++) {
      Vertex vertex = geometry.vertex(geometry.index(element));
      at.set(vertex.x(), vertex.y(), vertex.z());
      least.min(at);
      most.max(at);
    }
    Matrix4f toClip = frame.worldToClip(command, new Matrix4f());
    if (least.equals(most) || !toClip.isFinite()) {
      return false;
    }
    frame.mv(command, new Matrix4x3f()).transformAab(least, most, least, most);
    return !toClip.testAab(least.x, least.y, least.z, most.x, most.y, most.z);
  }

  private void findCovered() {
    for (int command = frame.commandCount() - 1; command >= 0; command--) {
      if (!paintsWindow(frame, command) || causes.containsKey(command)) {
        continue;
      }
      if (!covered.isEmpty() && isCovered(pixelsOf(TargetProjection.boundsOf(frame, command)))) {
        causes.put(command, AdviceKind.COVERED);
      } else if (isOpaque(command)) {
        cover(command);
      }
    }
  }

  private boolean isCovered(Box box) {
    return box.width() > 0
        && box.height() > 0
        && IntStream.range(box.y(), box.y() + box.height())
            .map(row -> row * width + box.x())
            .allMatch(start -> covered.nextClearBit(start) >= start + box.width());
  }

  private boolean isOpaque(int command) {
    DrawState state = frame.state(command);
    Material material = requireNonNull(frame.command(command).material());
    return state.scissor() == null
        && state.stencil() == null
        && BlendRule.agreeWhenOpaque(material.blend(), BlendFunc.DISABLE)
        && opaque.hasFullAlpha(material, requireNonNull(frame.command(command).geometry()));
  }

  /** Marks the pixels of each of the command's quads that is an upright rectangle. */
  private void cover(int command) {
    Geometry geometry = requireNonNull(frame.command(command).geometry());
    TargetProjection projection = new TargetProjection(frame, command);
    int step = geometry.mode() == DrawMode.TRIANGLES ? ELEMENTS_A_QUAD : CORNERS;
    boolean filled = geometry.mode() != DrawMode.POINTS && !geometry.mode().drawsLines();
    for (int first = 0; filled && first + step <= geometry.count(); first += step) {
      List<Vector3f> corners =
          IntStream.range(first, first + step)
              .mapToObj(element -> projection.pixel(geometry.vertex(geometry.index(element))))
              .toList();
      Box box = pixelsOf(rectangleOf(corners));
      for (int row = box.y(); box.width() > 0 && row < box.y() + box.height(); row++) {
        covered.set(row * width + box.x(), row * width + box.x() + box.width());
      }
    }
  }

  /** Empty unless a point lies in each corner of their bounds. */
  private static Bounds rectangleOf(List<Vector3f> points) {
    Bounds bounds = Bounds.NONE;
    for (Vector3f point : points) {
      bounds = bounds.with(point.x, point.y);
    }
    for (int corner = 0; corner < CORNERS; corner++) {
      Vector2d at = bounds.at(corner & 1, corner >> 1);
      if (points.stream().noneMatch(point -> at.distance(point.x, point.y) <= CORNER_SLACK)) {
        return Bounds.NONE;
      }
    }
    return bounds;
  }

  /** The pixels of the window whose centres lie within the bounds. */
  private Box pixelsOf(Bounds bounds) {
    Bounds seen = bounds.intersection(new Bounds(0, 0, width, height));
    if (!seen.hasArea()) {
      return new Box(0, 0, 0, 0);
    }
    int left = (int) Math.round(seen.left());
    int bottom = (int) Math.round(seen.bottom());
    return new Box(
        left, bottom, (int) Math.round(seen.right()) - left, (int) Math.round(seen.top()) - bottom);
  }
}
