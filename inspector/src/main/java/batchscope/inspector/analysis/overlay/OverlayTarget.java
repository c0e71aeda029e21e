package batchscope.inspector.analysis.overlay;

import batchscope.inspector.analysis.NodeCommands;
import batchscope.inspector.analysis.replay.FrameReplay;
import batchscope.renderer.command.Action;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.DrawStyle;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.gl.RenderTarget;
import batchscope.renderer.material.Pixels;
import java.nio.ByteBuffer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The target on which an overlay is painted, and the passes that all overlays are made of. */
record OverlayTarget(GlBackend backend, FrameReplay replay) {
  Frame frame() {
    return replay.frame();
  }

  /** Whether the command draws into the target that is shown. */
  boolean holds(int command) {
    return frame().state(command).target() == replay.target();
  }

  /** The commands that can put colour into the picture. */
  IntStream coloring() {
    return IntStream.range(0, replay.end())
        .filter(i -> holds(i) && NodeCommands.drawsColor(frame(), i) && !replay.skips(i));
  }

  /** The picture without an overlay. */
  Pixels plain() {
    replay.draw(backend);
    return read();
  }

  /**
   * Draws on a ground, giving each batch that puts colour there the style of its first command.
   * Stencil shapes and other targets are drawn as ever.
   */
  void restyle(int ground, IntFunction<DrawStyle> styles) {
    backend.begin(frame());
    fill(ground);
    for (int command = 0; command < replay.end(); command = replay.stepEnd(command)) {
      int stop = replay.stepEnd(command);
      Action action = replay.action(command);
      if (holds(command) && NodeCommands.drawsColor(frame(), command)) {
        DrawStyle style = styles.apply(command);
        replay.eachRun(command, stop, (start, end) -> backend.drawAs(start, end, style));
      } else if (!holds(command) || frame().drawOf(command) >= 0) {
        replay.eachRun(command, stop, backend::execute);
      } else if (action instanceof Action.BeginTarget || action instanceof Action.Clear) {
        backend.execute(command, stop);
        if (wipesColor(action)) {
          fill(ground);
        }
      }
    }
  }

  private static boolean wipesColor(Action action) {
    return action instanceof Action.BeginTarget begin
        ? !begin.target().keepsContents()
        : action instanceof Action.Clear clear && clear.clearsColor();
  }

  void fill(int color) {
    paint((x, y) -> color);
  }

  Pixels read() {
    return backend.read(replay.target());
  }

  /** Replaces the picture. As in {@link Pixels}, y counts from the top. */
  void paint(IntBinaryOperator colorAt) {
    RenderTarget target = backend.target(replay.target());
    ByteBuffer rgba = ByteBuffer.allocate(4 * target.width() * target.height());
    for (int y = 0; y < target.height(); y++) {
      for (int x = 0; x < target.width(); x++) {
        rgba.putInt(colorAt.applyAsInt(x, y));
      }
    }
    backend.write(replay.target(), 0, 0, new Pixels(target.width(), target.height(), rgba.array()));
  }

  /** A dark grey of the colour, against which marks stand out. */
  static int dimmed(int color) {
    int light = (3 * (color >>> 24) + 6 * ((color >> 16) & 0xff) + ((color >> 8) & 0xff)) / 10;
    return (12 + light / 3) * 0x01010100 | 0xff;
  }
}
