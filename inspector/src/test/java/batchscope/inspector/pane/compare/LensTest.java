package batchscope.inspector.pane.compare;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LensTest {
  @Test
  void thePointUnderThePointerStaysThere() {
    assertThat(Lens.WHOLE.zoomed(2, 0.25, 1)).isEqualTo(new Lens(2, 0.375, 0.75));
  }

  @Test
  void theFrameCannotBeLost() {
    assertThat(new Lens(2, 0.5, 0.5).moved(-9, 9)).isEqualTo(new Lens(2, 0.25, 0.75));
    assertThat(new Lens(2, 0.25, 0.75).zoomed(0.01, 0, 0)).isEqualTo(Lens.WHOLE);
  }
}
