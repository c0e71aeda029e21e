package batchscope.renderer.capture;

import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Texture;
import batchscope.renderer.material.TextureStorage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a game's textures, and the targets that it drew into. */
final class GameTextureReader {
  private static final int CUBE_FACES = 6;
  private static final int MOST_LEVELS = 15;

  /** {@code GL_CLAMP}, which the core profile lacks. */
  private static final int LEGACY_CLAMP = 0x2900;

  /** Where Cocos2d-x and Axmol cache the texture of a sprite with no image. */
  private static final Set<String> WHITE_KEYS = Set.of("cc_2x2_white_image", "white-texture");

  /**
   * A framebuffer.
   *
   * @param texture null for the window
   */
  record Target(
      @Nullable Texture texture, int width, int height, boolean hasDepth, boolean hasStencil) {}

  private record Resampled(Texture texture, Texture.Sampling sampling) {}

  private final CaptureLimits limits;
  private final List<Texture> textures = new ArrayList<>();
  private final List<Target> targets = new ArrayList<>();
  private final Map<Resampled, Texture> resampled = new HashMap<>();
  private TextureStorage window = TextureStorage.PLAIN;

  GameTextureReader(CaptureMap game, int width, int height, CaptureLimits limits)
      throws BadCaptureException {
    this.limits = limits;
    List<CaptureMap> stored = game.maps("textures");
    Map<Integer, Texture.Sampling> samplings = new HashMap<>();
    for (CaptureMap call : game.maps("calls")) {
      for (CaptureMap sampler : call.maps("samplers")) {
        if (sampler.has("texture")) {
          samplings.putIfAbsent(sampler.within("texture", stored.size()), sampling(sampler));
        }
      }
    }
    Map<Integer, CaptureMap> drawnInto = new HashMap<>();
    for (CaptureMap target : game.maps("targets")) {
      if (target.has("texture")) {
        drawnInto.putIfAbsent(target.within("texture", stored.size()), target);
      }
    }
    for (CaptureMap texture : stored) {
      int index = textures.size();
      textures.add(
          texture(texture, drawnInto.get(index))
              .withSampling(samplings.getOrDefault(index, Texture.Sampling.LINEAR))
              .withBitsPerPixel(texture.natural("bitsPerPixel")));
    }
    for (CaptureMap target : game.maps("targets")) {
      targets.add(target(target, width, height));
    }
  }

  private Texture texture(CaptureMap texture, @Nullable CaptureMap target)
      throws BadCaptureException {
    int width = texture.natural("width");
    int height = texture.natural("height");
    String key = texture.optionalText("key").replace('\\', '/');
    String name = (target == null ? "texture " : "render texture ") + texture.integer("name");
    CaptureLimits.checkSize(key.isEmpty() ? name : key, width, height);
    boolean premultiplied = texture.flag("premultiplied");
    if (WHITE_KEYS.contains(key) && target == null) {
      return Texture.whiteStandIn(premultiplied);
    }
    List<byte[]> levels = texture.list("levels", byte[].class);
    if (levels.isEmpty() || width == 0 || height == 0) {
      return target == null
          ? Texture.absent(key.isEmpty() ? name : key, width, height, premultiplied)
          : kept(name, width, height, target, null);
    }
    if (target != null && !texture.flag("cube")) {
      return kept(name, width, height, target, levels.get(0));
    }
    List<Pixels> images =
        texture.flag("cube") ? faces(width, height, levels.get(0)) : levels(width, height, levels);
    List<Pixels> others = images.subList(1, images.size());
    TextureStorage storage =
        new TextureStorage(
            TextureStorage.Format.RGBA8,
            null,
            texture.flag("cube") ? List.of() : others,
            texture.flag("cube") ? others : List.of());
    return (key.isEmpty()
            ? Texture.generated(name, images.get(0), premultiplied)
            : Texture.ofFile(key, images.get(0), premultiplied))
        .withStorage(storage);
  }

  private static List<Pixels> levels(int width, int height, List<byte[]> levels) {
    return IntStream.range(0, Math.min(levels.size(), MOST_LEVELS))
        .mapToObj(
            level ->
                new Pixels(
                    Math.max(1, width >> level), Math.max(1, height >> level), levels.get(level)))
        .toList();
  }

