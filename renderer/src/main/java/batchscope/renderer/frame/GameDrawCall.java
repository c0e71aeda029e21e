package batchscope.renderer.frame;

import batchscope.renderer.geometry.Primitive;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Uniform;
import java.util.Map;
import org.joml.Matrix4fc;

/**
 * A draw call as a game made it.
 *
 * @param material what was really bound, which may not be what the commands asked for
 * @param uniforms every uniform of the program, samplers and blocks included
 * @param primitive the very vertices that OpenGL was given
 * @param toClip takes those vertices to clip space, as far as the uniforms tell
 */
public record GameDrawCall(
    Material material, Map<String, Uniform> uniforms, Primitive primitive, Matrix4fc toClip) {}
