package batchscope.scenes.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.scenes.asset.Assets;
import batchscope.scenes.file.PathMapper;
import batchscope.scenes.format.json.SceneJson;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Scenes from a few lines of JSON, with single quotes for double ones. */
public final class EditFixture {
  private EditFixture() {}

  public static Scene scene(Path folder, String settings, String children) {
    String json =
        "{'format': 1, 'size': [400, 300], %s 'root': {'type': 'Node', 'children': [%s]}}"
            .formatted(settings, children);
    Scene scene = parse(folder, json.replace('\'', '"'));
    scene.record();
    return scene;
  }

  public static Scene parse(Path folder, String json) {
    try {
      return SceneJson.parse(
          folder.resolve("a.scene.json"), json.getBytes(UTF_8), new Assets(folder));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String text(Scene scene) {
    return SceneJson.write(scene, PathMapper.UNCHANGED);
  }

  public static Node named(Scene scene, String name) {
    return scene
        .root()
        .subtree()
        .filter(node -> node.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  public static List<Node> allNamed(Scene scene, String... names) {
    return Stream.of(names).map(name -> named(scene, name)).toList();
  }
}
