package batchscope.inspector.analysis.problem;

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
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Texture;
import java.util.function.Consumer;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;

/** Records a frame of 100×100 pixels as the engine's nodes would, with IDs made from names. */
public final class FrameScript {
  public static final Texture GLASS =
      Texture.ofFile("art/glass.png", Pixels.filled(4, 4, 0x40404080), true);
  public static final Texture WALL =
      Texture.ofFile("art/wall.jpg", Pixels.filled(4, 4, 0x804020ff), false);
  public static final Triangles SQUARE = Triangles.rectangle(10, 10, 0xffffffff);

  private final FrameRecorder recorder = new FrameRecorder();

  public FrameScript() {
    recorder.begin(new Frame(), FrameSetup.of(100, 100));
  }

  public static Source node(String name) {
    return new Source(name.hashCode(), name);
  }

  public FrameScript add(RenderCommand command) {
    return add(command, new Matrix4x3f().translation(5, 5, 0));
  }

  public FrameScript add(RenderCommand command, Matrix4x3fc mv) {
    recorder.add(command, mv);
    return this;
  }

  public FrameScript sprite(String name, Texture texture) {
    return sprite(name, Material.forSprite(texture), Order.DEFAULT);
  }

  public FrameScript sprite(String name, Material material, Order order) {
    return add(new TrianglesCommand(node(name), order, material, SQUARE));
  }

  public FrameScript act(String name, Action action) {
    return add(new CustomCommand(node(name), Order.DEFAULT, action));
  }

  public FrameScript group(String name, Order order, Consumer<FrameScript> members) {
    recorder.pushGroup(new GroupCommand(node(name), order));
    members.accept(this);
    recorder.popGroup();
    return this;
  }

  public FrameScript clip(
      String name, Consumer<FrameScript> shape, Consumer<FrameScript> children) {
    return group(
        name,
        Order.DEFAULT,
        script -> {
          shape.accept(act(name, new Action.BeginStencil(false, 1)));
          children.accept(act(name, new Action.ApplyStencil()));
          act(name, new Action.EndStencil());
        });
  }

  public FrameScript clip(String name, Consumer<FrameScript> children) {
    return clip(name, script -> sprite(name + " shape", WALL), children);
  }

  public FrameScript scissor(String name, Box box, boolean layout, Consumer<FrameScript> children) {
    children.accept(act(name, new Action.BeginScissor(box, layout)));
    return act(name, new Action.EndScissor());
  }

  public FrameScript target(String name, int size, Consumer<FrameScript> children) {
    Texture texture = Texture.renderTarget(name, size, size);
    return group(
            name,
            Order.DEFAULT,
            script -> {
              children.accept(act(name, new Action.BeginTarget(texture)));
              act(name, new Action.EndTarget());
            })
        .sprite(name, texture);
  }

  public Frame end() {
    return recorder.end();
  }
}
