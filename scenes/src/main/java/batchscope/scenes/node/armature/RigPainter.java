package batchscope.scenes.node.armature;

import batchscope.renderer.command.Order;
import batchscope.renderer.command.QuadCommand;
import batchscope.renderer.command.Source;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.TextureRegion;
import batchscope.scenes.asset.armature.BoneDisplay;
import batchscope.scenes.asset.armature.BonePose;
import batchscope.scenes.asset.particle.Emitter;
import batchscope.scenes.asset.particle.Particle;
import batchscope.scenes.asset.particle.ParticleSimulation;
import batchscope.scenes.node.LoadedEffect;
import batchscope.scenes.node.SpriteShape;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.joml.Matrix3x2f;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Turns what an armature's bones show into commands. None of them is ever culled. */
final class RigPainter {
  /**
   * The command of one bone.
   *
   * @param z that of the outermost armature's bone, among whose siblings the node's children sort
   * @param place an emitter's matrix; a skin has none, since its vertices are already in place
   */
  record BoneCommand(int z, QuadCommand command, @Nullable Matrix4x3fc place) {}

  /** The engine gives displays no global Z, whatever that of their armature. */
  private static final Order ORDER = Order.of(0);

  private final RigArt art;

  /** Kept between frames, so that playing forward costs one step each. */
  private final Map<LiveBone, ParticleSimulation> simulations = new WeakHashMap<>();

  RigPainter(RigArt art) {
    this.art = art;
  }

  List<BoneCommand> paint(LiveRig rig, Source node, Color color) {
    List<BoneCommand> commands = new ArrayList<>();
    rig.inDrawingOrder().forEach(bone -> paint(bone, bone.z(), node, color, commands));
    return commands;
  }

  private void paint(LiveBone bone, int z, Source owner, Color inherited, List<BoneCommand> out) {
    String prefix = owner.name().isEmpty() ? "" : owner.name() + "/";
    Source source = new Source(owner.id(), prefix + bone.data().name());
    Color color = inherited.times(bone.tint());
    LiveRig nested = bone.nested();
    if (nested != null) {
      nested.inDrawingOrder().forEach(inner -> paint(inner, z, source, color, out));
    } else if (bone.display() instanceof BoneDisplay.Skin skin) {
      TextureRegion region = art.region(skin, ProblemReporter.SILENT);
      if (region != null) {
        Triangles quad = quad(region, RigArt.matrixOf(skin, region, bone), color);
        QuadCommand command = new QuadCommand(source, ORDER, material(region, bone), quad);
        out.add(new BoneCommand(z, command, null));
      }
    } else if (bone.display() instanceof BoneDisplay.Effect display) {
      LoadedEffect effect = art.effect(display.file(), ProblemReporter.SILENT);
      if (effect != null) {
        paintParticles(effect, bone, z, source, out);
      }
    }
  }

  /** The usual blend stands for whichever suits the texture. */
  private Material material(TextureRegion region, LiveBone bone) {
    boolean usual = bone.blend().equals(BlendFunc.ALPHA_PREMULTIPLIED);
    Material material =
        new Material(
            region.defaultProgram().sharedState(),
            region.texture(),
            region.alphaTexture(),
            usual ? region.defaultBlend() : bone.blend());
    return art.scene().assets().images().intern(material);
  }

  private static Triangles quad(TextureRegion region, Matrix3x2f matrix, Color color) {
    Triangles upright =
        new SpriteShape(region, false, false, region.vertexColor(color)).quad(region.size());
    List<Vertex> corners = new ArrayList<>();
    for (int i = 0; i < upright.vertexCount(); i++) {
      Vertex corner = upright.vertex(i);
      Vector2f at = matrix.transformPosition(new Vector2f(corner.x(), corner.y()));
      corners.add(new Vertex(at.x, at.y, 0, corner.color(), corner.u(), corner.v()));
    }
    return Triangles.quads(corners);
  }

  /** An emitter follows its bone's place and size, but neither its angle nor its colour. */
  private void paintParticles(
      LoadedEffect effect, LiveBone bone, int z, Source source, List<BoneCommand> out) {
    Emitter emitter = effect.emitter();
    ParticleSimulation simulation = simulations.get(bone);
    if (simulation == null || !simulation.plays(emitter, 0)) {
      simulation = new ParticleSimulation(emitter, 0);
      simulations.put(bone, simulation);
    }
    List<Vec2> trail = bone.trail();
    List<Particle> particles =
        simulation.at(trail.size() * (double) ParticleSimulation.STEP_SECONDS);
    if (particles.isEmpty()) {
      return;
    }
    BonePose pose = bone.placed();
    Vec2 scale = new Vec2(Math.abs(pose.scaleX()), Math.abs(pose.scaleY()));
    LoadedEffect.Look look =
        effect.look(effect.blend(), art.scene().assets(), ProblemReporter.SILENT);
    Triangles quads =
        Particle.quads(
            particles,
            look.premultiplies(),
            birth -> {
              Vec2 born = trail.get(Math.min(birth, trail.size() - 1));
              return new Vec2(
                  unscaled(born.x() - pose.x(), scale.x()),
                  unscaled(born.y() - pose.y(), scale.y()));
            });
    Matrix4x3f place =
        new Matrix4x3f().translation(pose.x(), pose.y(), 0).scale(scale.x(), scale.y(), 1);
    out.add(new BoneCommand(z, new QuadCommand(source, ORDER, look.material(), quads), place));
  }

  private static float unscaled(float length, float scale) {
    return scale == 0 ? 0 : length / scale;
  }
}
