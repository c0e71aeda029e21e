package batchscope.app.game.tweak;

import batchscope.renderer.material.BlendFactor;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.text.Formatting;
import java.util.List;
import java.util.Optional;

/** A value for one property of a game's node. Its kind says what the numbers mean. */
public record Tweak(NodeHandle node, TweakKind kind, double first, double second, double third) {
  public static Tweak visible(NodeHandle node, boolean visible) {
    return new Tweak(node, TweakKind.VISIBLE, visible ? 1 : 0, 0, 0);
  }

  public static Tweak localZ(NodeHandle node, int z) {
    return new Tweak(node, TweakKind.LOCAL_Z, z, 0, 0);
  }

  public static Tweak globalZ(NodeHandle node, float z) {
    return new Tweak(node, TweakKind.GLOBAL_Z, z, 0, 0);
  }

  public static Tweak blend(NodeHandle node, BlendFunc blend) {
    return new Tweak(
        node, TweakKind.BLEND, blend.source().glValue(), blend.destination().glValue(), 0);
  }

  /** The number at this place, from 0 to 2. */
  public double part(int place) {
    return List.of(first, second, third).get(place);
  }

  /** With one number replaced by the nearest that the property can hold. */
  public Tweak withPart(int place, double wanted) {
    double value =
        switch (kind) {
          case COLOR, OPACITY -> Math.max(0, Math.min(255, Math.rint(wanted)));
          case LOCAL_Z -> (int) Math.rint(wanted);
          default -> (float) wanted;
        };
    return switch (kind) {
      case LOCAL_Z -> localZ(node, (int) value);
      case ROTATION -> new Tweak(node, kind, value, (float) (second + value - first), 0);
      default ->
          new Tweak(
              node,
              kind,
              place == 0 ? value : first,
              place == 1 ? value : second,
              place == 2 ? value : third);
    };
  }

  /** A local Z's place among its equals is no part of the value. */
  public boolean hasValueOf(Tweak other) {
    return first == other.first
        && third == other.third
        && (kind == TweakKind.LOCAL_Z || second == other.second);
  }

  /** For a blend. Empty if it has a factor that Batchscope does not know. */
  Optional<BlendFunc> blend() {
    return BlendFactor.ofGlValue((int) first)
        .flatMap(
            source ->
                BlendFactor.ofGlValue((int) second).map(target -> new BlendFunc(source, target)));
  }

  /** The value, as users read it. */
  public String inWords() {
    return switch (kind) {
      case VISIBLE -> first == 0 ? "no" : "yes";
      case POSITION, SCALE -> Formatting.decimal(first) + ", " + Formatting.decimal(second);
      case COLOR -> (int) first + ", " + (int) second + ", " + (int) third;
      case BLEND -> blend().map(Formatting::blend).orElse("other");
      case ROTATION, OPACITY, LOCAL_Z, GLOBAL_Z -> Formatting.decimal(first);
    };
  }
}
