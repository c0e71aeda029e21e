package batchscope.renderer.material;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TextureTest {
  private static final Pixels DOT = Pixels.filled(1, 1, 0xffffffff);

  @Test
  void aNameLeavesOutTheWayToItsFileOrNode() {
    assertThat(Texture.ofFile("ui/a.png", DOT, true).name()).isEqualTo("a.png");
    assertThat(Texture.generated("glyphs of node 104/-1/25, page 1", DOT, true).name())
        .matches("glyphs of node #\\p{XDigit}{1,8}, page 1")
        .isNotEqualTo(Texture.generated("glyphs of node 105/-1/25, page 1", DOT, true).name());
    assertThat(Texture.generated("missing 1/2.png", DOT, true).name()).isEqualTo("missing 1/2.png");
  }
}
