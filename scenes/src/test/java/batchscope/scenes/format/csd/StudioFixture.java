package batchscope.scenes.format.csd;

import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.problem.Problem;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Rect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A Studio project in a temporary folder, and what its scenes draw. */
abstract class StudioFixture {
  @TempDir Path project;
  Path resources;

  @BeforeEach
  void makeProject() throws IOException {
    resources = Files.createDirectory(project.resolve("cocosstudio"));
    for (String name : List.of("a", "b", "c")) {
      Files.write(
          resources.resolve(name + ".png"), ImageFiles.png(Pixels.filled(20, 10, 0xff000080)));
    }
  }

  /** A node of 40 by 20 at 100, 100, unless {@code content} says otherwise. */
  static String node(String type, String name, String attributes, String... content) {
    return "<AbstractNodeData Name=\"%s\" %s ctype=\"%sObjectData\">\n%s\n<Size X=\"40\" Y=\"20\" />\n<Position X=\"100\" Y=\"100\" />\n</AbstractNodeData>\n"
        .formatted(
            name,
            attributes.replace('\'', '"'),
            type,
            String.join("\n", content).replace('\'', '"'));
  }

  static String sprite(String name, String attributes, String image) {
    return node("Sprite", name, attributes, file("FileData", image));
  }

  static String file(String element, String path) {
    return "<%s Type='Normal' Path='%s' />".formatted(element, path);
  }

  static String children(String... nodes) {
    return "<Children>" + String.join("", nodes) + "</Children>";
  }

  Path write(String name, String animation, String... nodes) throws IOException {
    String text =
        """
        <GameFile><Content ctype="GameProjectContent"><Content>
        %s
        <ObjectData Name="root" ctype="GameNodeObjectData"><Size X="400" Y="400" />
        %s
        </ObjectData></Content></Content></GameFile>
        """;
    return Files.writeString(
        resources.resolve(name), text.formatted(animation.replace('\'', '"'), children(nodes)));
  }

  Scene open(String... nodes) throws IOException {
    return SceneFormat.open(write("Main.csd", "", nodes));
  }

  static Node find(Scene scene, String name) {
    return scene
        .root()
        .subtree()
        .filter(node -> node.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  static Frame at(Scene scene, Float time) {
    return scene.record(scene.naturalView(time));
  }

  /** Each command as its node's name and its texture, or else its type. */
  static List<String> commands(Frame frame) {
    List<String> commands = new ArrayList<>();
    for (int i = 0; i < frame.commandCount(); i++) {
      RenderCommand command = frame.command(i);
      String what =
          command instanceof TrianglesCommand triangles
              ? triangles.material().texture().name()
              : command.type().name();
      commands.add(command.source().name() + " " + what);
    }
    return commands;
  }

  static List<String> commands(Scene scene) {
    return commands(scene.record());
  }

  /** The box that a command covers in the frame. */
  static Rect bounds(Frame frame, int command) {
    Geometry geometry = frame.command(command).geometry();
    Matrix4x3f mv = new Matrix4x3f();
    frame.mv(command, mv);
    Vector3f least = new Vector3f(Float.MAX_VALUE);
    Vector3f most = new Vector3f(-Float.MAX_VALUE);
    for (int i = 0; i < geometry.count(); i++) {
      Vertex vertex = geometry.vertex(geometry.index(i));
      Vector3f point = mv.transformPosition(new Vector3f(vertex.x(), vertex.y(), 0)).round();
      least.min(point);
      most.max(point);
    }
    return new Rect(least.x + 0f, least.y + 0f, most.x - least.x, most.y - least.y);
  }

  static List<String> codes(Scene scene) {
    return scene.problems().stream().map(Problem::code).toList();
  }
}
