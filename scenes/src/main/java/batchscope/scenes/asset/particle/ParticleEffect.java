package batchscope.scenes.asset.particle;

import batchscope.renderer.material.BlendFunc;
import batchscope.scenes.asset.image.Image;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a Particle Designer file holds.
 *
 * @param textureFile relative to the particle file, or empty; where it loads, it wins over the
 *     embedded image
 * @param embeddedImage null if the file has none, or a damaged one
 * @param embeddedFault why an embedded image could not be decoded
 * @param oddities the values that could not be used as they stand
 */
public record ParticleEffect(
    Emitter emitter,
    BlendFunc blend,
    String textureFile,
    @Nullable Image embeddedImage,
    @Nullable String embeddedFault,
    List<String> oddities) {}