  private static List<Pixels> faces(int width, int height, byte[] all) {
    int face = all.length / CUBE_FACES;
    return IntStream.range(0, CUBE_FACES)
        .mapToObj(
            index ->
                new Pixels(
                    width, height, Arrays.copyOfRange(all, index * face, (index + 1) * face)))
        .toList();
  }

  private Texture kept(
      String name, int width, int height, CaptureMap target, byte @Nullable [] bottomUp)
      throws BadCaptureException {
    CaptureLimits.checkSize(name, width, height);
    Texture texture = Texture.renderTarget(name, width, height);
    limits.spend(texture.memoryBytes());
    Pixels contents =
        bottomUp == null
            ? Pixels.filled(width, height, 0)
            : new Pixels(width, height, bottomUp).flipped();
    return texture.withStorage(storage(target, contents));
  }

  private Target target(CaptureMap target, int windowWidth, int windowHeight)
      throws BadCaptureException {
    int[] bits = bits(target);
    byte[] pixels = target.has("pixels") ? target.bytes("pixels") : null;
    if (target.flag("window")) {
      window =
          storage(
              target,
              pixels == null ? null : new Pixels(windowWidth, windowHeight, pixels).flipped());
      return new Target(null, windowWidth, windowHeight, bits[4] > 0, bits[5] > 0);
    }
    Texture texture = target.has("texture") ? target.itemOf("texture", textures) : null;
    if (texture == null || texture.origin() != Texture.Origin.RENDER_TARGET) {
      texture =
          kept(
              "framebuffer " + targets.size(),
              Math.max(1, target.natural("width")),
              Math.max(1, target.natural("height")),
              target,
              pixels);
    }
    return new Target(texture, texture.width(), texture.height(), bits[4] > 0, bits[5] > 0);
  }

  /** Red, green, blue, alpha, depth and stencil. A target that nothing drew into states none. */
  private static int[] bits(CaptureMap target) throws BadCaptureException {
    return target.has("bits") ? target.integers("bits", 6) : new int[] {8, 8, 8, 8, 0, 0};
  }

  private static TextureStorage storage(CaptureMap target, @Nullable Pixels contents)
      throws BadCaptureException {
    int[] bits = bits(target);
    boolean hasAlpha = bits[3] > 0;
    TextureStorage.Format format =
        switch (bits[0]) {
          case 4 -> TextureStorage.Format.RGBA4;
          case 5 -> hasAlpha ? TextureStorage.Format.RGB5_A1 : TextureStorage.Format.RGB565;
          default -> hasAlpha ? TextureStorage.Format.RGBA8 : TextureStorage.Format.RGB8;
        };
    return new TextureStorage(format, contents, List.of(), List.of());
  }

  private static Texture.Sampling sampling(CaptureMap sampler) throws BadCaptureException {
    return new Texture.Sampling(
        sampler.constant("minFilter", Texture.Filter.values(), Texture.Filter::glValue),
        sampler.constant("magFilter", Texture.Filter.values(), Texture.Filter::glValue),
        wrap(sampler, "wrapS"),
        wrap(sampler, "wrapT"));
  }

  private static Texture.Wrap wrap(CaptureMap sampler, String key) throws BadCaptureException {
    return sampler.integer(key) == LEGACY_CLAMP
        ? Texture.Wrap.CLAMP_TO_EDGE
        : sampler.constant(key, Texture.Wrap.values(), Texture.Wrap::glValue);
  }

  /** The texture that a command or a sampler names, if it names one. */
  @Nullable Texture textureOf(CaptureMap user) throws BadCaptureException {
    return user.has("texture") ? user.itemOf("texture", textures) : null;
  }

  /** A game may change a texture's filters between two draws, which takes a copy here. */
  @Nullable Texture sampledBy(CaptureMap sampler) throws BadCaptureException {
    Texture texture = textureOf(sampler);
    if (texture == null
        || texture.pixels() == null
        || texture.sampling().equals(sampling(sampler))) {
      return texture;
    }
    return resampled.computeIfAbsent(
        new Resampled(texture, sampling(sampler)), copy -> texture.withSampling(copy.sampling));
  }

  Target targetOf(CaptureMap call) throws BadCaptureException {
    return call.itemOf("target", targets);
  }

  TextureStorage window() {
    return window;
  }
}
