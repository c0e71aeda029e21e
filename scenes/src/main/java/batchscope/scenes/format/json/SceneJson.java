package batchscope.scenes.format.json;

import batchscope.scenes.asset.Assets;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.PathMapper;
import batchscope.scenes.property.ValueType;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.StoredScene;
import batchscope.scenes.tree.StoredScene.StoredNode;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads and writes {@code .scene.json}. The keys come from the property tables. */
public final class SceneJson {
  /** The version that is written, and the newest that is read. */
  public static final int FORMAT = 1;

  static final String FORMAT_KEY = "format";
  static final String RESOURCES_KEY = "resources";
  static final String ROOT_KEY = "root";
  static final String TYPE_KEY = "type";
  static final String ID_KEY = "id";
  static final String CHILDREN_KEY = "children";

  private final PathMapper paths;
  private long previousId;

  private SceneJson(PathMapper paths) {
    this.paths = paths;
  }

  public static Scene read(Path file, Assets assets) throws BadFileException {
    return parse(file, Limits.read(file), assets);
  }

  /** Where the scene's paths start: the file's own folder, unless it names another. */
  public static Path resourceFolder(Path file, byte[] bytes) throws BadFileException {
    String resources = JsonInput.read(file, bytes, in -> new SceneReader(in).checkFormat());
    try {
      return file.toAbsolutePath().resolveSibling("").resolve(resources).normalize();
    } catch (InvalidPathException e) {
      throw new BadFileException(file, RESOURCES_KEY + " is not the path of a folder");
    }
  }

  /** The scene in {@code bytes}; errors name {@code file}. */
  public static Scene parse(Path file, byte[] bytes, Assets assets) throws BadFileException {
    JsonInput.read(file, bytes, in -> new SceneReader(in).checkFormat());
    return JsonInput.read(file, bytes, in -> new SceneReader(in).scene(assets));
  }

  /** The stored values without defaults, with each asset's path passed through {@code paths}. */
  public static String write(Scene scene, PathMapper paths) {
    return write(scene, "", paths);
  }

  /** Writes a scene whose paths start at {@code resources}, a path from the file's folder. */
  public static String write(Scene scene, String resources, PathMapper paths) {
    return write(StoredScene.of(scene), resources, paths);
  }

  /** The same on any thread, for the scene as it was. */
  public static String write(StoredScene scene, String resources, PathMapper paths) {
    Map<String, Object> data = ValueType.object(FORMAT_KEY, FORMAT);
    if (!resources.isEmpty()) {
      data.put(RESOURCES_KEY, resources);
    }
    data.putAll(scene.values().toData(paths));
    data.put(ROOT_KEY, new SceneJson(paths).toData(scene.root()));
    return JsonText.of(data);
  }

  private Map<String, Object> toData(StoredNode node) {
    Map<String, Object> data = ValueType.object(TYPE_KEY, node.type().name());
    if (node.id() != previousId + 1) {
      data.put(ID_KEY, node.id());
    }
    previousId = node.id();
    data.putAll(node.values().toData(paths));
    List<Object> children = new ArrayList<>();
    node.children().forEach(child -> children.add(toData(child)));
    String role = node.type().firstChildRole();
    if (role != null && !children.isEmpty()) {
      data.put(role, children.remove(0));
    }
    if (!children.isEmpty()) {
      data.put(CHILDREN_KEY, children);
    }
    return data;
  }
}
