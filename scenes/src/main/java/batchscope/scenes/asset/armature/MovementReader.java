package batchscope.scenes.asset.armature;

import batchscope.renderer.material.BlendFactor;
import batchscope.renderer.material.BlendFunc;
import batchscope.scenes.value.Color;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads an armature's animations, and brings those of older versions into the newest form. */
final class MovementReader {
  /** From this version on, keys have frame numbers and are added to their bone's own pose. */
  private static final float RELATIVE_KEYS = 0.3f;

  /** Before this version, angles lie within half a turn of zero. */
  private static final float UNWRAPPED_ANGLES = 1;

  /** The engine ignores the colours of earlier versions. */
  private static final float COLORS = 1.1f;

  private final float version;
  private final float contentScale;
  private final Set<String> faults;

  MovementReader(float version, float contentScale, Set<String> faults) {
    this.version = version;
    this.contentScale = contentScale;
    this.faults = faults;
  }

  boolean areRelative() {
    return version >= RELATIVE_KEYS;
  }

  BonePose pose(JsonFields data, float absentAngle) {
    return new BonePose(
        data.number("x", 0) * contentScale,
        data.number("y", 0) * contentScale,
        data.number("cX", 1),
        data.number("cY", 1),
        data.number("kX", absentAngle),
        data.number("kY", absentAngle));
  }

  Movement movement(JsonFields data) {
    Map<String, Movement.BoneTrack> tracks = new LinkedHashMap<>();
    ArmatureReader.byName(data.objects("mov_bone_data"))
        .forEach(
            (bone, track) -> {
              List<BoneKey> keys = keys(track.objects("frame_data"));
              if (!keys.isEmpty()) {
                tracks.put(bone, new Movement.BoneTrack(track.number("dl", 0), keys));
              }
            });
    int duration = data.whole("dr", 0);
    int length = data.whole("drTW", 0);
    return new Movement(
        data.text("name"),
        duration,
        Math.max(0, data.whole("to", 0)),
        length == 0 ? duration : length,
        data.number("sc", 1),
        data.whole("twE", BoneKey.LINEAR),
        tracks);
  }

  private List<BoneKey> keys(List<JsonFields> frames) {
    List<BoneKey> keys = new ArrayList<>();
    int end = 0;
    for (JsonFields frame : frames) {
      keys.add(key(frame, areRelative() ? frame.whole("fi", 0) : end));
      end += frame.whole("dr", 1);
    }
    if (!areRelative() && !keys.isEmpty()) {
      BoneKey last = keys.get(keys.size() - 1);
      keys.add(last.with(end, last.pose(), last.display()));
    }
    for (int i = keys.size() - 2; i >= 0 && version < UNWRAPPED_ANGLES; i--) {
      BoneKey key = keys.get(i);
      keys.set(
          i, key.with(key.frame(), key.pose().turnedNear(keys.get(i + 1).pose()), key.display()));
    }
    keys.sort(Comparator.comparingInt(BoneKey::frame));
    return List.copyOf(keys);
  }

  private BoneKey key(JsonFields data, int frame) {
    BlendFunc usual = BlendFunc.ALPHA_PREMULTIPLIED;
    return new BoneKey(
        frame,
        pose(data, 0),
        data.whole("z", 0),
        data.whole("dI", 0),
        version < COLORS ? null : data.object("color").map(MovementReader::color).orElse(null),
        new BlendFunc(
            factor(data, "bd_src", usual.source()), factor(data, "bd_dst", usual.destination())),
        data.flag("tweenFrame", true),
        data.whole("twE", BoneKey.LINEAR),
        data.list("twEP", Double.class));
  }

  private BlendFactor factor(JsonFields key, String name, BlendFactor usual) {
    int value = key.whole(name, usual.glValue());
    Optional<BlendFactor> factor = BlendFactor.ofGlValue(value);
    if (factor.isEmpty()) {
      faults.add("a key frame has the blend factor " + value + ", which OpenGL does not know");
    }
    return factor.orElse(usual);
  }

  private static Color color(JsonFields data) {
    return new Color(
        data.whole("r", 255) & 0xff,
        data.whole("g", 255) & 0xff,
        data.whole("b", 255) & 0xff,
        data.whole("a", 255) & 0xff);
  }
}
