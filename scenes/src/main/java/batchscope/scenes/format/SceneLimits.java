package batchscope.scenes.format;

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
  private final Path file;
  private final AssetGraph graph;
  private final Map<AssetPath, Long> particles = new HashMap<>();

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
    if (limits.particlesIn(limits.graph.roots()) > Limits.PARTICLES) {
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

  private long particlesIn(List<AssetReference> references) {
    long total = 0;
    for (AssetReference reference : references) {
      Asset asset = graph.get(reference);
      if (asset.file() != null
          && (asset.kind() == AssetKind.SCENE || asset.kind() == AssetKind.PARTICLES)) {
        if (particles.putIfAbsent(asset.location(), 0L) == null) {
          particles.put(
              asset.location(),
              asset.kind() == AssetKind.SCENE
                  ? particlesIn(asset.parts())
                  : particlesOf(asset.file().path()));
        }
        total += particles.getOrDefault(asset.location(), 0L);
      }
    }
    return total;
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
