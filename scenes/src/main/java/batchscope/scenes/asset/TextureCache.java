package batchscope.scenes.asset;

import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Texture;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.asset.atlas.Atlas;
import batchscope.scenes.asset.atlas.AtlasFiles;
import batchscope.scenes.asset.atlas.AtlasFrame;
import batchscope.scenes.asset.image.Image;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.asset.image.PixelFormat;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A scene's textures and atlas frames. What is missing gets a placeholder and a problem. */
public final class TextureCache {
  /** What the engine gives a Sprite that has no image. */
  public static final Texture WHITE = Texture.whiteStandIn(false);

  /** The engine looks for an ETC1 image's alpha under the image's name and this. */
  public static final String ALPHA_PARTNER_SUFFIX = "@alpha";

  private static final int GEOMETRY_KEPT = 1024;
  private static final int PLACEHOLDER_SIDE = 64;
  private static final String MISSING = "missing ";
  private static final Assets.Loader<TextureRegion> IMAGE = TextureCache::loadImage;
  public static final Assets.Loader<Atlas> ATLAS = TextureCache::loadAtlas;

  private record Placeholder(String name) {}

  private record Reduced(Texture texture, PixelFormat format) {}

  private final Assets assets;
  private final Map<Object, Triangles> geometry = new HashMap<>();
  private final Map<Texture, Texture> resampled = new HashMap<>();
  private final Map<Texture, PixelFormat> reductions = new HashMap<>();

  TextureCache(Assets assets) {
    this.assets = assets;
  }

  /** An image's place on the sheet that it is marked for, or else the loose image. */
  TextureRegion markedImage(String image, String sheet, ProblemReporter reporter) {
    TextureRegion loose = image(image, reporter);
    AssetFile file = assets.find(image, ProblemReporter.SILENT);
    if (file == null || assets.load(IMAGE, image, ProblemReporter.SILENT) == null) {
      return loose;
    }
    return Objects.requireNonNullElse(
        MarkedSheet.named(sheet, assets).region(file, reporter), loose);
  }

  /** The whole of an image file. */
  public TextureRegion image(String reference, ProblemReporter reporter) {
    TextureRegion region = stored(reference, reporter);
    if (region == null) {
      return placeholder(reference);
    }
    Texture changed = resampled.get(region.texture());
    return changed == null ? region : TextureRegion.whole(changed, region.alphaTexture());
  }

  /**
   * An image as a tile map uses it. As in the engine, the texture is switched to the nearest texel
   * for every other node that shows it too.
   */
  public TextureRegion nearestImage(String reference, ProblemReporter reporter) {
    TextureRegion region = stored(reference, reporter);
    if (region != null && !resampled.containsKey(region.texture())) {
      resampled.put(region.texture(), region.texture().withSampling(Texture.Sampling.NEAREST));
      assets.nextGeneration();
    }
    return image(reference, ProblemReporter.SILENT);
  }

  /** The image in the format that it is kept in, which an atlas may have asked for. */
  private @Nullable TextureRegion stored(String reference, ProblemReporter reporter) {
    TextureRegion region = assets.load(IMAGE, reference, reporter);
    PixelFormat format = region == null ? null : reductions.get(region.texture());
    if (region == null || format == null) {
      return region;
    }
    Texture full = region.texture();
    return assets.shared(
        new Reduced(full, format),
        ProblemReporter.SILENT,
        unused -> {
          Pixels pixels = Objects.requireNonNull(full.pixels()).converted(format::reduce);
          Texture reduced = Texture.ofFile(full.key(), pixels, full.premultiplied());
          return TextureRegion.whole(reduced.withBitsPerPixel(format.bitsPerPixel()), null);
        });
  }

  /** As in the engine, there is one texture for a file, so this too holds for every node. */
  private void reduce(String reference, @Nullable PixelFormat format) {
    TextureRegion region =
        format == null ? null : assets.load(IMAGE, reference, ProblemReporter.SILENT);
    if (region != null
        && region.texture().bitsPerPixel() >= PixelFormat.RGB888.bitsPerPixel()
        && reductions.putIfAbsent(region.texture(), format) == null) {
      assets.nextGeneration();
    }
  }

