package batchscope.scenes.optimize.advice;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.command.Order;
import batchscope.renderer.command.QuadCommand;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.Source;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.frame.Draw;
import batchscope.renderer.frame.Engine;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.FrameRecorder;
import batchscope.renderer.frame.FrameSetup;
import batchscope.renderer.frame.GameDrawCall;
import batchscope.renderer.frame.GameFrameBuilder;
import batchscope.renderer.frame.GameNode;
import batchscope.renderer.frame.GameRecord;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.geometry.DrawMode;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.geometry.Primitive;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Program;
import batchscope.renderer.material.ProgramState;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Shader;
import batchscope.renderer.material.Texture;
import batchscope.renderer.material.TextureStorage;
import batchscope.renderer.material.Uniform;
import batchscope.scenes.optimize.advice.remedy.NodeSetting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;

/** A node of a made-up game, which a test can change as the advice says and then capture again. */
final class MadeNode {
  private static final Program TRUE_TYPE =
      new Program(
          "label",
          Programs.UNBATCHED_VERTEX,
          new Shader(
              "label.fsh",
              """
              varying vec4 v_fragmentColor;
              varying vec2 v_texCoord;
              uniform vec4 u_textColor;
              void main() {
                  float coverage = texture2D(CC_Texture0, v_texCoord).a;
                  gl_FragColor = v_fragmentColor * vec4(u_textColor.rgb, u_textColor.a * coverage);
              }
              """));

  private static long lastId;

  final Source source;
  final String type;
  final List<MadeNode> children = new ArrayList<>();
  final Map<String, String> properties = new HashMap<>();
  String role = "";
  boolean visible = true;
  int localZ;
  float globalZ;
  float x;
  float y;
  float side = 8;
  int color = 0xffffffff;
  Material material;
  Box clip;

  MadeNode(String type, String name, MadeNode... children) {
    this.type = type;
    source = new Source(++lastId, name);
    this.children.addAll(List.of(children));
  }

  static MadeNode sprite(String name, Texture texture, float x, float y) {
    return drawing("Sprite", name, Material.forSprite(texture), x, y);
  }

  static MadeNode drawing(String type, String name, Material material, float x, float y) {
    MadeNode node = new MadeNode(type, name);
    node.material = material;
    node.x = x;
    node.y = y;
    if (material.texture() != null) {
      node.properties.put("Texture", material.texture().key());
    }
    return node;
  }

  static MadeNode layer(String name, int color, float x, float y) {
    Material flat =
        new Material(Programs.COLOR.sharedState(), null, BlendFunc.ALPHA_NON_PREMULTIPLIED);
    return drawing("LayerColor", name, flat, x, y).with(node -> node.color = color);
  }

  static MadeNode label(String name, Texture glyphs, float red, float x, float y) {
    ProgramState state = TRUE_TYPE.newState(name);
    state.set("u_textColor", Uniform.of(red, 0.5f, 1, 1));
    return drawing(
            "Label", name, new Material(state, glyphs, BlendFunc.ALPHA_NON_PREMULTIPLIED), x, y)
        .with(node -> node.properties.put("Text", name));
  }

  MadeNode with(Consumer<MadeNode> change) {
    change.accept(this);
    return this;
  }

  MadeNode blend(BlendFunc blend) {
    material = new Material(material.state(), material.texture(), blend);
    return this;
  }

