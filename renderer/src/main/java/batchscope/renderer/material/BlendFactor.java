package batchscope.renderer.material;

import java.util.Arrays;
import java.util.Optional;

/** A weight in OpenGL's blend equation. */
public enum BlendFactor {
  ZERO(0),
  ONE(1),
  SRC_COLOR(0x300),
  ONE_MINUS_SRC_COLOR(0x301),
  SRC_ALPHA(0x302),
  ONE_MINUS_SRC_ALPHA(0x303),
  DST_ALPHA(0x304),
  ONE_MINUS_DST_ALPHA(0x305),
  DST_COLOR(0x306),
  ONE_MINUS_DST_COLOR(0x307),
  SRC_ALPHA_SATURATE(0x308);

  private final int glValue;

  BlendFactor(int glValue) {
    this.glValue = glValue;
  }

  /** The GL constant, which is also how Cocos files spell a factor. */
  public int glValue() {
    return glValue;
  }

  public static Optional<BlendFactor> ofGlValue(int value) {
    return Arrays.stream(values()).filter(factor -> factor.glValue == value).findFirst();
  }
}
