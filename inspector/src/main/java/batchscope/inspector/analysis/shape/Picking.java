package batchscope.inspector.analysis.shape;

import batchscope.renderer.frame.DrawState;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.StencilState;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Texture;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Finds what is drawn at a point, from geometry, texture and vertex alpha, scissor and stencil. */
public final class Picking {
  /** Fainter fragments cannot be seen, so a click goes through them. */
  private static final float LEAST_ALPHA = 0.03f;

  /** How far from a thin line or a point, in pixels, a click still hits it. */
  private static final float REACH = 2;

  private static final float MISSED = -1;

  private final Frame frame;
  private final @Nullable Texture target;
  private final float x;
  private final float y;
  private int stencilBits;

  private Picking(Frame frame, @Nullable Texture target, float x, float y) {
    this.frame = frame;
    this.target = target;
    this.x = x;
    this.y = y;
  }

  /**
   * The commands that can be seen in the window at a point, last drawn first.
   *
   * @param y counted from the bottom
   * @param drawn which commands count
   */
  public static List<Integer> at(Frame frame, float x, float y, IntPredicate drawn) {
    return at(frame, null, x, y, drawn);
  }

  /** The same in a render target, or for null in the window. */
  public static List<Integer> at(
      Frame frame, @Nullable Texture target, float x, float y, IntPredicate drawn) {
    Picking picking = new Picking(frame, target, x, y);
    List<Integer> hits = new ArrayList<>();
    for (int command = 0; command < frame.commandCount(); command++) {
      if (frame.drawOf(command) >= 0 && drawn.test(command) && picking.run(command)) {
        hits.add(command);
      }
    }
    Collections.reverse(hits);
    return hits;
  }

  /** Plays one command at the point, and says whether it leaves colour there. */
  private boolean run(int command) {
    DrawState state = frame.state(command);
    Box scissor = state.scissor();
    if (state.target() != target
        || (scissor != null && !scissor.contains((int) Math.floor(x), (int) Math.floor(y)))) {
      return false;
    }
    StencilState stencil = state.stencil();
    float alpha = alpha(command);
    if (alpha <= Math.max(MISSED, state.alphaThreshold())) {
      return false;
    }
    if (stencil != null) {
      boolean passes = stencil.test().passes(stencilBits);
      stencilBits = stencil.test().after(stencilBits);
      if (!passes) {
        return false;
      }
    }
    boolean opaque = material(command).blend().equals(BlendFunc.DISABLE);
    return state.drawsColor() && alpha >= (opaque ? 0 : LEAST_ALPHA);
  }

  private Material material(int command) {
    return frame.drawMaterial(frame.drawOf(command));
  }

  /** The greatest alpha among the command's fragments at the point. */
  private float alpha(int command) {
    CommandShape shape = new CommandShape(frame, command);
    Geometry geometry = shape.geometry();
    int last = Topology.corners(geometry.mode()) - 1;
    float alpha = MISSED;
    for (int piece = 0, pieces = Topology.pieces(geometry); piece < pieces; piece++) {
      int a = Topology.vertex(geometry, piece, 0);
      int b = Topology.vertex(geometry, piece, Math.min(1, last));
      int c = Topology.vertex(geometry, piece, last);
      Vector3f weights =
          last == 2
              ? inTriangle(shape.pixel(a), shape.pixel(b), shape.pixel(c))
              : onLine(shape.pixel(a), shape.pixel(b), frame.state(command).lineWidth());
      if (weights != null) {
        alpha =
            Math.max(
                alpha,
                shade(
                    material(command),
                    weights,
                    geometry.vertex(a),
                    geometry.vertex(b),
                    geometry.vertex(c)));
      }
    }
    return alpha;
  }

  /** The weights of the corners at the point, corrected for perspective; null outside. */
  private @Nullable Vector3f inTriangle(Vector3f a, Vector3f b, Vector3f c) {
    Vector3f weights = new Vector3f(area(b, c), area(c, a), area(a, b));
    weights.div(weights.x + weights.y + weights.z);
    if (!weights.isFinite() || weights.x < 0 || weights.y < 0 || weights.z < 0) {
      return null;
    }
    weights.mul(a.z, b.z, c.z);
    return weights.div(weights.x + weights.y + weights.z);
  }

  private float area(Vector3f from, Vector3f to) {
    return (from.x - x) * (to.y - y) - (from.y - y) * (to.x - x);
  }

  private @Nullable Vector3f onLine(Vector3f a, Vector3f b, float lineWidth) {
    Vector2f line = new Vector2f(b.x - a.x, b.y - a.y);
    Vector2f toPoint = new Vector2f(x - a.x, y - a.y);
    float along =
        Math.max(
            0, Math.min(1, toPoint.dot(line) / Math.max(line.lengthSquared(), Float.MIN_NORMAL)));
    boolean near = toPoint.distance(line.mul(along)) <= Math.max(REACH, lineWidth / 2);
    return near ? new Vector3f(1 - along, along, 0) : null;
  }

  private static float shade(Material material, Vector3f weights, Vertex a, Vertex b, Vertex c) {
    float alpha = weights.dot(a.color() & 0xff, b.color() & 0xff, c.color() & 0xff) / 255;
    float u = weights.dot(a.u(), b.u(), c.u());
    float v = weights.dot(a.v(), b.v(), c.v());
    if (material.program() == Programs.DRAW_NODE) {
      return Math.hypot(u, v) <= 1 ? alpha : 0;
    }
    int texel =
        material.alphaTexture() == null
            ? texel(material.texture(), u, v) & 0xff
            : texel(material.alphaTexture(), u, v) >>> 24;
    return alpha * texel / 255;
  }

  /** Opaque white where the texels are not known. */
  private static int texel(@Nullable Texture texture, float u, float v) {
    if (texture == null || texture.pixels() == null) {
      return 0xffffffff;
    }
    boolean repeats = texture.sampling().repeats();
    return texture
        .pixels()
        .at(cell(u, texture.width(), repeats), cell(v, texture.height(), repeats));
  }

  private static int cell(float coordinate, int size, boolean repeats) {
    int cell = (int) Math.floor(coordinate * size);
    return repeats ? Math.floorMod(cell, size) : Math.max(0, Math.min(size - 1, cell));
  }
}
