package batchscope.renderer.capture;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.Source;
import batchscope.renderer.frame.CompareFunc;
import batchscope.renderer.frame.DrawState;
import batchscope.renderer.frame.RasterState;
import batchscope.renderer.frame.StencilState;
import batchscope.renderer.frame.StencilTest;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.material.BlendFactor;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Texture;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Follows a game's GL state through a frame. A game states only GL's values, so the steps of its
 * clips and render textures are recognised here by how those change.
 */
final class GameStateReader {
  private static final int FUNC_ADD = 0x8006;
  private static final int CLOCKWISE = 0x900;
  private static final int COLOR_BIT = 0x4000;
  private static final int DEPTH_BIT = 0x100;
  private static final int STENCIL_BIT = 0x400;
  private static final int STENCIL_BITS = 0xff;
  private static final int STENCIL_VALUES = 7;

  private final GameTextureReader textures;

  /** How the clip at each level of the stencil began. */
  private final @Nullable StencilState[] clips = new StencilState[Integer.SIZE];

  private final Deque<Source> scissorOwners = new ArrayDeque<>();
  private final Deque<Texture> targets = new ArrayDeque<>();
  private DrawState current =
      new DrawState(false, false, false, null, null, null, 1, RasterState.DEFAULT);

  GameStateReader(GameTextureReader textures) {
    this.textures = textures;
  }

  DrawState current() {
    return current;
  }

  /** Moves on to the state of a call, or to that after a command, and returns it. */
  DrawState advance(CaptureMap holder, Source owner) throws BadCaptureException {
    if (!holder.has("state")) {
      return current;
    }
    CaptureMap state = holder.map("state");
    GameTextureReader.Target target = textures.targetOf(holder);
    // A test passes everything in a target that lacks its buffer.
    current =
        new DrawState(
            state.flag("depthTest") && target.hasDepth(),
            state.flag("depthWrite"),
            state.flag("cull"),
            state.flag("stencilTest") && target.hasStencil() ? stencil(state, owner) : null,
            state.flag("scissorTest") ? state.box("scissorBox") : null,
            target.texture(),
            state.number("lineWidth"),
            raster(state, new Box(0, 0, target.width(), target.height())));
    return current;
  }

  /** Moves on to the state after a command that made no call, and names what it did. */
  Action step(CaptureMap command, Source owner) throws BadCaptureException {
    DrawState before = current;
    DrawState after = command.has("after") ? advance(command.map("after"), owner) : before;
    if (before.target() != after.target()) {
      return changeOfTarget(after.target());
    }
    StencilState was = before.stencil();
    StencilState is = after.stencil();
    if (was != null) {
      if (is == null || is.level() < was.level()) {
        return new Action.EndStencil();
      }
      if (was.test().function() == CompareFunc.NEVER && is.test().function() != CompareFunc.NEVER) {
        return new Action.ApplyStencil();
      }
    }
    if (owner.equals(scissorOwners.peek())) {
      scissorOwners.pop();
      return new Action.EndScissor();
    }
    if (after.scissor() != null && !after.scissor().equals(before.scissor())) {
      scissorOwners.push(owner);
      return new Action.BeginScissor(after.scissor(), true);
    }
    return new Action.Nothing();
  }

  private Action changeOfTarget(@Nullable Texture next) {
    if (next != null && !targets.contains(next)) {
      targets.push(next);
      return new Action.BeginTarget(next);
    }
    while (!targets.isEmpty() && targets.peek() != next) {
      targets.pop();
    }
    return new Action.EndTarget();
  }

  private @Nullable StencilState stencil(CaptureMap state, Source owner)
      throws BadCaptureException {
    StencilTest test = stencilTest(state);
    if (test.readMask() == 0 && test.writeMask() == 0 && test.passes(0)) {
      return null; // Axmol leaves a test on that does nothing.
    }
    StencilState before = current.stencil();
    // The engine goes on counting levels beyond the bits that the buffer has.
    int bits = state.integers("stencilFront", STENCIL_VALUES)[2];
    if (test.function() == CompareFunc.NEVER
        && Integer.bitCount(bits) == 1
        && test.writeMask() == test.readMask()) {
      int level = Integer.numberOfTrailingZeros(bits);
      boolean sets = test.onFail() == StencilTest.Operation.REPLACE;
      if (before != null
          && before.level() == level
          && before.test().function() == CompareFunc.NEVER
          && sets != before.inverted()) {
        return in(StencilState.Phase.SHAPE, before, test);
      }
      StencilState begun = new StencilState(owner, StencilState.Phase.RESET, level, sets, 1, test);
      clips[level] = begun;
      return begun;
    }
    boolean clipsToLowBits =
        test.function() == CompareFunc.EQUAL
            && bits != 0
            && (bits & (bits + 1)) == 0
            && test.reference() == bits;
    StencilState begun = clipsToLowBits ? clips[Integer.bitCount(bits) - 1] : null;
    return begun == null
        ? new StencilState(owner, StencilState.Phase.OWN, 0, false, 1, test)
        : in(StencilState.Phase.CLIP, begun, test);
  }

