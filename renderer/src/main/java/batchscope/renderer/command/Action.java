package batchscope.renderer.command;

import batchscope.renderer.geometry.Box;
import batchscope.renderer.geometry.Primitive;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Texture;
import org.jspecify.annotations.Nullable;

/** What a {@link CustomCommand} does. Each begin needs its end at the same global Z. */
public sealed interface Action {
  /** A few words for the user. */
  String description();

  /** Whether this is a game's own GL code, whose draws are in no count. */
  default boolean hasUnknownDraws() {
    return this instanceof Callback || this instanceof Opaque;
  }

  /**
   * One draw call.
   *
   * @param lineWidth 0 leaves it alone; any other stays set for later commands, as in the engine
   */
  record Draw(Material material, Primitive primitive, float lineWidth) implements Action {
    public Draw(Material material, Primitive primitive) {
      this(material, primitive, 0);
    }

    @Override
    public String description() {
      return "draw";
    }
  }

  /**
   * Takes the next stencil bit and resets it with a full-screen quad. Commands from here to {@link
   * ApplyStencil} draw the clip's shape into that bit, and no colour.
   *
   * @param alphaThreshold below 1, only fragments of greater alpha are part of the shape
   */
  record BeginStencil(boolean inverted, float alphaThreshold) implements Action {
    @Override
    public String description() {
      return "clear the stencil";
    }
  }

  /** Commands from here to {@link EndStencil} are clipped. */
  record ApplyStencil() implements Action {
    @Override
    public String description() {
      return "begin stencil clipping";
    }
  }

  record EndStencil() implements Action {
    @Override
    public String description() {
      return "end stencil clipping";
    }
  }

  /**
   * Clips to a box, within any scissor that is already on.
   *
   * @param nestsInEngine true for a ui::Layout; a ClippingRectangleNode ignores an outer scissor
   *     and switches it off
   */
  record BeginScissor(Box box, boolean nestsInEngine) implements Action {
    @Override
    public String description() {
      return "begin scissor " + box;
    }
  }

  record EndScissor() implements Action {
    @Override
    public String description() {
      return "end scissor";
    }
  }

  /** Commands from here to {@link EndTarget} draw into a {@link Texture#renderTarget}. */
  record BeginTarget(Texture target) implements Action {
    public BeginTarget {
      if (target.origin() != Texture.Origin.RENDER_TARGET) {
        throw new IllegalArgumentException(target + " is not a render target");
      }
    }

    @Override
    public String description() {
      return "bind the render target";
    }
  }

  /**
   * Clears buffers of the target.
   *
   * @param color {@code 0xRRGGBBAA}, which counts only if it {@code clearsColor}
   * @param depth null to leave the depth buffer alone
   * @param stencil null to leave the stencil buffer alone
   */
  record Clear(boolean clearsColor, int color, @Nullable Float depth, @Nullable Integer stencil)
      implements Action {
    /** Clears the depth to far and the stencil to 0, too. */
    public Clear(int color) {
      this(true, color, 1f, 0);
    }

    @Override
    public String description() {
      if (clearsColor) {
        return "clear the target";
      }
      return "clear the "
          + (depth == null ? "stencil" : stencil == null ? "depth" : "depth and stencil");
    }
  }

  record EndTarget() implements Action {
    @Override
    public String description() {
      return "unbind the render target";
    }
  }

  /** A callback that finds nothing to draw. It still ends the batch before it. */
  record Nothing() implements Action {
    @Override
    public String description() {
      return "draw nothing";
    }
  }

  /** A game's own GL code. The back end restores its state afterwards; its draws are unknown. */
  record Callback(String description, Runnable code) implements Action {}

  /** What a capture keeps of a {@link Callback}. */
  record Opaque(String description) implements Action {}
}
