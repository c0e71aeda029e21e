package batchscope.renderer.material;

/**
 * One stage of a program.
 *
 * @param file what error messages call it
 */
public record Shader(String file, String source, Dialect dialect) {
  /** What the source takes for granted. */
  public enum Dialect {
    /** As the engine takes it: GLSL 1.10 or ES 1.00, with the {@code CC_*} uniforms declared. */
    COCOS,
    /** As a game gave it to desktop OpenGL, in any version. It declares all its uniforms. */
    DESKTOP,
    /** As a game gave it to OpenGL ES. */
    ES
  }

  public Shader(String file, String source) {
    this(file, source, Dialect.COCOS);
  }
}