  private static StencilState in(StencilState.Phase phase, StencilState clip, StencilTest test) {
    return new StencilState(clip.clip(), phase, clip.level(), clip.inverted(), 1, test);
  }

  private static StencilTest stencilTest(CaptureMap state) throws BadCaptureException {
    int[] front = state.integers("stencilFront", STENCIL_VALUES);
    return new StencilTest(
        comparison(front[0]),
        front[1],
        front[2] & STENCIL_BITS,
        operation(front[4]),
        operation(front[5]),
        operation(front[6]),
        front[3] & STENCIL_BITS);
  }

  private static CompareFunc comparison(int constant) throws BadCaptureException {
    return CaptureInput.code(
        "comparison", List.of(CompareFunc.values()), CompareFunc::glValue, constant);
  }

  private static StencilTest.Operation operation(int constant) throws BadCaptureException {
    return CaptureInput.code(
        "stencil operation",
        List.of(StencilTest.Operation.values()),
        StencilTest.Operation::glValue,
        constant);
  }

  private static RasterState raster(CaptureMap state, Box whole) throws BadCaptureException {
    int[] channels = state.integers("colorMask", 4);
    float[] offset =
        state.flag("polygonOffsetFill") ? state.numbers("polygonOffset", 2) : new float[2];
    Box viewport = state.box("viewport");
    boolean testsAlpha =
        state.has("alphaTest")
            && comparison(state.map("alphaTest").integer("func")) != CompareFunc.ALWAYS;
    return new RasterState(
        comparison(state.integer("depthFunc")),
        state.integer("cullFace"),
        state.integer("frontFace") == CLOCKWISE,
        IntStream.range(0, channels.length).map(i -> channels[i] == 0 ? 0 : 1 << i).sum(),
        viewport.equals(whole) ? null : viewport,
        offset[0],
        offset[1],
        testsAlpha ? state.map("alphaTest").number("ref") : -1,
        blending(state));
  }

  private static RasterState.@Nullable Blending blending(CaptureMap state)
      throws BadCaptureException {
    if (!state.flag("blend")) {
      return null;
    }
    int[] factors = state.integers("blendFunc", 4);
    int[] equations = state.integers("blendEquation", 2);
    boolean plain =
        factors[0] == factors[2]
            && factors[1] == factors[3]
            && equations[0] == FUNC_ADD
            && equations[1] == FUNC_ADD
            && BlendFactor.ofGlValue(factors[0]).isPresent()
            && BlendFactor.ofGlValue(factors[1]).isPresent();
    return plain
        ? null
        : new RasterState.Blending(
            factors[0],
            factors[1],
            factors[2],
            factors[3],
            equations[0],
            equations[1],
            state.color("blendColor"));
  }

  static BlendFunc blendOf(CaptureMap state) throws BadCaptureException {
    int[] factors = state.integers("blendFunc", 4);
    return state.flag("blend") ? blendFunc(factors[0], factors[1]) : BlendFunc.DISABLE;
  }

  /**
   * A factor of the constant colour has no name here. The draw's {@link RasterState.Blending} holds
   * it.
   */
  static BlendFunc blendFunc(int source, int destination) {
    return new BlendFunc(
        BlendFactor.ofGlValue(source).orElse(BlendFactor.ONE),
        BlendFactor.ofGlValue(destination).orElse(BlendFactor.ONE));
  }

  /** What a clear does, less the buffers that are masked. */
  static Action.Clear clear(CaptureMap call) throws BadCaptureException {
    int mask = call.integer("mask");
    CaptureMap state = call.map("state");
    return new Action.Clear(
        (mask & COLOR_BIT) != 0,
        call.color("color"),
        (mask & DEPTH_BIT) != 0 && state.flag("depthWrite")
            ? Float.valueOf(call.number("depth"))
            : null,
        (mask & STENCIL_BIT) != 0 && stencilTest(state).writeMask() != 0
            ? Integer.valueOf(call.integer("stencil"))
            : null);
  }
}
