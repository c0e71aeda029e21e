package batchscope.renderer.material;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TextureTest {
  private static final Pixels DOT = Pixels.filled(1, 1, 0xffffffff);

  @Test
  void aNameLeavesOutTheWayToItsFileOrNode() {
    assertThat(Texture.ofFile("ui/a.png", DOT, true).name()).isEqualTo("a.png");
    assertThat(Texture.generated("glyphs of node 104/-1/25, page 1", DOT, true).name())
        .isEqualTo("glyphs of node 25, page 1");
    assertThat(Texture.generated("missing 1/2.png", DOT, true).name()).isEqualTo("missing 1/2.png");
  }
}
