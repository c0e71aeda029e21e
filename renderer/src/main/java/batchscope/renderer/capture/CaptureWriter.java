package batchscope.renderer.capture;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.CommandType;
import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.command.GroupCommand;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.frame.Camera;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.FrameSetup;
import batchscope.renderer.geometry.Attribute;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.geometry.Primitive;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.geometry.VertexStream;
import batchscope.renderer.material.Material;
import batchscope.renderer.problem.Problem;
import java.io.IOException;
import java.util.Map;
import org.joml.Matrix4x3f;

/** Writes a frame's commands as they were submitted. Neither their order nor draws are stored. */
final class CaptureWriter {
  private final Frame frame;
  private final CaptureOutput out;
  private final ItemWriter items;
  private final CaptureLimits limits = new CaptureLimits();
  private final Matrix4x3f mv = new Matrix4x3f();
  private final float[] mvFloats = new float[FormatCodes.MV_FLOATS];

  private CaptureWriter(Frame frame, CaptureOutput out) {
    this.frame = frame;
    this.out = out;
    this.items = new ItemWriter(frame, out);
  }

  static void write(Capture capture, CaptureOutput out) throws IOException {
    CaptureWriter writer = new CaptureWriter(capture.frame(), out);
    writer.setup(capture.frame().setup());
    writer.commands();
    for (Problem problem : capture.problems()) {
      writer.problem(problem);
    }
  }

  private void setup(FrameSetup setup) throws IOException {
    Camera camera = setup.camera();
    CaptureLimits.checkSize("the frame", camera.width(), camera.height());
    out.i32(camera.width())
        .i32(camera.height())
        .u8(FormatCodes.PROJECTIONS.indexOf(camera.projection()));
    out.color(setup.background()).flag(setup.depthTest()).f32(setup.time());
  }

  private void commands() throws IOException {
    int openGroup = -1;
    for (int index : frame.submissionOrder()) {
      endGroups(openGroup, frame.enclosingGroup(index));
      command(index);
      openGroup =
          frame.command(index) instanceof GroupCommand ? index : frame.enclosingGroup(index);
    }
    endGroups(openGroup, -1);
  }

  private void endGroups(int innermost, int staysOpen) throws IOException {
    for (int group = innermost; group != staysOpen; group = frame.enclosingGroup(group)) {
      out.u8(FormatCodes.END_GROUP);
      limits.endGroup();
    }
  }

  private void command(int index) throws IOException {
    RenderCommand command = frame.command(index);
    limits.count(command);
    defineItemsOf(command);
    out.u8(FormatCodes.COMMAND).i32(items.nodes.define(command.source()));
    out.f32(command.order().globalZ()).u8(FormatCodes.SPACES.indexOf(command.order().space()));
    for (float number : frame.mv(index, mv).get(mvFloats)) {
      out.f32(number);
    }
    out.u8(FormatCodes.COMMAND_TYPES.indexOf(command.type()));
    if (command instanceof TrianglesCommand batched) {
      out.i32(items.materials.define(batched.material()));
      out.i32(items.triangles.define(batched.geometry()));
      if (command.type() == CommandType.TRIANGLES) {
        out.flag(batched.skipsBatching());
      }
    } else if (command instanceof CustomCommand custom) {
      action(custom.action());
    } else if (command.geometry() instanceof Primitive primitive) {
      draw(requireNonNull(command.material()), primitive);
    }
  }

  private void defineItemsOf(RenderCommand command) throws IOException {
    items.nodes.define(command.source());
    Action action = command instanceof CustomCommand custom ? custom.action() : null;
    if (action instanceof Action.BeginTarget begin) {
      items.textures.define(begin.target());
    } else if (action == null || action instanceof Action.Draw) {
      items.materials.define(command.material());
      if (command.geometry() instanceof Triangles triangles) {
        items.triangles.define(triangles);
      } else if (command.geometry() instanceof Primitive primitive) {
        items.indexBuffers.define(primitive.indices());
        for (VertexStream stream : primitive.vertices().streams().values()) {
          items.vertexBuffers.define(stream.buffer());
        }
      }
    }
  }

  private void draw(Material material, Primitive primitive) throws IOException {
    Map<Attribute, VertexStream> streams = primitive.vertices().streams();
    out.i32(items.materials.define(material)).u16(primitive.mode().glValue()).u8(streams.size());
    for (Map.Entry<Attribute, VertexStream> entry : streams.entrySet()) {
      VertexStream stream = entry.getValue();
      out.u16(entry.getKey().location()).i32(items.vertexBuffers.define(stream.buffer()));
      out.i32(stream.offset()).u16(stream.type().glValue());
      out.u8(stream.components()).flag(stream.normalized());
    }
    out.i32(items.indexBuffers.define(primitive.indices()));
    out.i32(primitive.start()).i32(primitive.count());
  }

  private void action(Action action) throws IOException {
    if (action instanceof Action.Draw draw) {
      out.u8(FormatCodes.DRAW);
      draw(draw.material(), draw.primitive());
      out.f32(draw.lineWidth());
    } else if (action instanceof Action.BeginStencil begin) {
      out.u8(FormatCodes.BEGIN_STENCIL).flag(begin.inverted()).f32(begin.alphaThreshold());
    } else if (action instanceof Action.ApplyStencil) {
      out.u8(FormatCodes.APPLY_STENCIL);
    } else if (action instanceof Action.EndStencil) {
      out.u8(FormatCodes.END_STENCIL);
    } else if (action instanceof Action.BeginScissor begin) {
      Box box = begin.box();
      out.u8(FormatCodes.BEGIN_SCISSOR)
          .i32(box.x())
          .i32(box.y())
          .i32(box.width())
          .i32(box.height());
      out.flag(begin.nestsInEngine());
    } else if (action instanceof Action.EndScissor) {
      out.u8(FormatCodes.END_SCISSOR);
    } else if (action instanceof Action.BeginTarget begin) {
      out.u8(FormatCodes.BEGIN_TARGET).i32(items.textures.define(begin.target()));
    } else if (action instanceof Action.Clear clear) {
      out.u8(FormatCodes.CLEAR).color(clear.color());
    } else if (action instanceof Action.EndTarget) {
      out.u8(FormatCodes.END_TARGET);
    } else if (action instanceof Action.Nothing) {
      out.u8(FormatCodes.NOTHING);
    } else {
      out.u8(FormatCodes.OPAQUE).text(action.description());
    }
  }

  private void problem(Problem problem) throws IOException {
    int node = items.nodes.define(problem.node());
    out.u8(FormatCodes.PROBLEM).u8(FormatCodes.SEVERITIES.indexOf(problem.severity()));
    out.text(problem.code()).i32(node).text(problem.message());
  }
}
