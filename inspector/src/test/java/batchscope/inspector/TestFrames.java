package batchscope.inspector;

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
import batchscope.renderer.geometry.Box;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Texture;
import java.util.HashMap;
import java.util.Map;
import org.joml.Matrix4x3f;

/** Builds small frames of 200×200 pixels. Nodes get the IDs 1, 2, 3… unless they repeat a name. */
public final class TestFrames {
  public static final Texture RED =
      Texture.ofFile("art/red.png", Pixels.filled(8, 8, 0xff0000ff), true);
  public static final Texture BLUE =
      Texture.ofFile("art/blue.jpg", Pixels.filled(16, 8, 0x0000ffff), false);

  /** Green on the left, transparent on the right. */
  public static final Texture HALF =
      Texture.ofFile("half.png", new Pixels(2, 1, new byte[] {0, -1, 0, -1, 0, 0, 0, 0}), true);

  private final FrameRecorder recorder = new FrameRecorder();
  private final Map<String, Source> sources = new HashMap<>();
  private final Matrix4x3f mv = new Matrix4x3f();
  private Order order = Order.DEFAULT;

  public TestFrames() {
    recorder.begin(new Frame(), FrameSetup.of(200, 200));
  }

  /** Commands: 0 sky | 1 hero, 2 enemy | 3 scissor | 4 coin | 5 end | 6 glow, submitted first. */
  public static Frame sample() {
    return new TestFrames()
        .z(2)
        .sprite("glow", new Material(Programs.SPRITE.sharedState(), HALF, BlendFunc.ADDITIVE))
        .z(0)
        .sprite("sky", BLUE)
        .at(30, 40)
        .sprite("hero", RED)
        .sprite("enemy", RED)
        .custom("panel", new Action.BeginScissor(new Box(0, 0, 50, 50), true))
        .sprite("coin", RED)
        .custom("panel", new Action.EndScissor())
        .end();
  }

  public Source source(String name) {
    return sources.computeIfAbsent(name, unused -> new Source(sources.size() + 1, name));
  }

  public TestFrames z(float globalZ) {
    order = Order.of(globalZ);
    return this;
  }

  public TestFrames at(float x, float y) {
    mv.translation(x, y, 0);
    return this;
  }

  public TestFrames mv(Matrix4x3f matrix) {
    mv.set(matrix);
    return this;
  }

  /** A square of 100 pixels. */
  public TestFrames sprite(String name, Texture texture) {
    return sprite(name, Material.forSprite(texture));
  }

  public TestFrames sprite(String name, Material material) {
    return add(
        new TrianglesCommand(source(name), order, material, Triangles.rectangle(100, 100, -1)));
  }

  public TestFrames custom(String name, Action action) {
    return add(new CustomCommand(source(name), order, action));
  }

  public TestFrames add(RenderCommand command) {
    recorder.add(command, mv);
    return this;
  }

  public TestFrames group(String name) {
    recorder.pushGroup(new GroupCommand(source(name), order));
    return this;
  }

  public TestFrames endGroup() {
    recorder.popGroup();
    return this;
  }

  public Frame end() {
    return recorder.end();
  }
}
