package batchscope.scenes.edit.structure;

import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.scenes.asset.Assets;
import batchscope.scenes.edit.RefusedEditException;
import batchscope.scenes.edit.Selections;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.PathMapper;
import batchscope.scenes.format.json.SceneJson;
import batchscope.scenes.node.MaterialProperties;
import batchscope.scenes.property.Struct;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.StoredScene;
import batchscope.scenes.tree.timeline.Timeline;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Copied nodes with what they need from their scene: atlases, programs and key frames. They are the
 * children of the root of a scene of their own.
 */
public record ClipboardNodes(Scene scene) {
  private static final String HEADING = "Batchscope nodes from ";
  private static final Path CLIPBOARD = Path.of("The clipboard");

  public static ClipboardNodes of(Scene source, List<Node> selection) {
    List<Node> nodes = Selections.topmost(selection);
    Node root = new Node();
    nodes.forEach(node -> root.add(copy(node)));
    Set<Long> ids = StructureEdits.idsIn(nodes);
    Timeline timeline = source.get(Scene.TIMELINE);
    Map<String, Struct> programs = new LinkedHashMap<>(source.get(Scene.PROGRAMS));
    programs.keySet().retainAll(programsUsedIn(root));

    Scene clipboardNodes = new Scene(source.assets(), root);
    clipboardNodes.set(Scene.ATLASES, source.get(Scene.ATLASES));
    clipboardNodes.set(Scene.PROGRAMS, programs);
    clipboardNodes.set(
        Scene.TIMELINE,
        timeline.withTracks(
            timeline.tracks().stream().filter(track -> ids.contains(track.node())).toList()));
    return new ClipboardNodes(clipboardNodes);
  }

  private static Set<String> programsUsedIn(Node root) {
    return root.subtree()
        .map(node -> node.stored(MaterialProperties.PROGRAM))
        .collect(Collectors.toSet());
  }

  /** A copy of the stored values, under the same IDs. */
  static Node copy(Node node) {
    return StoredScene.StoredNode.of(node).instantiate(PathMapper.UNCHANGED);
  }

  /** For the clipboard: a line with the resource folder, and then a {@code .scene.json}. */
  public String toText() {
    return HEADING + scene.assets().root() + "\n" + SceneJson.write(scene, PathMapper.UNCHANGED);
  }

  /** Reads {@link #toText}, with each path leading to the same file from {@code assets}. */
  public static ClipboardNodes parse(String text, Assets assets) {
    String[] parts = text.split("\\R", 2);
    if (!text.startsWith(HEADING) || parts.length < 2) {
      throw new RefusedEditException("The clipboard holds no nodes.");
    }
    try {
      Assets source = new Assets(Path.of(parts[0].substring(HEADING.length())));
      Scene copied = SceneJson.parse(CLIPBOARD, parts[1].getBytes(UTF_8), source);
      return new ClipboardNodes(
          StoredScene.of(copied)
              .instantiate(assets, (kind, path) -> source.referenceFrom(assets.root(), path)));
    } catch (BadFileException | InvalidPathException e) {
      throw new RefusedEditException("These nodes cannot be pasted. " + e.getMessage());
    }
  }
}
