package batchscope.scenes.format;

import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.armature.ArmatureCounts;
import batchscope.scenes.asset.armature.ArmatureFile;
import batchscope.scenes.asset.image.Image;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.asset.particle.ParticleFiles;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import batchscope.scenes.format.csd.NestingLimits;
import batchscope.scenes.format.dependency.Asset;
import batchscope.scenes.format.dependency.AssetGraph;
import batchscope.scenes.format.dependency.AssetReference;
import batchscope.scenes.node.RenderTexture;
import batchscope.scenes.tree.Scene;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Holds what a whole scene asks for, nested scenes included, to the {@link Limits}. */
final class SceneLimits {
  /** What the game makes anew for every node that names a file. */
  private record Load(double particles, double bones) {
    static final Load NONE = new Load(0, 0);

    Load plus(Load other) {
      return new Load(particles + other.particles, bones + other.bones);
    }
  }

  private static final Set<AssetKind> MADE_ANEW =
      Set.of(AssetKind.SCENE, AssetKind.SKELETON, AssetKind.PARTICLES);

  private final Path file;
  private final AssetGraph graph;
  private final Map<AssetPath, Load> loads = new HashMap<>();

  private SceneLimits(Path file, AssetGraph graph) {
    this.file = file;
    this.graph = graph;
  }

  /** Nothing large is allocated to find out. */
  static void require(Path file, Scene scene) throws BadFileException {
    NestingLimits.require(file, scene);
    SceneLimits limits = new SceneLimits(file, AssetGraph.of(scene));
    limits.requireBytes(
        "render textures",
        scene.root().subtree().mapToLong(RenderTexture::bytesOf).sum(),
        Limits.RENDER_TEXTURE_BYTES);
    limits.requireImages();
    Load load = limits.loadOf(limits.graph.roots());
    if (load.bones > Limits.BONES) {
      throw new BadFileException(
          file, "its armatures have more bones in all than the limit of " + Limits.BONES);
    }
    if (load.particles > Limits.PARTICLES) {
      throw new BadFileException(
          file, "its emitters have more particles in all than the limit of " + Limits.PARTICLES);
    }
  }

  private void requireImages() throws BadFileException {
    Set<Path> seen = new HashSet<>();
    long bytes = 0;
    for (Asset asset : graph.all()) {
      if (asset.file() != null && seen.add(asset.file().path())) {
        bytes += decodedBytes(asset.kind(), asset.file().path());
        requireBytes("decoded images", bytes, Limits.IMAGE_BYTES);
      }
    }
  }

  /** A file that cannot be read costs nothing: its node reports it. */
  private static long decodedBytes(AssetKind kind, Path file) {
    try {
      Image embedded =
          kind == AssetKind.PARTICLES ? ParticleFiles.read(file).embeddedImage() : null;
      if (embedded != null) {
        return embedded.pixels().bytes().capacity();
      }
      return kind == AssetKind.IMAGE ? ImageFiles.decodedBytes(file) : 0;
    } catch (BadFileException e) {
      return 0;
    }
  }

  private Load loadOf(List<AssetReference> references) {
    Load total = Load.NONE;
    for (AssetReference reference : references) {
      Asset asset = graph.get(reference);
      if (asset.file() != null && MADE_ANEW.contains(asset.kind())) {
        if (loads.putIfAbsent(asset.location(), Load.NONE) == null) {
          loads.put(asset.location(), loadOf(asset, asset.file()));
        }
        total = total.plus(loads.getOrDefault(asset.location(), Load.NONE));
      }
    }
    return total;
  }

  private Load loadOf(Asset asset, AssetFile source) {
    return switch (asset.kind()) {
      case SCENE -> loadOf(asset.parts());
      case SKELETON -> loadOfArmature(source);
      default -> new Load(particlesOf(source.path()), 0);
    };
  }

  private Load loadOfArmature(AssetFile source) {
    ArmatureFile armature =
        graph.assets().load(ArmatureFile.LOADER, source.key(), ProblemReporter.SILENT);
    if (armature == null) {
      return Load.NONE;
    }
    ArmatureCounts census = armature.censusOf(armature.mainRig(source.key()));
    double particles = 0;
    for (Map.Entry<String, Long> effect : census.effects().entrySet()) {
      AssetFile found =
          graph.assets().find(source.sibling(effect.getKey()), ProblemReporter.SILENT);
      particles += found == null ? 0 : (double) effect.getValue() * particlesOf(found.path());
    }
    return new Load(particles, (double) census.bones());
  }

  private static long particlesOf(Path effect) {
    try {
      return ParticleFiles.read(effect).emitter().maxParticles();
    } catch (BadFileException e) {
      return 0;
    }
  }

  private void requireBytes(String what, long bytes, long limit) throws BadFileException {
    if (bytes > limit) {
      throw new BadFileException(
          file, "its %s take more in all than the limit of %d MB".formatted(what, limit >> 20));
    }
  }
}
