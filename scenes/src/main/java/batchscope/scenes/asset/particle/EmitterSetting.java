package batchscope.scenes.asset.particle;

import batchscope.renderer.material.BlendFunc;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.plist.Plist;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.PropertyTable;
import batchscope.scenes.property.PropertyValues;
import batchscope.scenes.property.ValueType;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Vec2;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One property of a particle effect, and the keys of the file that hold it.
 *
 * @param group the heading that it is edited under
 * @param writer gives a value for each of the {@code keys}
 */
public record EmitterSetting<T>(
    String group,
    Property<T> property,
    List<String> keys,
    Reader<T> reader,
    Function<T, List<?>> writer) {
  /** Takes the property's value from a file. */
  public interface Reader<T> {
    T read(Plist file) throws BadFileException;
  }

  /** A mean as x, and as y the most that a particle differs from it. */
  public static final ValueType<Vec2> SPREAD =
      ValueTypes.VEC2.as(spread -> spread, spread -> spread);

  public static final String GRAVITY_MODE = "Gravity mode";
  public static final String RADIUS_MODE = "Radius mode";
  private static final String EMITTER = "Emitter";
  private static final String SIZE = "Size and spin";
  private static final String LOOK = "Look";

  public static final Property<String> MODE =
      Property.of(
          "mode",
          ValueTypes.choice(List.of("GRAVITY", "RADIUS"), name -> name),
          "GRAVITY",
          "Particles either fly and fall, or circle the emitter.");
  public static final Property<Integer> PARTICLES =
      Property.of(
          "particles",
          ValueTypes.whole(1, ParticleFiles.MAX_PARTICLES),
          1,
          "The most that are alive at once. So many are born in each lifespan.");
  public static final Property<Optional<Float>> DURATION =
      Property.of(
          "stopsAfter",
          ValueTypes.LENGTH.optional(),
          Optional.empty(),
          "The seconds of a burst. Without this it emits for ever.");
  public static final Property<BlendFunc> BLEND =
      Property.of(
          "blending",
          ValueTypes.BLEND,
          BlendFunc.ALPHA_PREMULTIPLIED,
          "Additive particles glow where they overlap.");

  /** It is no setting of {@link #ALL}, since the file names it by its place beside the effect. */
  public static final Property<String> TEXTURE =
      Property.of(
          "texture",
          ValueTypes.IMAGE,
          "",
          "Each particle's image. Saving copies it beside the effect, where the engine looks.");

  public static final List<EmitterSetting<?>> ALL =
      List.of(
          new EmitterSetting<>(
              EMITTER,
              MODE,
              List.of("emitterType"),
              file -> file.integer("emitterType") == 1 ? "RADIUS" : "GRAVITY",
              mode -> List.of(MODE.type().choices().indexOf(mode))),
          new EmitterSetting<>(
              EMITTER,
              PARTICLES,
              List.of("maxParticles"),
              file -> file.integer("maxParticles"),
              count -> List.of(count)),
          new EmitterSetting<>(
              EMITTER,
              DURATION,
              List.of("duration"),
              file -> Optional.of(file.number("duration")).filter(seconds -> seconds >= 0),
              seconds -> List.of(seconds.orElse(Emitter.FOREVER))),
          spread(
              EMITTER,
              "lifespan",
              "particleLifespan",
              "Seconds. With 0 ± some, all are born at once."),
          spread(EMITTER, "angle", "angle", "Degrees anticlockwise from the right."),
          new EmitterSetting<>(
              EMITTER,
              Property.of("reversed", ValueTypes.FLAG, false, "Turns the motion round."),
              List.of("yCoordFlipped"),
              file -> file.integer("yCoordFlipped") < 0,
              reversed -> List.of(reversed ? -1 : 1)),
          pair(
              EMITTER,
              "sourcePosition",
              "sourcePosition",
              "Where code that loads the file finds it. A scene places it itself."),
          pair(
              GRAVITY_MODE,
              "birthArea",
              "sourcePositionVariance",
              "How far from the emitter particles are born."),
          spread(GRAVITY_MODE, "launchSpeed", "speed", "Pixels a second."),
          pair(GRAVITY_MODE, "gravity", "gravity", "The pull on every particle."),
          numbers(
              GRAVITY_MODE,
              Property.of(
                  "outwardPull", SPREAD, Vec2.ZERO, "Radial acceleration, away from the emitter."),
              "radialAcceleration",
              "radialAccelVariance"),
          numbers(
              GRAVITY_MODE,
              Property.of(
                  "sidewaysPull",
                  SPREAD,
                  Vec2.ZERO,
                  "Tangential acceleration, around the emitter."),
              "tangentialAcceleration",
              "tangentialAccelVariance"),
          new EmitterSetting<>(
              GRAVITY_MODE,
              Property.of(
                  "facesDirection",
                  ValueTypes.FLAG,
                  false,
                  "A particle starts turned the way that it flies."),
              List.of("rotationIsDir"),
              file -> file.flag("rotationIsDir"),
              faces -> List.of(faces)),
          spread(RADIUS_MODE, "startRadius", "maxRadius", "Pixels from the emitter at birth."),
          spread(
              RADIUS_MODE,
              "endRadius",
              "minRadius",
              "Pixels from the emitter at death; -1 keeps the start."),
          spread(RADIUS_MODE, "orbitSpeed", "rotatePerSecond", "Degrees a second."),
          spread(SIZE, "startSize", "startParticleSize", "Pixels at birth."),
          spread(SIZE, "endSize", "finishParticleSize", "Pixels at death; -1 keeps the start."),
          spread(SIZE, "startSpin", "rotationStart", "Degrees clockwise at birth."),
          spread(SIZE, "endSpin", "rotationEnd", "Degrees clockwise at death."),
          color("startColor", "startColor", "The colour and alpha at birth."),
          color(
              "startColorRange", "startColorVariance", "How far each channel may differ at birth."),
          color("endColor", "finishColor", "The colour and alpha at death."),
          color(
              "endColorRange", "finishColorVariance", "How far each channel may differ at death."),
          new EmitterSetting<>(
              LOOK,
              BLEND,
              List.of("blendFuncSource", "blendFuncDestination"),
              ParticleFiles::blendOf,
              blend -> List.of(blend.source().glValue(), blend.destination().glValue())));

  private static EmitterSetting<Vec2> spread(
      String group, String name, String key, String description) {
    return numbers(group, Property.of(name, SPREAD, Vec2.ZERO, description), key, key + "Variance");
  }

  private static EmitterSetting<Vec2> pair(
      String group, String name, String key, String description) {
    return numbers(
        group, Property.of(name, ValueTypes.VEC2, Vec2.ZERO, description), key + "x", key + "y");
  }

  private static EmitterSetting<Vec2> numbers(
      String group, Property<Vec2> property, String first, String second) {
    return new EmitterSetting<>(
        group,
        property,
        List.of(first, second),
        file -> new Vec2(file.number(first), file.number(second)),
        both -> List.of(both.x(), both.y()));
  }

  private static EmitterSetting<Color> color(String name, String prefix, String description) {
    List<String> keys = Stream.of("Red", "Green", "Blue", "Alpha").map(prefix::concat).toList();
    Reader<Color> reader =
        file -> {
          int rgba = 0;
          for (String key : keys) {
            rgba = (rgba << 8) | Math.round(255 * Math.max(0, Math.min(1, file.number(key))));
          }
          return Color.of(rgba);
        };
    return new EmitterSetting<>(
        LOOK,
        Property.of(name, ValueTypes.COLOR_WITH_ALPHA, Color.TRANSPARENT, description),
        keys,
        reader,
        color ->
            Stream.of(color.red(), color.green(), color.blue(), color.alpha())
                .map(level -> level / 255f)
                .toList());
  }

  /** The table with this setting, whose default is the value in {@code file}. */
  PropertyTable addTo(PropertyTable table, Plist file) throws BadFileException {
    return table.with(property).withDefault(property, reader.read(file));
  }

  /** Tells the keys whose values differ from those of the property's default. */
  void listChanges(PropertyValues values, BiConsumer<String, Object> changes) {
    List<?> before = writer.apply(values.table().defaultOf(property));
    List<?> after = writer.apply(values.stored(property));
    for (int i = 0; i < keys.size(); i++) {
      if (!before.get(i).equals(after.get(i))) {
        changes.accept(keys.get(i), after.get(i));
      }
    }
  }
}
