package batchscope.scenes.asset.particle;

import batchscope.renderer.material.BlendFactor;
import batchscope.renderer.material.BlendFunc;
import batchscope.scenes.asset.image.Image;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.asset.particle.Emitter.Change;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.plist.Plist;
import batchscope.scenes.file.plist.PlistFiles;
import batchscope.scenes.file.plist.PlistPatch;
import batchscope.scenes.value.BlendFactors;
import batchscope.scenes.value.Vec2;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** Reads Particle Designer's property lists. */
public final class ParticleFiles {
  public static final int MAX_PARTICLES = 100_000;

  private static final String TEXTURE_FILE = "textureFileName";

  private final Plist keys;

  private ParticleFiles(Plist keys) {
    this.keys = keys;
  }

  public static ParticleEffect read(Path file) throws BadFileException {
    return read(file, PlistFiles.parse(file, Limits.read(file)));
  }

  static Emitter emitterOf(Plist keys) throws BadFileException {
    return new ParticleFiles(keys).emitter();
  }

  static ParticleEffect read(Path file, Plist keys) throws BadFileException {
    Emitter emitter = emitterOf(keys);
    String embedded = keys.string("textureImageData");
    Image image = null;
    String fault = null;
    try {
      image = embedded.isEmpty() ? null : ImageFiles.decode(file, base64(file, embedded));
    } catch (BadFileException e) {
      fault = e.reason();
    }
    BlendFunc blend = blendOf(keys);
    return new ParticleEffect(emitter, blend, textureName(keys), image, fault, keys.oddities());
  }

  static BlendFunc blendOf(Plist keys) throws BadFileException {
    BlendFunc usual = BlendFunc.ALPHA_PREMULTIPLIED;
    return new BlendFunc(
        factor(keys, "blendFuncSource", usual.source()),
        factor(keys, "blendFuncDestination", usual.destination()));
  }

  /** The engine looks beside the particle file, whatever folders the name has. */
  public static String textureName(Plist keys) throws BadFileException {
    return keys.string(TEXTURE_FILE).replaceFirst("(?s)^.*/", "");
  }

  /**
   * The file with only the name of a texture that it gives an absolute path for, which no game
   * could find.
   */
  public static byte[] withoutAuthorsFolders(Path file, byte[] bytes) throws BadFileException {
    AssetPath texture = new AssetPath(PlistFiles.parse(file, bytes).string(TEXTURE_FILE));
    return texture.isAbsolute()
        ? PlistPatch.apply(file, bytes, Map.of(TEXTURE_FILE, texture.fileName()))
        : bytes;
  }

  private static BlendFactor factor(Plist keys, String key, BlendFactor usual)
      throws BadFileException {
    return BlendFactors.read(
        keys.integer(key), usual, complaint -> keys.noteOddity(key, complaint));
  }

  private static byte[] base64(Path file, String text) throws BadFileException {
    try {
      return Base64.getMimeDecoder().decode(text);
    } catch (IllegalArgumentException e) {
      throw new BadFileException(file, "the image's Base64 text is damaged or cut short");
    }
  }

  private Emitter emitter() throws BadFileException {
    if (!keys.has("maxParticles")) {
      throw keys.error("maxParticles", "is missing, so this property list is not a particle file");
    }
    int maxParticles = keys.integer("maxParticles");
    if (maxParticles < 0 || maxParticles > MAX_PARTICLES) {
      throw keys.error("maxParticles", "is " + maxParticles + "; it must be 0 to " + MAX_PARTICLES);
    }
    List<Change> color = new ArrayList<>();
    for (String channel : List.of("Red", "Green", "Blue", "Alpha")) {
      color.add(
          new Change(
              spread("startColor" + channel, "startColorVariance" + channel),
              spread("finishColor" + channel, "finishColorVariance" + channel)));
    }
    return new Emitter(
        maxParticles,
        keys.number("duration"),
        spread("particleLifespan"),
        spread("angle"),
        new Change(spread("startParticleSize"), spread("finishParticleSize")),
        new Change(spread("rotationStart"), spread("rotationEnd")),
        List.copyOf(color),
        switch (keys.integer("emitterType")) {
          case 0 -> gravity();
          case 1 -> radius();
          default -> throw keys.error("emitterType", "must be 0 (gravity) or 1 (radius)");
        },
        keys.has("yCoordFlipped") ? keys.integer("yCoordFlipped") : 1);
  }

  private Emitter.Mode gravity() throws BadFileException {
    return new Emitter.Gravity(
        new Vec2(keys.number("sourcePositionVariancex"), keys.number("sourcePositionVariancey")),
        new Vec2(keys.number("gravityx"), keys.number("gravityy")),
        spread("speed"),
        spread("radialAcceleration", "radialAccelVariance"),
        spread("tangentialAcceleration", "tangentialAccelVariance"),
        keys.flag("rotationIsDir"));
  }

  private Emitter.Mode radius() throws BadFileException {
    return new Emitter.Radius(
        new Change(radiusSpread("maxRadius"), radiusSpread("minRadius")),
        radiusSpread("rotatePerSecond"));
  }

  /** The engine cuts these to whole numbers in files of Particle Designer 2, which have a name. */
  private RandomRange radiusSpread(String key) throws BadFileException {
    RandomRange spread = spread(key);
    return keys.string("configName").isEmpty()
        ? spread
        : new RandomRange(keys.integer(key), spread.variance());
  }

  private RandomRange spread(String key) throws BadFileException {
    return spread(key, key + "Variance");
  }

  private RandomRange spread(String key, String varianceKey) throws BadFileException {
    return new RandomRange(keys.number(key), keys.number(varianceKey));
  }
}
