package batchscope.renderer.geometry;

/** A vertex attribute, which shaders bind by name. */
public enum Attribute {
  POSITION(0, "a_position"),
  COLOR(1, "a_color"),
  TEX_COORD(2, "a_texCoord"),
  TEX_COORD_1(3, "a_texCoord1"),
  TEX_COORD_2(4, "a_texCoord2"),
  TEX_COORD_3(5, "a_texCoord3"),
  NORMAL(6, "a_normal");

  private final int location;
  private final String glslName;

  Attribute(int location, String glslName) {
    this.location = location;
    this.glslName = glslName;
  }

  public int location() {
    return location;
  }

  public String glslName() {
    return glslName;
  }
}