  /** Undoes what tile maps and atlases did to textures, for when they may have left the scene. */
  public void resetSampling() {
    if (!resampled.isEmpty() || !reductions.isEmpty()) {
      resampled.clear();
      reductions.clear();
      assets.nextGeneration();
    }
  }

  public @Nullable Atlas atlas(String reference, ProblemReporter reporter) {
    return assets.load(ATLAS, reference, reporter);
  }

  /** A frame that the sheet has. */
  TextureRegion frame(AssetFile sheet, Atlas atlas, String name, ProblemReporter reporter) {
    AtlasFrame frame = Objects.requireNonNull(atlas.frames().get(name));
    Optional<TextureRegion> moved =
        MarkedSheet.holding(sheet, assets).flatMap(marked -> marked.frame(sheet, name, reporter));
    if (moved.isPresent()) {
      return moved.get();
    }
    reduce(sheet.sibling(frame.image()), atlas.pixelFormat());
    return image(sheet.sibling(frame.image()), reporter).showing(frame);
  }

  /** The one instance of an equal material, which keeps large scenes small. */
  public Material intern(Material material) {
    return material.state().isShared()
        ? assets.shared(material, ProblemReporter.SILENT, reporter -> material)
        : material;
  }

  /** The vertices last made for an equal key, if that was recently, or else new ones. */
  public Triangles recentGeometry(Object key, Supplier<Triangles> make) {
    if (geometry.size() > GEOMETRY_KEPT) {
      geometry.clear();
    }
    return geometry.computeIfAbsent(key, absent -> make.get());
  }

  public static boolean isPlaceholder(Texture texture) {
    return texture.origin() == Texture.Origin.GENERATED && texture.key().startsWith(MISSING);
  }

  /** A texture of its own for each image that cannot be shown, as it would be in the game. */
  public TextureRegion placeholder(String name) {
    return assets.shared(
        new Placeholder(name),
        ProblemReporter.SILENT,
        reporter -> {
          Pixels pixels = Image.placeholder(PLACEHOLDER_SIDE, PLACEHOLDER_SIDE);
          return TextureRegion.whole(
              Texture.generated(MISSING + new AssetPath(name).portable(), pixels, true), null);
        });
  }

  private static Atlas loadAtlas(AssetFile file, Assets assets, ProblemReporter reporter)
      throws BadFileException {
    Atlas atlas = AtlasFiles.read(file.path());
    reporter.reportMisreadings(file, atlas.misreadings());
    if (atlas.saysPremultiplied()
        && atlas.frames().values().stream()
            .anyMatch(frame -> new AssetPath(frame.image()).endsWith(".png"))) {
      String message =
          "%s was packed with premultiplied alpha, and the engine premultiplies a PNG again as it"
              + " loads, so all that is translucent comes out too dark. Pack it without premultiplying.";
      reporter.report(
          Severity.WARNING, Problem.PREMULTIPLIED_TWICE, message.formatted(file.portableName()));
    }
    return atlas;
  }

  private static TextureRegion loadImage(AssetFile file, Assets assets, ProblemReporter reporter)
      throws BadFileException {
    Image image = ImageFiles.open(file.path());
    if (image.unsupportedFormat() != null) {
      String message =
          "%s is compressed as %s, which Batchscope does not decode. The draws are right, but the"
              + " picture shows a placeholder. Use a PNG to see it.";
      reporter.report(
          Severity.WARNING,
          "unsupported-image",
          message.formatted(file.key(), image.unsupportedFormat()));
    }
    Texture texture =
        Texture.ofFile(
                assets.isSupplied(file) ? file.key() : file.portableName(),
                image.pixels(),
                image.premultiplied())
            .withBitsPerPixel(image.bitsPerPixel());
    String partner = file.key() + ALPHA_PARTNER_SUFFIX;
    boolean hasPartner = image.etc1() && assets.find(partner, ProblemReporter.SILENT) != null;
    return TextureRegion.whole(
        texture, hasPartner ? assets.images().image(partner, reporter).texture() : null);
  }
}
