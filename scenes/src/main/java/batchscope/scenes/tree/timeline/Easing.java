package batchscope.scenes.tree.timeline;

import batchscope.scenes.value.Vec2;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * How a value travels from one key frame to the next.
 *
 * @param points the four control points of a {@link Curve#CUSTOM} curve; other curves ignore them
 */
public record Easing(Curve curve, List<Vec2> points) {
  public static final Easing LINEAR = new Easing(Curve.LINEAR, List.of());

  /** In Cocos Studio's order: after the first two, each family eases in, out, then both ways. */
  public enum Curve {
    CUSTOM,
    LINEAR,
    SINE_IN,
    SINE_OUT,
    SINE_IN_OUT,
    QUAD_IN,
    QUAD_OUT,
    QUAD_IN_OUT,
    CUBIC_IN,
    CUBIC_OUT,
    CUBIC_IN_OUT,
    QUART_IN,
    QUART_OUT,
    QUART_IN_OUT,
    QUINT_IN,
    QUINT_OUT,
    QUINT_IN_OUT,
    EXPO_IN,
    EXPO_OUT,
    EXPO_IN_OUT,
    CIRC_IN,
    CIRC_OUT,
    CIRC_IN_OUT,
    ELASTIC_IN,
    ELASTIC_OUT,
    ELASTIC_IN_OUT,
    BACK_IN,
    BACK_OUT,
    BACK_IN_OUT,
    BOUNCE_IN,
    BOUNCE_OUT,
    BOUNCE_IN_OUT;

    /** The engine plays a number that it does not know as {@link #SINE_IN_OUT}. */
    public static Curve ofStudioType(int type) {
      Curve[] curves = values();
      return type >= -1 && type < curves.length - 1 ? curves[type + 1] : SINE_IN_OUT;
    }

    /** The {@code Type} of Studio's {@code EasingData}. */
    @SuppressWarnings("EnumOrdinal") // The constants are declared in Studio's order.
    public int studioType() {
      return ordinal() - 1;
    }
  }

  private static final double BACK_OVERSHOOT = 1.70158;
  private static final double ELASTIC_PERIOD = 0.3;

  public Easing {
    points = List.copyOf(points);
  }

  /** A custom curve from 0 to 1, whose inner control points have these heights. */
  public static Easing custom(float first, float second) {
    return new Easing(
        Curve.CUSTOM,
        List.of(Vec2.ZERO, new Vec2(1 / 3f, first), new Vec2(2 / 3f, second), new Vec2(1, 1)));
  }

  /** The custom curve that agrees with this one a third and two thirds of the way. */
  public Easing asCustom() {
    float early = 27 * at(1 / 3f) - 1;
    float late = 27 * at(2 / 3f) - 8;
    return custom((2 * early - late) / 18, (2 * late - early) / 18);
  }

  /** The share of the way covered at {@code time}, both running from 0 to 1. */
  public float at(float time) {
    if (curve == Curve.CUSTOM) {
      return points.size() < 4 ? time : bezier(time);
    }
    if (curve == Curve.LINEAR || time <= 0 || time >= 1) {
      return time;
    }
    if (curve == Curve.EXPO_IN) {
      // The engine lowers this curve alone, so that it starts at about 0.
      return (float) Math.pow(1024, time - 1) - 0.001f;
    }
    int direction = (curve.studioType() - 1) % 3;
    DoubleUnaryOperator in = easeIn((curve.studioType() - 1) / 3, direction == 2);
    return (float)
        switch (direction) {
          case 0 -> in.applyAsDouble(time);
          case 1 -> 1 - in.applyAsDouble(1 - time);
          default ->
              time < 0.5 ? in.applyAsDouble(2 * time) / 2 : 1 - in.applyAsDouble(2 - 2 * time) / 2;
        };
  }

  /** The engine takes time for the curve's parameter, so the points' x have no effect. */
  private float bezier(float t) {
    float s = 1 - t;
    return s * s * s * points.get(0).y()
        + 3 * s * s * t * points.get(1).y()
        + 3 * s * t * t * points.get(2).y()
        + t * t * t * points.get(3).y();
  }

  private static DoubleUnaryOperator easeIn(int family, boolean bothWays) {
    double overshoot = bothWays ? 1.525 * BACK_OVERSHOOT : BACK_OVERSHOOT;
    return switch (family) {
      case 0 -> t -> 1 - Math.cos(t * Math.PI / 2);
      case 1, 2, 3, 4 -> t -> Math.pow(t, family + 1);
      case 5 -> t -> Math.pow(1024, t - 1);
      case 6 -> t -> 1 - Math.sqrt(1 - t * t);
      case 7 -> t -> Math.pow(1024, t - 1) * Math.cos(2 * Math.PI * (t - 1) / ELASTIC_PERIOD);
      case 8 -> t -> t * t * (t + overshoot * (t - 1));
      default -> Easing::bounceIn;
    };
  }

  /** Four parabolic hops, each twice as long and four times as high as the one before. */
  private static double bounceIn(double time) {
    double remaining = 2.75 * time;
    double halfHop = 0.125;
    while (remaining > 2 * halfHop) {
      remaining -= 2 * halfHop;
      halfHop *= 2;
    }
    return remaining * (2 * halfHop - remaining);
  }
}
