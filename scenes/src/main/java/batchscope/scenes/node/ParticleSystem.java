package batchscope.scenes.node;

import batchscope.renderer.command.QuadCommand;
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
import batchscope.scenes.asset.particle.Particle;
import batchscope.scenes.asset.particle.ParticleEffect;
import batchscope.scenes.asset.particle.ParticleFiles;
import batchscope.scenes.asset.particle.ParticleSimulation;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.SelfAnimating;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** A Particle Designer effect: one QuadCommand while any particle is alive. It is never culled. */
public class ParticleSystem extends Node implements SelfAnimating {
  public static final Property<String> FILE =
      Property.of("file", ValueTypes.file(AssetKind.PARTICLES), "", "A Particle Designer file.")
          .required();
  public static final Property<Integer> SEED =
      Property.of("seed", ValueTypes.WHOLE, 0, "Picks the particles' random values.");
  public static final Property<Float> PREWARM =
      Property.of(
          "prewarm", ValueTypes.LENGTH, 0f, "Seconds that it has already played at time 0.");

  public static final NodeType TYPE =
      new NodeType(
          "ParticleSystem",
          ParticleSystem::new,
          Node.TYPE.table().with(FILE, SEED, PREWARM, MaterialProperties.BLEND));

  private static final Assets.Loader<Loaded> EFFECT = ParticleSystem::load;

  /** All nodes that play one file share its embedded texture, and so can merge. */
  private record Loaded(ParticleEffect effect, AssetFile file, @Nullable Texture embedded) {}

  private @Nullable ParticleSimulation simulation;
  private @Nullable Emitter emitter;

  @Override
  public NodeType type() {
    return TYPE;
  }

  @Override
  public float seconds() {
    content();
    return emitter == null ? 0 : emitter.seconds();
  }

  @Override
  public DoubleStream keyTimes() {
    content();
    return emitter == null
        ? DoubleStream.empty()
        : DoubleStream.of(emitter.fullestAt() - get(PREWARM));
  }

  @Override
  protected boolean usesGlobalZ() {
    return true;
  }

  @Override
  protected void build(BuildContext out) {
    Loaded loaded = get(FILE).isEmpty() ? null : out.assets().load(EFFECT, get(FILE), out);
    emitter = loaded == null ? null : loaded.effect().emitter();
    if (loaded == null) {
      return;
    }
    TextureRegion image = image(loaded, out);
    if (image.alphaTexture() != null) {
      out.report(
          Severity.WARNING,
          "ignored-alpha-image",
          "Particles never read the @alpha partner of %s, so they are drawn as full squares. Use a PNG."
              .formatted(image.texture().key()));
    }
    List<Particle> particles =
        simulation(loaded.effect().emitter()).at(get(PREWARM) + out.view().seconds());
    if (particles.isEmpty()) {
      return;
    }
    // Unlike a Sprite, it adapts to its texture only under this one blend.
    BlendFunc blend = MaterialProperties.blend(this).orElse(loaded.effect().blend());
    boolean followsTexture = blend.equals(BlendFunc.ALPHA_PREMULTIPLIED);
    Material material =
        new Material(
            Programs.SPRITE.sharedState(),
            image.texture(),
            followsTexture ? image.defaultBlend() : blend);
    out.issue(
        new QuadCommand(
            out.source(),
            out.order(),
            out.images().intern(material),
            Particle.quads(particles, followsTexture && image.premultiplied())));
  }

  /** Kept between builds, so that playing forward costs one step a frame. */
  private ParticleSimulation simulation(Emitter emitter) {
    if (simulation == null || !simulation.plays(emitter, get(SEED))) {
      simulation = new ParticleSimulation(emitter, get(SEED));
    }
    return simulation;
  }

  /** The image file if it loads, or else the embedded image. Having only one of them is normal. */
  private static TextureRegion image(Loaded loaded, BuildContext out) {
    ParticleEffect effect = loaded.effect();
    String reference = loaded.file().sibling(effect.textureFile());
    boolean isNamed = !effect.textureFile().isEmpty();
    if (isNamed
        && out.images().image(reference, ProblemReporter.SILENT).texture().origin()
            == Texture.Origin.FILE) {
      return out.images().image(reference, out);
    }
    if (loaded.embedded() != null) {
      return TextureRegion.whole(loaded.embedded(), null);
    }
    if (effect.embeddedFault() != null) {
      out.report(
          Severity.ERROR,
          Assets.UNREADABLE_FILE,
          "The texture embedded in %s cannot be read: %s. Export the effect again."
              .formatted(loaded.file().key(), effect.embeddedFault()));
    } else if (!isNamed) {
      out.report(
          Severity.ERROR,
          Problem.MISSING_FILE,
          loaded.file().key() + " neither names nor embeds a texture. Set its textureFileName.");
    }
    return isNamed
        ? out.images().image(reference, out)
        : out.images().placeholder(loaded.file().key());
  }

  private static Loaded load(AssetFile file, Assets assets, ProblemReporter reporter)
      throws BadFileException {
    ParticleEffect effect = ParticleFiles.read(file.path());
    effect.oddities().forEach(oddity -> reporter.reportOddValue(file.portableName(), oddity));
    Image image = effect.embeddedImage();
    Texture embedded =
        image == null
            ? null
            : Texture.generated("embedded in " + file.key(), image.pixels(), image.premultiplied())
                .withBitsPerPixel(image.bitsPerPixel());
    return new Loaded(effect, file, embedded);
  }
}
