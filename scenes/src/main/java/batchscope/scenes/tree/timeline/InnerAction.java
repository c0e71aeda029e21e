package batchscope.scenes.tree.timeline;

import batchscope.scenes.property.Property;
import batchscope.scenes.property.PropertyTable;
import batchscope.scenes.property.Struct;
import batchscope.scenes.property.ValueType;
import batchscope.scenes.property.ValueTypes;

/**
 * What a nested project does from a key frame on.
 *
 * @param animation the name of one of its animations, or empty for its whole timeline
 * @param frame where it stands, if it does not play
 */
public record InnerAction(Mode mode, String animation, int frame) {
  public static final InnerAction LOOP_ALL = new InnerAction(Mode.LOOP, "", 0);

  /** Whether the animation repeats, plays once or stands still. */
  public enum Mode {
    LOOP,
    ONCE,
    STILL
  }

  private static final Property<Mode> MODE =
      Property.of(
          "mode", ValueTypes.choice(Mode.class), Mode.LOOP, "How the nested project plays.");
  private static final Property<String> ANIMATION =
      Property.of(
          "animation", ValueTypes.TEXT, "", "One of its animations; else its whole timeline.");
  private static final Property<Integer> FRAME =
      Property.of("frame", ValueTypes.WHOLE, 0, "Where it stands if the mode is STILL.");
  private static final PropertyTable FIELDS = PropertyTable.of(MODE, ANIMATION, FRAME);

  static final ValueType<InnerAction> TYPE =
      ValueTypes.struct(FIELDS)
          .as(
              data -> new InnerAction(data.get(MODE), data.get(ANIMATION), data.get(FRAME)),
              action ->
                  Struct.of(FIELDS)
                      .with(MODE, action.mode)
                      .with(ANIMATION, action.animation)
                      .with(FRAME, action.frame));

  /**
   * The frame that {@code nested} shows once it has played {@code played} frames of this, of which
   * it plays no more than the first {@code longest}. An animation that it lacks stands at frame 0.
   */
  public int frameOf(Timeline nested, long played, long longest) {
    AnimationClip range =
        animation.isEmpty()
            ? nested.whole()
            : nested.animation(animation).orElse(new AnimationClip(animation, 0, 0));
    long length = Math.max(0, Math.min(longest, (long) range.end() - range.start()));
    return switch (mode) {
      case LOOP -> (int) (range.start() + played % (length + 1));
      case ONCE -> (int) (range.start() + Math.min(played, length));
      case STILL -> frame;
    };
  }
}
