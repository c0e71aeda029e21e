package batchscope.renderer.capture;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.BatchCommand;
import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.command.GroupCommand;
import batchscope.renderer.command.MeshCommand;
import batchscope.renderer.command.Order;
import batchscope.renderer.command.PrimitiveCommand;
import batchscope.renderer.command.QuadCommand;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.Source;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.frame.Camera;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.FrameRecorder;
import batchscope.renderer.frame.FrameSetup;
import batchscope.renderer.geometry.Attribute;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.geometry.DrawMode;
import batchscope.renderer.geometry.Primitive;
import batchscope.renderer.geometry.VertexData;
import batchscope.renderer.geometry.VertexStream;
import batchscope.renderer.problem.Problem;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4x3f;

/** Submits a capture's commands to a {@link FrameRecorder}, as their scene once did. */
final class CaptureReader {
  private final CaptureInput in;
  private final ItemReader items;
  private final CaptureLimits limits = new CaptureLimits();
  private final FrameRecorder recorder = new FrameRecorder();
  private final List<Problem> problems = new ArrayList<>();
  private final Matrix4x3f mv = new Matrix4x3f();
  private final float[] mvFloats = new float[FormatCodes.MV_FLOATS];

  CaptureReader(CaptureInput in) {
    this.in = in;
    this.items = new ItemReader(in);
  }

  Capture read() throws BadCaptureException {
    recorder.begin(new Frame(), setup());
    while (in.remaining() > 0) {
      record(in.u8());
    }
    return new Capture(recorder.end(), problems);
  }

  private FrameSetup setup() throws BadCaptureException {
    Camera camera =
        new Camera(in.i32(), in.i32(), in.choice("projection", FormatCodes.PROJECTIONS));
    CaptureLimits.checkSize("the frame", camera.width(), camera.height());
    return new FrameSetup(camera, in.color(), in.flag(), in.f32());
  }

  private void record(int tag) throws BadCaptureException {
    switch (tag) {
      case FormatCodes.COMMAND -> submit();
      case FormatCodes.END_GROUP -> {
        recorder.popGroup();
        limits.endGroup();
      }
      case FormatCodes.PROBLEM ->
          problems.add(
              new Problem(
                  in.choice("severity", FormatCodes.SEVERITIES),
                  in.text(),
                  items.nodes.nextOrNone(),
                  in.text()));
      default -> items.define(tag);
    }
  }

  private void submit() throws BadCaptureException {
    Source node = items.nodes.next();
    Order order = new Order(in.f32(), in.choice("space", FormatCodes.SPACES));
    for (int i = 0; i < mvFloats.length; i++) {
      mvFloats[i] = in.f32();
    }
    RenderCommand command = command(node, order);
    limits.count(command);
    if (command instanceof GroupCommand group) {
      recorder.pushGroup(group);
    } else {
      recorder.add(command, mv.set(mvFloats));
    }
  }

  private RenderCommand command(Source node, Order order) throws BadCaptureException {
    return switch (in.choice("type of command", FormatCodes.COMMAND_TYPES)) {
      case TRIANGLES ->
          new TrianglesCommand(
              node, order, items.materials.next(), items.triangles.next(), in.flag());
      case QUAD -> new QuadCommand(node, order, items.materials.next(), items.triangles.next());
      case PRIMITIVE -> new PrimitiveCommand(node, order, items.materials.next(), primitive());
      case BATCH -> new BatchCommand(node, order, items.materials.next(), primitive());
      case MESH -> new MeshCommand(node, order, items.materials.next(), primitive());
      case GROUP -> new GroupCommand(node, order);
      case CUSTOM, CALLBACK, DIRECT -> new CustomCommand(node, order, action());
    };
  }

  private Primitive primitive() throws BadCaptureException {
    DrawMode mode = in.constant("draw mode", DrawMode.values(), DrawMode::glValue);
    VertexData vertices = VertexData.EMPTY;
    for (int left = in.u8(); left > 0; left--) {
      Attribute attribute = in.constant("attribute", Attribute.values(), Attribute::location);
      vertices = vertices.with(attribute, stream());
    }
    return new Primitive(mode, vertices, items.indexBuffers.nextOrNone(), in.i32(), in.i32());
  }

  private VertexStream stream() throws BadCaptureException {
    return new VertexStream(
        items.vertexBuffers.next(),
        in.i32(),
        in.constant("component type", VertexStream.Type.values(), VertexStream.Type::glValue),
        in.u8(),
        in.flag());
  }

  private Action action() throws BadCaptureException {
    int code = in.u8();
    return switch (code) {
      case FormatCodes.DRAW -> new Action.Draw(items.materials.next(), primitive(), in.f32());
      case FormatCodes.BEGIN_STENCIL -> new Action.BeginStencil(in.flag(), in.f32());
      case FormatCodes.APPLY_STENCIL -> new Action.ApplyStencil();
      case FormatCodes.END_STENCIL -> new Action.EndStencil();
      case FormatCodes.BEGIN_SCISSOR ->
          new Action.BeginScissor(new Box(in.i32(), in.i32(), in.i32(), in.i32()), in.flag());
      case FormatCodes.END_SCISSOR -> new Action.EndScissor();
      case FormatCodes.BEGIN_TARGET -> new Action.BeginTarget(items.textures.next());
      case FormatCodes.CLEAR -> new Action.Clear(in.color());
      case FormatCodes.END_TARGET -> new Action.EndTarget();
      case FormatCodes.NOTHING -> new Action.Nothing();
      case FormatCodes.OPAQUE -> new Action.Opaque(in.text());
      default -> throw CaptureInput.unknown("action", code);
    };
  }
}
