package batchscope.scenes.asset.armature;

import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.value.Vec2;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the {@code .ExportJson} of Cocos Studio's animation editor, in all its versions. */
public final class ArmatureReader {
  /** The key by which such a file is known. */
  public static final String ARMATURES = "armature_data";

  private static final int NESTED_DISPLAY = 1;
  private static final int EFFECT_DISPLAY = 2;

  private final float contentScale;
  private final Map<String, Vec2> pivots = new HashMap<>();
  private final Map<String, JsonFields> animations;
  private final Set<String> faults = new LinkedHashSet<>();

  private ArmatureReader(JsonFields root) {
    contentScale = root.number("content_scale", 1);
    animations = byName(root.objects("animation_data"));
    byName(root.objects("texture_data"))
        .forEach(
            (name, image) ->
                pivots.put(name, new Vec2(image.number("pX", 0), image.number("pY", 0))));
  }

  public static ArmatureFile read(Path file, JsonFields root) throws BadFileException {
    if (!root.has(ARMATURES)) {
      throw new BadFileException(
          file,
          root.has("widgetTree")
              ? "it is a layout from Cocos Studio 1.x's UI editor, not an armature. Import its"
                  + " project into Cocos Studio 2, and open the .csd"
              : "it is not a Cocos Studio armature: it has no " + ARMATURES);
    }
    ArmatureReader reader = new ArmatureReader(root);
    Map<String, Rig> rigs = new LinkedHashMap<>();
    byName(root.objects(ARMATURES)).forEach((name, data) -> rigs.put(name, reader.rig(data)));
    rigs.values().forEach(rig -> reader.checkDisplays(rig, rigs.keySet()));
    if (!root.mistypedKeys().isEmpty()) {
      reader.faults.add(
          "values of "
              + String.join(", ", root.mistypedKeys())
              + " have the wrong type, and are ignored here");
    }
    List<String> sheets =
        root.list("config_file_path", String.class).stream()
            .filter(path -> !path.isEmpty())
            .map(path -> new AssetPath(path).withExtension(".plist").text())
            .toList();
    return new ArmatureFile(
        rigs, ArmatureCounts.ofAll(file, rigs), sheets, List.copyOf(reader.faults));
  }

  /** Of two with one name, the later one stays. */
  static Map<String, JsonFields> byName(List<JsonFields> objects) {
    Map<String, JsonFields> named = new LinkedHashMap<>();
    objects.forEach(object -> named.put(object.text("name"), object));
    return named;
  }

  private Rig rig(JsonFields data) {
    String name = data.text("name");
    MovementReader keys = new MovementReader(data.number("version", 0.1f), contentScale, faults);
    JsonFields animation = animations.get(name);
    List<Movement> movements =
        animation == null
            ? List.of()
            : byName(animation.objects("mov_data")).values().stream().map(keys::movement).toList();

    Map<String, Integer> indices = new HashMap<>();
    List<Rig.Bone> bones = new ArrayList<>();
    for (JsonFields bone : parentsFirst(byName(data.objects("bone_data")))) {
      String parent = bone.text("parent");
      if (!parent.isEmpty() && !indices.containsKey(parent)) {
        faults.add("the bone %s cannot hang from %s".formatted(bone.text("name"), parent));
      }
      bones.add(bone(bone, parent.isEmpty() ? -1 : indices.getOrDefault(parent, -1), keys));
      indices.put(bone.text("name"), bones.size() - 1);
    }
    if (movements.isEmpty() && !bones.isEmpty()) {
      faults.add("the armature " + name + " has no animation");
    }
    return new Rig(name, List.copyOf(bones), movements);
  }

  /**
   * The engine makes bones in the order of a hash table, which differs between platforms. Most
   * tables hand back the latest entry first, so that is the order here.
   */
  private static List<JsonFields> parentsFirst(Map<String, JsonFields> bones) {
    List<String> names = new ArrayList<>(bones.keySet());
    Collections.reverse(names);
    List<JsonFields> ordered = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (String name : names) {
      Deque<JsonFields> line = new ArrayDeque<>();
      for (JsonFields bone = bones.get(name);
          bone != null && seen.add(bone.text("name"));
          bone = bones.get(bone.text("parent"))) {
        line.push(bone);
      }
      ordered.addAll(line);
    }
    return ordered;
  }

  private Rig.Bone bone(JsonFields data, int parent, MovementReader keys) {
    BonePose pose = keys.pose(data, 0);
    int z = data.whole("z", 0);
    boolean relative = keys.areRelative();
    // Where the keys are absolute, the bone's own pose places its skins.
    List<BoneDisplay> displays =
        data.objects("display_data").stream()
            .map(display -> display(display, relative ? skinPose(display, keys) : pose))
            .toList();
    return new Rig.Bone(
        data.text("name"),
        parent,
        relative ? pose : BonePose.NEUTRAL,
        relative ? z : 0,
        z,
        displays);
  }

  /** The engine takes a skin's missing angle for one radian. */
  private static BonePose skinPose(JsonFields display, MovementReader keys) {
    List<JsonFields> skins = display.objects("skin_data");
    return skins.isEmpty() ? BonePose.NEUTRAL : keys.pose(skins.get(0), 1);
  }

  private BoneDisplay display(JsonFields data, BonePose skinPose) {
    String name = data.text("name");
    return switch (data.whole("displayType", 0)) {
      case NESTED_DISPLAY -> new BoneDisplay.Nested(name);
      case EFFECT_DISPLAY -> new BoneDisplay.Effect(data.text("plist"));
      default -> {
        String stem = name.replaceFirst("\\.[^.]*$", "");
        yield new BoneDisplay.Skin(stem.isEmpty() ? "" : stem + ".png", pivots.get(stem), skinPose);
      }
    };
  }

  private void checkDisplays(Rig rig, Set<String> rigNames) {
    rig.displays(BoneDisplay.Nested.class)
        .filter(nested -> !nested.rig().isEmpty() && !rigNames.contains(nested.rig()))
        .forEach(nested -> faults.add("the nested armature " + nested.rig() + " is not in it"));
    Map<String, Integer> displays = new HashMap<>();
    rig.bones().forEach(bone -> displays.put(bone.name(), bone.displays().size()));
    for (Movement movement : rig.movements()) {
      movement
          .tracks()
          .forEach(
              (bone, track) -> {
                int count = displays.getOrDefault(bone, Integer.MAX_VALUE);
                if (track.keys().stream().anyMatch(key -> key.display() >= count)) {
                  faults.add(
                      "the animation %s gives the bone %s a display that it lacks"
                          .formatted(movement.name(), bone));
                }
              });
    }
  }
}
