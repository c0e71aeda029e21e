package batchscope.scenes.edit.structure;

import static java.util.Objects.requireNonNull;

import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.map.MapClass;
import batchscope.scenes.edit.Edit;
import batchscope.scenes.edit.RefusedEditException;
import batchscope.scenes.edit.Selections;
import batchscope.scenes.edit.transform.TransformEdits;
import batchscope.scenes.file.Limits;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.node.TileMap;
import batchscope.scenes.node.studio.ProjectNode;
import batchscope.scenes.property.Property;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.tree.timeline.Track;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * The edits of the tree of a scene that is kept in {@code file}. Those that would leave something
 * which cannot be saved and opened again throw a {@link RefusedEditException}.
 */
public record StructureEdits(Scene scene, Path file, FormatRules rules) {
  /** What the engine gives every node that it reads from Studio's files. */
  private static final Map<Property<?>, Object> FIXED_IN_STUDIO =
      Map.of(
          Node.CASCADE_COLOR,
          true,
          Node.CASCADE_OPACITY,
          true,
          TileMap.MAP_CLASS,
          MapClass.CLASSIC.name());

  public SceneFormat format() {
    return SceneFormat.of(file).orElse(SceneFormat.SCENE_JSON);
  }

  /** Why nodes of the type cannot be added, if they cannot. */
  public Optional<String> whyNot(NodeType type) {
    return rules.whyNot(type);
  }

  /**
   * Refuses a scene as the file of a ProjectNode, if this one could then not be opened again or
   * published.
   */
  public void requireNestable(Node holder, String reference) {
    requireInResources(reference);
    Node probe = new ProjectNode();
    probe.set(ProjectNode.FILE, reference);
    new NestingCheck(scene.assets(), file)
        .require(List.of(probe), InsertionPoint.after(holder).parent());
  }

  /**
   * A nested scene's paths start at the outer scene's resource folder, so one from elsewhere would
   * lack its assets, or show other files of their names. One that the scene has already may stay.
   */
  private void requireInResources(String reference) {
    AssetFile nested =
        reference.isEmpty() ? null : scene.assets().find(reference, ProblemReporter.SILENT);
    if (nested != null
        && !nested.path().startsWith(scene.assets().root())
        && scene
            .root()
            .subtree()
            .noneMatch(
                node ->
                    node instanceof ProjectNode
                        && node.stored(ProjectNode.FILE).equals(reference))) {
      throw new RefusedEditException(
          nested.path().getFileName()
              + " is outside this scene's resource folder, so the game could not load it. Open it and use Save As to bring it into this project, with its assets. Then nest that copy.");
    }
  }

  /** Adds nodes that are in no tree, under names that no other node has. */
  public Edit add(List<Node> nodes, InsertionPoint place) {
    List<Node> all = nodes.stream().flatMap(Node::subtree).toList();
    for (Node node : all) {
      Optional<String> reason = whyNot(node.type());
      if (reason.isPresent()) {
        throw new RefusedEditException(reason.get());
      }
      if (node instanceof ProjectNode) {
        requireInResources(node.stored(ProjectNode.FILE));
      }
    }
    if (scene.root().subtree().count() + all.size() > Limits.NODES) {
      throw new RefusedEditException("A scene can hold only " + Limits.NODES + " nodes.");
    }
    new NestingCheck(scene.assets(), file).require(nodes, place.parent());
    SceneFormat format = format();
    all.forEach(node -> conform(node, format));
    UniqueNames names = UniqueNames.in(scene);
    List<Edit> edits = new ArrayList<>();
    for (Node node : nodes) {
      node.set(Node.NAME, names.claim(node.name()));
      edits.add(Edit.insert(place.parent(), place.index() + edits.size(), node));
    }
    return Edit.all(edits);
  }

