package batchscope.scenes.node;

import batchscope.renderer.command.QuadCommand;
import batchscope.renderer.material.BlendFunc;
import batchscope.scenes.asset.particle.EffectDraft;
import batchscope.scenes.asset.particle.Emitter;
import batchscope.scenes.asset.particle.EmitterSetting;
import batchscope.scenes.asset.particle.Particle;
import batchscope.scenes.asset.particle.ParticleSimulation;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.SelfAnimating;
import java.util.List;
import java.util.Optional;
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

  private @Nullable ParticleSimulation simulation;
  private @Nullable Emitter emitter;
  private @Nullable EffectDraft draft;

  /** Plays an effect as it is being edited, in place of its file. Call it after each edit. */
  public void tryOut(EffectDraft edited) {
    draft = edited;
    set(MaterialProperties.BLEND, Optional.of(edited.get(EmitterSetting.BLEND)));
    invalidate();
  }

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
    LoadedEffect effect =
        get(FILE).isEmpty() ? null : LoadedEffect.of(get(FILE), out.assets(), out);
    if (effect == null) {
      emitter = null;
      return;
    }
    Emitter playing = draft == null ? effect.emitter() : draft.emitter();
    emitter = playing;
    BlendFunc blend = MaterialProperties.blend(this).orElse(effect.blend());
    String tried = draft == null ? "" : draft.get(EmitterSetting.TEXTURE);
    LoadedEffect.Look look =
        tried.isEmpty()
            ? effect.look(blend, out.assets(), out)
            : LoadedEffect.look(out.images().image(tried, out), blend, out.assets(), out);
    List<Particle> particles = simulation(playing).at(get(PREWARM) + out.view().seconds());
    if (!particles.isEmpty()) {
      out.issue(
          new QuadCommand(
              out.source(),
              out.order(),
              look.material(),
              Particle.quads(particles, look.premultiplies())));
    }
  }

  /** Kept between builds, so that playing forward costs one step a frame. */
  private ParticleSimulation simulation(Emitter emitter) {
    if (simulation == null || !simulation.plays(emitter, get(SEED))) {
      simulation = new ParticleSimulation(emitter, get(SEED));
    }
    return simulation;
  }
}
