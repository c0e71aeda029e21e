package batchscope.renderer.capture;

import static batchscope.renderer.command.Order.DEFAULT;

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
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.geometry.IndexBuffer;
import batchscope.renderer.geometry.Primitive;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.geometry.VertexBuffer;
import batchscope.renderer.geometry.VertexData;
import batchscope.renderer.geometry.VertexStream;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Program;
import batchscope.renderer.material.ProgramState;
import batchscope.renderer.material.Shader;
import batchscope.renderer.material.Texture;
import batchscope.renderer.material.Uniform;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;

/** A small frame with every kind of record, and a way to list all that a frame holds. */
final class EveryCommandFrame {
  private static final Shader VERTEX = new Shader("shaders/wave.vsh", "void main() {}");
  private static final Shader FRAGMENT = new Shader("shaders/wave.fsh", "// 波\nvoid main() {}");

  private EveryCommandFrame() {}

  static Capture capture() {
    return new Capture(
        record(new FrameRecorder()),
        List.of(
            new Problem(Severity.ERROR, "missing-file", new Source(99, "lost"), "No a.png."),
            new Problem(Severity.HINT, "whole-scene", null, "Größe")));
  }

  static Frame record(FrameRecorder recorder) {
    Pixels pixels = Pixels.filled(2, 3, 0x10203040);
    Texture image = Texture.ofFile("art/image.png", pixels, true);
    Texture twin = Texture.ofFile("art/image.png", pixels, true);
    Texture noise =
        Texture.generated("noise", pixels, false)
            .withSampling(new Texture.Sampling(true, true))
            .withBitsPerPixel(4);
    Texture canvas = Texture.renderTarget("canvas", 8, 4);
    Program wave = new Program("wave", VERTEX, FRAGMENT);
    ProgramState own = wave.newState("#7");
    own.set("u_noise", new Uniform.Sampler(noise));
    own.set("u_amount", Uniform.of(0.25f, -1));
    Material plain = new Material(wave.sharedState(), image, BlendFunc.ALPHA_PREMULTIPLIED);
    Material fancy = new Material(own, noise, image, BlendFunc.ADDITIVE);
    Triangles quad = Triangles.rectangle(4, 5, 0x11223344);
    List<Vertex> corners = IntStream.range(0, 4).mapToObj(quad::vertex).toList();
    VertexBuffer packed = VertexBuffer.of(4, ByteBuffer.wrap(new byte[] {1, 2, 3, 4, 5, 6, 7, 8}));
    Primitive lines =
        new Primitive(
            DrawMode.LINES,
            VertexData.EMPTY.with(
                Attribute.POSITION, new VertexStream(packed, 1, VertexStream.Type.BYTE, 2, true)),
            IndexBuffer.of(IndexBuffer.Type.INT, 0, 1, 0),
            1,
            2);
    Source a = new Source(1, "a");
    Source b = new Source(-2L << 40, "ボタン");
    Matrix4x3f mv = new Matrix4x3f().translate(3, 4, 5).rotateZ(1);

    Camera camera = new Camera(64, 48, Camera.Projection.ORTHOGRAPHIC);
    recorder.begin(new Frame(), new FrameSetup(camera, 0x203040ff, true, 1.5f));
    recorder.add(
        new TrianglesCommand(a, Order.of(2), fancy, Triangles.of(corners, 0, 1, 3), true), mv);
    recorder.add(new TrianglesCommand(a, DEFAULT, plain, quad), mv);
    recorder.add(new QuadCommand(b, DEFAULT, plain, quad), mv);
    recorder.add(
        new QuadCommand(b, DEFAULT, new Material(plain.state(), twin, plain.blend()), quad), mv);
    recorder.pushGroup(new GroupCommand(a, Order.of(-1)));
    recorder.pushGroup(new GroupCommand(b, DEFAULT));
    recorder.popGroup();
    recorder.pushGroup(new GroupCommand(b, DEFAULT));
    for (Action action :
        List.of(
            new Action.BeginTarget(canvas),
            new Action.Clear(0x01020304),
            new Action.BeginStencil(true, 0.5f),
            new Action.ApplyStencil(),
            new Action.BeginScissor(new Box(-1, 2, 3, 4), true),
            new Action.Draw(plain, lines, 3),
            new Action.Callback("video", () -> {}),
            new Action.EndScissor(),
            new Action.EndStencil(),
            new Action.EndTarget())) {
      recorder.add(new CustomCommand(b, DEFAULT, action), mv);
    }
    recorder.popGroup();
    recorder.popGroup();
    recorder.add(
        new PrimitiveCommand(a, DEFAULT, new Material(own, null, BlendFunc.DISABLE), lines), mv);
    recorder.add(
        new BatchCommand(a, DEFAULT, new Material(own, canvas, plain.blend()), quad.toPrimitive()),
        mv);
    recorder.add(new MeshCommand(b, new Order(0, Order.Space.OPAQUE), fancy, lines), mv);
    return recorder.end();
  }

  /** All that can be seen of a frame, by value. */
  static List<Object> contents(Frame frame) {
    List<Object> all = new ArrayList<>(List.of(frame.setup(), List.copyOf(frame.draws())));
    for (int index = 0; index < frame.commandCount(); index++) {
      RenderCommand command = frame.command(index);
      all.add(List.of(command.source(), command.order(), command.type()));
      all.add(List.of(frame.submissionIndex(index), frame.enclosingGroup(index)));
      all.add(frame.mv(index, new Matrix4x3f()));
      all.add(frame.state(index).toString());
      if (command instanceof CustomCommand custom) {
        Action action = custom.action();
        boolean byName = action instanceof Action.Draw || action.description().equals("video");
        all.add(byName ? action.description() : action.toString());
      }
      Material material = command.material();
      if (material != null) {
        Geometry geometry = command.geometry();
        all.add(List.of(material.id(), material.program().vertex(), material.program().fragment()));
        all.add(contents(material.texture()));
        all.add(contents(material.alphaTexture()));
        all.add(frame.drawUniforms(frame.drawOf(index)).toString());
        all.add(geometry.mode());
        all.add(
            IntStream.range(0, geometry.count())
                .map(geometry::index)
                .mapToObj(geometry::vertex)
                .toList());
      }
    }
    return all;
  }

  private static List<Object> contents(Texture texture) {
    return texture == null
        ? List.of()
        : List.of(
            texture.key(),
            texture.origin(),
            texture.pixels() == null ? texture.memoryBytes() : texture.pixels(),
            texture.premultiplied(),
            texture.sampling(),
            texture.bitsPerPixel());
  }
}
