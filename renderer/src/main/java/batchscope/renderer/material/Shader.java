package batchscope.renderer.material;

/**
 * One stage of a program, as the engine takes it: GLSL 1.10 or ES 1.00, with the {@code CC_*}
 * uniforms already declared.
 *
 * @param file what error messages call it
 */
public record Shader(String file, String source) {}