  Stream<MadeNode> subtree() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(MadeNode::subtree));
  }

  private List<MadeNode> inOrder() {
    return children.stream().sorted(Comparator.comparingInt(child -> child.localZ)).toList();
  }

  /** The frame as the scenes' batcher makes it, which is what a version 1 capture holds. */
  Frame predict() {
    FrameRecorder recorder = new FrameRecorder();
    recorder.begin(new Frame(), FrameSetup.of(96, 64));
    visit(recorder);
    return recorder.end();
  }

  private void visit(FrameRecorder recorder) {
    if (!visible) {
      return;
    }
    Order order = Order.of(globalZ);
    Matrix4x3f mv = new Matrix4x3f().translate(x, y, 0);
    if (clip != null) {
      recorder.add(new CustomCommand(source, order, new Action.BeginScissor(clip, true)), mv);
    }
    inOrder().stream().filter(child -> child.localZ < 0).forEach(child -> child.visit(recorder));
    if (material != null) {
      recorder.add(command(order), mv);
    }
    inOrder().stream().filter(child -> child.localZ >= 0).forEach(child -> child.visit(recorder));
    if (clip != null) {
      recorder.add(new CustomCommand(source, order, new Action.EndScissor()), mv);
    }
  }

  private RenderCommand command(Order order) {
    Triangles quad = Triangles.rectangle(side, side, color);
    return switch (type) {
      case "Sprite", "ui::Scale9Sprite" -> new TrianglesCommand(source, order, material, quad);
      case "ParticleSystemQuad", "LabelAtlas" -> new QuadCommand(source, order, material, quad);
      default -> new CustomCommand(source, order, new Action.Draw(material, quad.toPrimitive()));
    };
  }

  Frame capture() {
    return capture("cocos2d-x-3.17.2");
  }

  /** The same frame as a game states it, with its tree. */
  Frame capture(String engine) {
    Frame frame = predict();
    GameFrameBuilder statement = new GameFrameBuilder(Engine.named(engine));
    for (int index = 0; index < frame.commandCount(); index++) {
      var place =
          new GameFrameBuilder.Placement(
              frame.mv(index, new Matrix4x3f()), -1, frame.submissionIndex(index));
      int draw = frame.drawOf(index);
      if (draw >= 0 && frame.draw(draw).start() < index) {
        statement.join((TrianglesCommand) frame.command(index), place);
      } else {
        statement.add(
            frame.command(index),
            place,
            frame.state(index),
            draw < 0 ? null : call(frame, frame.draw(draw)));
      }
    }
    List<GameNode> tree = new ArrayList<>();
    list(-1, tree);
    return statement.end(
        frame.setup(),
        new GameRecord(
            "made", "", frame.drawCount(), tree, null, TextureStorage.PLAIN, true, out -> {}));
  }

  private static GameDrawCall call(Frame frame, Draw draw) {
    List<Vertex> vertices = new ArrayList<>();
    for (int index = draw.start(); index < draw.end(); index++) {
      Geometry geometry = frame.command(index).geometry();
      Matrix4x3f mv = frame.isBatched(index) ? frame.mv(index, new Matrix4x3f()) : new Matrix4x3f();
      for (int element = 0; element < geometry.count(); element++) {
        Vertex at = geometry.vertex(geometry.index(element));
        vertices.add(
            new Vertex(at.x() + mv.m30(), at.y() + mv.m31(), 0, at.color(), at.u(), at.v()));
      }
    }
    return new GameDrawCall(
        frame.drawMaterial(draw.index()),
        frame.drawUniforms(draw.index()),
        Primitive.of(DrawMode.TRIANGLES, vertices),
        frame.isBatched(draw.start())
            ? frame.worldToClip(draw.start(), new Matrix4f())
            : frame.toClip(draw.start(), new Matrix4f()));
  }

  private void list(int parent, List<GameNode> tree) {
    int own = tree.size();
    tree.add(new GameNode(source, parent, 0, type, -1, visible, localZ, role, properties));
    inOrder().forEach(child -> child.list(own, tree));
  }

  /** Does what Try in the Game does. */
  void set(NodeSetting setting) {
    MadeNode node =
        subtree().filter(each -> each.source.equals(setting.node())).findFirst().orElseThrow();
    if (setting instanceof NodeSetting.SetLocalZ local) {
      node.localZ = local.z();
    } else if (setting instanceof NodeSetting.SetGlobalZ global) {
      node.globalZ = global.z();
    } else if (setting instanceof NodeSetting.SetBlend blend) {
      node.blend(blend.blend());
    } else {
      node.visible = false;
    }
  }
}
