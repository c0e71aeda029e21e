package batchscope.scenes.tree.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import batchscope.scenes.tree.timeline.Easing.Curve;
import batchscope.scenes.value.Vec2;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class EasingTest {
  /** Robert Penner's published equations, worked out separately; EXPO_IN is less 0.001. */
  @ParameterizedTest
  @CsvSource({
    "LINEAR, 0.3, 0.3",
    "SINE_IN, 0.5, 0.29289",
    "SINE_OUT, 0.5, 0.70711",
    "SINE_IN_OUT, 0.25, 0.14645",
    "QUAD_OUT, 0.25, 0.4375",
    "CUBIC_IN, 0.5, 0.125",
    "QUART_IN_OUT, 0.75, 0.96875",
    "QUINT_IN, 0.5, 0.03125",
    "EXPO_IN, 0.8, 0.249",
    "EXPO_OUT, 0.2, 0.75",
    "CIRC_IN, 0.6, 0.2",
    "ELASTIC_OUT, 0.15, 1.35355",
    "BACK_IN, 0.5, -0.0877",
    "BACK_IN_OUT, 0.25, -0.09968",
    "BOUNCE_OUT, 0.2, 0.3025",
    "BOUNCE_OUT, 0.5, 0.765625",
    "BOUNCE_OUT, 0.8, 0.94",
    "BOUNCE_OUT, 0.95, 0.98453"
  })
  void followsItsCurve(Curve curve, float time, float expected) {
    assertThat(new Easing(curve, List.of()).at(time)).isCloseTo(expected, within(1e-4f));
  }

  @ParameterizedTest
  @EnumSource
  void leavesOneKeyAndArrivesAtTheNext(Curve curve) {
    Easing easing = new Easing(curve, List.of());
    assertThat(easing.at(1e-6f)).isCloseTo(0, within(0.003f));
    assertThat(easing.at(1 - 1e-6f)).isCloseTo(1, within(0.003f));
    assertThat(Curve.ofStudioType(curve.studioType())).isEqualTo(curve);
  }

  @Test
  void aCustomCurveIsABezierOverItsPointsHeights() {
    List<Vec2> points = List.of(Vec2.ZERO, new Vec2(0.9f, 1), new Vec2(0.1f, 1), Vec2.ONE);
    assertThat(new Easing(Curve.CUSTOM, points).at(0.5f)).isEqualTo(0.875f);
  }

  @Test
  void numbersCurvesAsStudioDoes() {
    assertThat(List.of(-1, 0, 4, 30, 31).stream().map(Curve::ofStudioType))
        .containsExactly(
            Curve.CUSTOM, Curve.LINEAR, Curve.QUAD_IN, Curve.BOUNCE_IN_OUT, Curve.SINE_IN_OUT);
  }
}
