package batchscope.scenes.format.json;

import batchscope.scenes.asset.Assets;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import batchscope.scenes.format.json.JsonInput.Place;
import batchscope.scenes.node.registry.NodeTypes;
import batchscope.scenes.property.BadValueException;
import batchscope.scenes.property.PropertyOwner;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.Scene;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a scene in one pass. An object's keys may come in any order. */
final class SceneReader {
  private static final Set<String> ROLES =
      NodeTypes.ALL.stream()
          .map(NodeType::firstChildRole)
          .filter(Objects::nonNull)
          .collect(Collectors.toSet());

  private record Entry(Place place, Object data) {}

  private final JsonInput in;
  private int nodeCount;

  SceneReader(JsonInput in) {
    this.in = in;
  }

  /**
   * Refuses a file that is no scene, or a newer one, before its unknown keys could mislead.
   *
   * @return the resource folder that it names, or the empty path
   */
  String checkFormat() throws IOException {
    Place start = in.place();
    in.requireObject("a scene");
    Entry format = null;
    Entry resources = new Entry(start, "");
    for (String key = in.nextKey(); key != null; key = in.nextKey()) {
      in.next();
      if (key.equals(SceneJson.FORMAT_KEY)) {
        format = new Entry(in.place(), in.value());
      } else if (key.equals(SceneJson.RESOURCES_KEY)) {
        resources = new Entry(in.place(), in.value());
      } else {
        in.skip();
      }
    }
    if (format == null) {
      throw in.error(start, "this is not a Batchscope scene: the key \"format\" is missing");
    }
    int version = whole(format, SceneJson.FORMAT_KEY);
    if (version > SceneJson.FORMAT) {
      throw in.error(
          format.place(),
          "the scene has format %d, but this Batchscope reads only up to %d; get a newer one"
              .formatted(version, SceneJson.FORMAT));
    }
    if (resources.data() instanceof String path && !path.matches("(?s)[/\\\\].*")) {
      return AssetPath.slashed(path);
    }
    throw in.error(resources.place(), "resources must be the relative path of a folder, in quotes");
  }

  Scene scene(Assets assets) throws IOException {
    Place start = in.place();
    Map<String, Entry> entries = new LinkedHashMap<>();
    Node root = null;
    for (String key = in.nextKey(); key != null; key = in.nextKey()) {
      Place place = in.place();
      in.next();
      if (key.equals(SceneJson.ROOT_KEY)) {
        root = node(1);
      } else {
        entries.put(key, new Entry(place, in.value()));
      }
    }
    entries.remove(SceneJson.FORMAT_KEY);
    entries.remove(SceneJson.RESOURCES_KEY);
    if (root != null) {
      assignIds(root);
    }
    Scene scene = new Scene(assets, root == null ? new Node() : root);
    apply(scene, start, entries, List.of(SceneJson.FORMAT_KEY, SceneJson.ROOT_KEY));
    if (root == null) {
      throw in.error(start, "the key \"root\" is missing");
    }
    return scene;
  }

  /**
   * A node without an ID has the one after that of the node before. Where copying text has made two
   * alike, the later one is left for the scene to number.
   */
  private static void assignIds(Node root) {
    Set<Long> taken = new HashSet<>();
    long previous = 0;
    for (Node node : root.subtree().toList()) {
      previous = node.id() == 0 ? previous + 1 : node.id();
      node.setId(taken.add(previous) ? previous : 0);
    }
  }

  private Node node(int depth) throws IOException {
    Place start = in.place();
    in.requireObject("a node");
    if (depth > Limits.NESTING) {
      throw in.error(start, JsonInput.tooDeep());
    }
    if (++nodeCount > Limits.NODES) {
      throw in.error(start, "there are more nodes than the limit of " + Limits.NODES);
    }
    Map<String, Entry> entries = new LinkedHashMap<>();
    List<Node> children = new ArrayList<>();
    for (String key = in.nextKey(); key != null; key = in.nextKey()) {
      Place place = in.place();
      in.next();
      if (key.equals(SceneJson.CHILDREN_KEY)) {
        in.requireList("children");
        while (in.next()) {
          children.add(node(depth + 1));
        }
      } else {
        entries.put(key, new Entry(place, isRole(key) ? node(depth + 1) : in.value()));
      }
    }

    NodeType type = type(entries.remove(SceneJson.TYPE_KEY), start);
    Node node = type.create();
    Entry id = entries.remove(SceneJson.ID_KEY);
    node.setId(id == null ? 0 : whole(id, SceneJson.ID_KEY));
    List<String> otherKeys =
        new ArrayList<>(List.of(SceneJson.TYPE_KEY, SceneJson.ID_KEY, SceneJson.CHILDREN_KEY));
    String role = type.firstChildRole();
    Entry first = role == null ? null : entries.remove(role);
    if (role != null) {
      otherKeys.add(role);
    }
    apply(node, start, entries, otherKeys);
    node = PlaceholderUpgrade.of(node);
    if (first != null) {
      node.add((Node) first.data());
    } else if (role != null && !children.isEmpty()) {
      throw in.error(start, "a " + type + " with children needs the key \"" + role + "\"");
    }
    children.forEach(node::add);
    return node;
  }

  private static boolean isRole(String key) {
    return ROLES.contains(key);
  }

  private NodeType type(@Nullable Entry entry, Place node) throws BadFileException {
    if (entry == null) {
      throw in.error(node, "the node needs the key \"type\"");
    }
    return at(entry.place(), "", () -> NodeTypes.named(ValueTypes.TEXT.parse(entry.data())));
  }

  private int whole(Entry entry, String key) throws BadFileException {
    return at(
        entry.place(),
        key + ": ",
        () -> ValueTypes.whole(1, Integer.MAX_VALUE).parse(entry.data()));
  }

  private void apply(
      PropertyOwner owner, Place start, Map<String, Entry> entries, List<String> otherKeys)
      throws BadFileException {
    Place place = start;
    try {
      for (Map.Entry<String, Entry> entry : entries.entrySet()) {
        place = entry.getValue().place();
        owner.setFromData(
            owner.table().require(entry.getKey(), otherKeys), entry.getValue().data());
      }
      place = start;
      owner.table().requireComplete(entries.keySet());
    } catch (BadValueException e) {
      String whose = owner instanceof Node node ? "in a " + node.type() + ", " : "";
      throw in.error(place, whose + e.getMessage());
    }
  }

  private <T> T at(Place place, String prefix, Supplier<T> parse) throws BadFileException {
    try {
      return parse.get();
    } catch (BadValueException e) {
      throw in.error(place, prefix + e.getMessage());
    }
  }
}
