package batchscope.renderer.testing;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.command.GroupCommand;
import batchscope.renderer.command.Order;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.Source;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.FrameRecorder;
import batchscope.renderer.frame.FrameSetup;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Texture;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;

/** Short ways to make commands and frames of 32 by 32 pixels. */
public final class TestCommands {
  public static final int RED = 0xff0000ff;
  public static final int GREEN = 0x00ff00ff;
  public static final int BLUE = 0x0000ffff;
  public static final int BLACK = 0x000000ff;
  public static final int WHITE = 0xffffffff;
  public static final FrameSetup SETUP = FrameSetup.of(32, 32);

  private TestCommands() {}

  public static Source node(String name) {
    return new Source(name.hashCode(), name);
  }

  public static Material solid(int color) {
    return Material.forSprite(
        Texture.ofFile(Integer.toHexString(color) + ".png", Pixels.filled(1, 1, color), true));
  }

  /** A square of 16 pixels. */
  public static TrianglesCommand sprite(String name, Material material, Order order) {
    return new TrianglesCommand(node(name), order, material, Triangles.rectangle(16, 16, WHITE));
  }

  public static TrianglesCommand sprite(String name, Material material) {
    return sprite(name, material, Order.DEFAULT);
  }

  public static CustomCommand custom(Action action) {
    return new CustomCommand(node("custom"), Order.DEFAULT, action);
  }

  public static GroupCommand group(String name) {
    return new GroupCommand(node(name), Order.DEFAULT);
  }

  public static Matrix4x3f at(float x, float y) {
    return new Matrix4x3f().translation(x, y, 0);
  }

  public static Frame record(Consumer<FrameRecorder> submit) {
    FrameRecorder recorder = new FrameRecorder();
    recorder.begin(new Frame(), SETUP);
    submit.accept(recorder);
    return recorder.end();
  }

  public static Frame frameOf(List<? extends RenderCommand> commands) {
    return record(recorder -> commands.forEach(command -> recorder.add(command, at(0, 0))));
  }

  public static Frame frameOf(RenderCommand... commands) {
    return frameOf(List.of(commands));
  }

  public static List<String> executed(Frame frame) {
    return IntStream.range(0, frame.commandCount())
        .mapToObj(command -> frame.command(command).source().name())
        .toList();
  }
}
