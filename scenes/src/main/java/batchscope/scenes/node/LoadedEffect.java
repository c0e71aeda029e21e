package batchscope.scenes.node;

import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Texture;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.TextureRegion;
import batchscope.scenes.asset.image.Image;
import batchscope.scenes.asset.particle.Emitter;
import batchscope.scenes.asset.particle.ParticleEffect;
import batchscope.scenes.asset.particle.ParticleFiles;
import batchscope.scenes.file.BadFileException;
import org.jspecify.annotations.Nullable;

/** A particle file in a scene. All emitters of one share its embedded texture, and so can merge. */
public final class LoadedEffect {
  /**
   * How particles are drawn.
   *
   * @param premultiplies whether their colours are multiplied by their alpha
   */
  public record Look(Material material, boolean premultiplies) {}

  private static final Assets.Loader<LoadedEffect> LOADER =
      (file, assets, reporter) -> new LoadedEffect(file, reporter);

  private final AssetFile file;
  private final ParticleEffect effect;
  private final @Nullable Texture embedded;

  private LoadedEffect(AssetFile file, ProblemReporter reporter) throws BadFileException {
    this.file = file;
    effect = ParticleFiles.read(file.path());
    effect.oddities().forEach(oddity -> reporter.reportOddValue(file.portableName(), oddity));
    Image image = effect.embeddedImage();
    embedded =
        image == null
            ? null
            : Texture.generated("embedded in " + file.key(), image.pixels(), image.premultiplied())
                .withBitsPerPixel(image.bitsPerPixel());
  }

  /** Null after reporting that the file is missing or unreadable. */
  public static @Nullable LoadedEffect of(
      String reference, Assets assets, ProblemReporter reporter) {
    return assets.load(LOADER, reference, reporter);
  }

  public Emitter emitter() {
    return effect.emitter();
  }

  public BlendFunc blend() {
    return effect.blend();
  }

  public Look look(BlendFunc blend, Assets assets, ProblemReporter reporter) {
    return look(image(assets, reporter), blend, assets, reporter);
  }

  /** Unlike a Sprite, an emitter adapts to its texture only under one blend. */
  static Look look(TextureRegion image, BlendFunc blend, Assets assets, ProblemReporter reporter) {
    if (image.alphaTexture() != null) {
      reporter.report(
          Severity.WARNING,
          "ignored-alpha-image",
          "Particles never read the @alpha partner of %s, so they are drawn as full squares. Use a PNG."
              .formatted(image.texture().key()));
    }
    boolean followsTexture = blend.equals(BlendFunc.ALPHA_PREMULTIPLIED);
    Material material =
        new Material(
            Programs.SPRITE.sharedState(),
            image.texture(),
            followsTexture ? image.defaultBlend() : blend);
    return new Look(assets.images().intern(material), followsTexture && image.premultiplied());
  }

  /** The image file if it loads, or else the embedded image. Having only one of them is normal. */
  private TextureRegion image(Assets assets, ProblemReporter reporter) {
    String reference = file.sibling(effect.textureFile());
    boolean isNamed = !effect.textureFile().isEmpty();
    if (isNamed
        && assets.images().image(reference, ProblemReporter.SILENT).texture().origin()
            == Texture.Origin.FILE) {
      return assets.images().image(reference, reporter);
    }
    if (embedded != null) {
      return TextureRegion.whole(embedded, null);
    }
    if (effect.embeddedFault() != null) {
      reporter.report(
          Severity.ERROR,
          Problem.UNREADABLE_FILE,
          "The texture embedded in %s cannot be read: %s. Export the effect again."
              .formatted(file.key(), effect.embeddedFault()));
    } else if (!isNamed) {
      reporter.report(
          Severity.ERROR,
          Problem.MISSING_FILE,
          file.key() + " neither names nor embeds a texture. Set its textureFileName.");
    }
    return isNamed
        ? assets.images().image(reference, reporter)
        : assets.images().placeholder(file.key());
  }
}