  /**
   * Gives a node that is in no tree the values that it would have after a save, and returns the
   * properties whose values are lost by that. Its size stays for a missing picture's sake.
   */
  List<Property<?>> conform(Node node, SceneFormat format) {
    List<Property<?>> lost = new ArrayList<>();

    for (Property<?> property : node.table().properties()) {
      if (format.isStudio() && FIXED_IN_STUDIO.containsKey(property)) {
        node.setFromData(property, FIXED_IN_STUDIO.get(property));
      } else if (property != Node.SIZE
          && !node.isDefault(property)
          && rules.whyNot(node, property).isPresent()) {
        reset(node, property);
        lost.add(property);
      }
    }
    return lost;
  }

  private static <T> void reset(Node node, Property<T> property) {
    node.set(property, node.table().defaultOf(property));
  }

  /** Puts copies after the nodes, each under the same parent, and hands them to {@code made}. */
  public Edit duplicate(List<Node> selection, Consumer<Node> made) {
    Map<Node, List<Node>> families = new LinkedHashMap<>();
    for (Node node : Selections.topmost(selection)) {
      families.computeIfAbsent(requireNonNull(node.parent()), key -> new ArrayList<>()).add(node);
    }
    List<Edit> edits = new ArrayList<>();
    for (List<Node> siblings : families.values()) {
      Paste copies = new Paste(ClipboardNodes.of(scene, siblings), this);
      copies.nodes().forEach(made);
      edits.add(() -> copies.at(InsertionPoint.after(siblings.get(siblings.size() - 1))).apply());
    }
    return Edit.all(edits);
  }

  /** Deletes nodes with their key frames. */
  public Edit delete(List<Node> selection) {
    List<Node> nodes = Selections.topmost(selection);
    requireStencils(nodes);
    Set<Long> gone = idsIn(nodes);
    Timeline timeline = scene.get(Scene.TIMELINE);
    List<Track<?>> kept =
        timeline.tracks().stream().filter(track -> !gone.contains(track.node())).toList();
    List<Edit> edits = new ArrayList<>(nodes.stream().map(Edit::remove).toList());
    edits.add(Edit.set(scene, Scene.TIMELINE, timeline.withTracks(kept)));
    return Edit.all(edits);
  }

  static Set<Long> idsIn(List<Node> nodes) {
    return nodes.stream().flatMap(Node::subtree).map(Node::id).collect(Collectors.toSet());
  }

  /** Reorders or reparents nodes, which stay where they are on screen. */
  public Edit move(List<Node> selection, InsertionPoint place) {
    List<Node> nodes = Selections.topmost(selection);
    Set<Node> moving = Set.copyOf(nodes);
    Node parent = place.parent();
    if (moving.contains(parent) || Selections.ancestors(parent).anyMatch(moving::contains)) {
      throw new RefusedEditException("A node cannot be moved into itself.");
    }
    List<Node> strangers = nodes.stream().filter(node -> !parent.equals(node.parent())).toList();
    requireStencils(strangers);
    new NestingCheck(scene.assets(), file).require(strangers, parent);

    List<Node> children = parent.children();
    List<Node> order = new ArrayList<>(children.subList(0, place.index()));
    order.removeIf(moving::contains);
    order.addAll(nodes);
    children.stream()
        .skip(place.index())
        .filter(node -> !moving.contains(node))
        .forEach(order::add);
    if (order.equals(children)) {
      return Edit.NONE;
    }
    List<Edit> edits = new ArrayList<>();
    strangers.forEach(node -> edits.add(TransformEdits.reparent(node, parent, children.size())));
    edits.add(Edit.arrange(parent, order));
    return () -> scene.inStoredPose(Edit.all(edits)::apply);
  }

  /** Otherwise the next child would silently stop being drawn, and clip the rest. */
  private static void requireStencils(List<Node> leaving) {
    Set<Node> all = Set.copyOf(leaving);
    for (Node node : leaving) {
      Node parent = requireNonNull(node.parent());
      String role = parent.type().firstChildRole();
      if (role != null
          && parent.children().get(0).equals(node)
          && !all.containsAll(parent.children())) {
        throw new RefusedEditException(
            "%s is the %s of %s. Move another node above it first."
                .formatted(node.source().label(), role, parent.source().label()));
      }
    }
  }
}
