package batchscope.scenes.node.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import batchscope.scenes.node.device.Screen.Scaling;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import org.junit.jupiter.api.Test;

class ScreenTest {
  private static final Vec2 DESIGN = new Vec2(960, 640);
  private static final Device PHONE = new Device("phone", 2400, 1080);
  private static final Device TABLET = new Device("tablet", 2048, 1536);

  @Test
  void expandingNeverHidesAnyOfTheDesign() {
    assertThat(size(PHONE, true, Scaling.EXPAND)).isEqualTo(new Vec2(1423, 640));
    assertThat(size(TABLET, true, Scaling.EXPAND)).isEqualTo(new Vec2(960, 720));
    assertThat(size(TABLET, false, Scaling.EXPAND)).isEqualTo(new Vec2(960, 1280));
  }

  @Test
  void aFixedSideKeepsItsLength() {
    assertThat(size(TABLET, true, Scaling.FIXED_HEIGHT)).isEqualTo(new Vec2(854, 640));
    assertThat(size(PHONE, true, Scaling.FIXED_WIDTH)).isEqualTo(new Vec2(960, 432));
    assertThat(size(PHONE, false, Scaling.UNSCALED)).isEqualTo(new Vec2(1080, 2400));
  }

  private static Vec2 size(Device device, boolean landscape, Scaling scaling) {
    return new Screen(device, landscape, scaling).visibleSize(DESIGN);
  }

  @Test
  void theOtherPoliciesKeepTheDesignAndShowMoreOrLessOfIt() {
    Device square = new Device("square", 1000, 1000, 100, 50);
    assertThat(size(square, true, Scaling.NO_BORDER)).isEqualTo(DESIGN);
    assertThat(new Screen(square, true, Scaling.NO_BORDER).glass(DESIGN))
        .isEqualTo(new Rect(160, 0, 640, 640));
    assertThat(new Screen(square, true, Scaling.SHOW_ALL).glass(DESIGN))
        .isEqualTo(new Rect(0, -160, 960, 960));
    assertThat(new Screen(square, true, Scaling.EXACT_FIT).safeArea(DESIGN))
        .isEqualTo(new Rect(96, 32, 768, 608));
    assertThat(new Screen(square, false, Scaling.EXACT_FIT).safeArea(DESIGN))
        .isEqualTo(new Rect(0, 32, 960, 544));
  }

  @Test
  void readsADeviceAsItIsTyped() {
    assertThat(Device.parse(" Pixel 8 1080 × 2400 notch 130 "))
        .isEqualTo(new Device("Pixel 8", 2400, 1080, 130, 0));
    assertThatThrownBy(() -> Device.parse("Pixel")).hasMessageContaining("a name and a size");
    assertThatThrownBy(() -> Device.parse("none 0x9")).hasMessageContaining("no screen");
  }
}
