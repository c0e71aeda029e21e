package batchscope.scenes.edit.structure;

import static java.util.Objects.requireNonNull;

import batchscope.scenes.asset.Picture;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.atlas.Atlas;
import batchscope.scenes.edit.Edit;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.node.MaterialProperties;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.Struct;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.Keyframe;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.tree.timeline.Track;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** New nodes made from copied ones, fitted to the scene that they go into. */
public final class Paste {
  private final Scene source;
  private final StructureEdits target;
  private final SceneFormat format;
  private final List<Node> nodes;
  private final Map<Long, Node> byOldId = new HashMap<>();
  private final Map<String, Struct> programs;
  private final Map<String, String> programNames = new HashMap<>();
  private final Set<String> leftOut = new TreeSet<>();

  public Paste(ClipboardNodes clipboardNodes, StructureEdits target) {
    this.target = target;
    format = target.format();
    source = clipboardNodes.scene();
    programs = new LinkedHashMap<>(target.scene().get(Scene.PROGRAMS));
    nodes = source.root().children().stream().map(ClipboardNodes::copy).toList();
    nodes.stream().flatMap(Node::subtree).forEach(this::fit);
  }

  public List<Node> nodes() {
    return nodes;
  }

  /** The keys of the properties that were reset, since the target's format cannot hold them. */
  public List<String> leftOut() {
    return List.copyOf(leftOut);
  }

  public Edit at(InsertionPoint place) {
    Scene scene = target.scene();
    // The tracks need the IDs, which the nodes get as they enter the scene.
    Edit addTracks = () -> Edit.set(scene, Scene.TIMELINE, timeline()).apply();
    return Edit.all(
        List.of(Edit.set(scene, Scene.PROGRAMS, programs), target.add(nodes, place), addTracks));
  }

  private void fit(Node node) {
    byOldId.put(node.id(), node);
    node.setId(0);
    target.conform(node, format).forEach(property -> leftOut.add(property.key()));
    node.table().properties().forEach(property -> pin(node, property));
    if (node instanceof Sprite) {
      pinned(Picture.storedIn(node)).spread(node::set);
    }
    String program = node.stored(MaterialProperties.PROGRAM);
    if (source.get(Scene.PROGRAMS).containsKey(program)) {
      node.set(
          MaterialProperties.PROGRAM, programNames.computeIfAbsent(program, this::adoptProgram));
    }
  }

  @SuppressWarnings("unchecked") // The value has just been seen to be a Picture.
  private <T> void pin(Node node, Property<T> property) {
    if (node.stored(property) instanceof Picture picture) {
      node.set(property, (T) pinned(picture));
    }
  }

  /** The program's name in the target, where another program may have that name already. */
  private String adoptProgram(String name) {
    Struct files = requireNonNull(source.get(Scene.PROGRAMS).get(name));
    for (Map.Entry<String, Struct> known : programs.entrySet()) {
      if (known.getValue().equals(files) && known.getKey().startsWith(name)) {
        return known.getKey();
      }
    }
    String free = new UniqueNames(programs.keySet()).claim(name);
    programs.put(free, files);
    return free;
  }

  /** Names the frame's atlas, unless the target would find the frame in that one anyway. */
  private Picture pinned(Picture picture) {
    if (picture.frame().isEmpty() || !picture.atlas().isEmpty()) {
      return picture;
    }
    String atlas = atlasWith(picture.frame(), source);
    return atlas.equals(atlasWith(picture.frame(), target.scene()))
        ? picture
        : new Picture(picture.image(), picture.sheet(), picture.frame(), atlas);
  }

  private static String atlasWith(String frame, Scene scene) {
    for (String reference : scene.get(Scene.ATLASES)) {
      Atlas atlas = scene.assets().images().atlas(reference, ProblemReporter.SILENT);
      if (atlas != null && atlas.frames().containsKey(frame)) {
        return reference;
      }
    }
    return "";
  }

  private Timeline timeline() {
    Timeline own = target.scene().get(Scene.TIMELINE);
    Timeline copied = source.get(Scene.TIMELINE);
    List<Track<?>> tracks = new ArrayList<>(own.tracks());
    for (Track<?> track : copied.tracks()) {
      Node node = byOldId.get(track.node());
      if (node != null) {
        tracks.add(
            forNode(track.of(Channel.PICTURE).<Track<?>>map(this::pinned).orElse(track), node));
      }
    }
    int duration = Math.max(own.duration(), copied.tracks().isEmpty() ? 0 : copied.duration());
    return new Timeline(duration, own.speed(), own.animations(), tracks);
  }

  private Track<Picture> pinned(Track<Picture> track) {
    List<Keyframe<Picture>> keys =
        track.keys().stream().map(key -> key.withValue(pinned(key.value()))).toList();
    return new Track<>(track.node(), track.channel(), keys);
  }

  private static <T> Track<T> forNode(Track<T> track, Node node) {
    return new Track<>(node.id(), track.channel(), track.keys());
  }
}
