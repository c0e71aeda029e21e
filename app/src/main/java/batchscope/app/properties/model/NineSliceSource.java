package batchscope.app.properties.model;

import static java.util.Objects.requireNonNull;

import batchscope.scenes.asset.Picture;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.node.widget.Widget;
import batchscope.scenes.property.Property;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;

/**
 * The picture that a node's 9-slice insets cut up.
 *
 * @param size in pixels, untrimmed
 */
public record NineSliceSource(Picture picture, Vec2 size) {
  /** A side of the stretched centre. */
  public enum Side {
    LEFT,
    RIGHT,
    TOP,
    BOTTOM;

    public boolean isUpright() {
      return this == LEFT || this == RIGHT;
    }

    /** Pixels from the picture's left or top. */
    public float of(Rect centre) {
      return switch (this) {
        case LEFT -> centre.x();
        case RIGHT -> centre.x() + centre.width();
        case TOP -> centre.y();
        case BOTTOM -> centre.y() + centre.height();
      };
    }
  }

  public static boolean areCutBy(Property<?> property) {
    return property.equals(Sprite.CAP_INSETS) || property.equals(Widget.CAP_INSETS);
  }

  /** The source for a sprite's picture, or for a widget's first. */
  public static NineSliceSource of(Node node) {
    Picture picture =
        node.table().properties().stream()
            .filter(property -> property.type().equals(Picture.TYPE))
            .map(property -> (Picture) node.stored(property))
            .findFirst()
            .orElseGet(() -> Picture.storedIn(node));
    Scene scene = requireNonNull(node.scene());
    return new NineSliceSource(
        picture, scene.frames().region(picture, ProblemReporter.SILENT).size());
  }

  /** The centre that insets stand for: zeros mean the middle third. */
  public Rect centre(Rect insets) {
    float across = Math.round(size.x() / 3);
    float down = Math.round(size.y() / 3);
    return insets.equals(Rect.ZERO)
        ? new Rect(across, down, size.x() - 2 * across, size.y() - 2 * down)
        : insets;
  }

  /** The centre with one side at the nearest whole pixel that is inside and leaves it some room. */
  public Rect moved(Rect centre, Side side, double to) {
    float left = side == Side.LEFT ? within(to, 0, Side.RIGHT.of(centre) - 1) : centre.x();
    float top = side == Side.TOP ? within(to, 0, Side.BOTTOM.of(centre) - 1) : centre.y();
    float right = side == Side.RIGHT ? within(to, left + 1, size.x()) : Side.RIGHT.of(centre);
    float bottom = side == Side.BOTTOM ? within(to, top + 1, size.y()) : Side.BOTTOM.of(centre);
    return new Rect(left, top, right - left, bottom - top);
  }

  private static float within(double value, float least, float most) {
    return Math.max(least, Math.min(most, (float) Math.rint(value)));
  }
}
