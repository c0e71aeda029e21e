package batchscope.scenes.node.widget;

import batchscope.scenes.node.LayerColor;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Vec2;
import java.util.List;

/** A panel's graded background. As in the engine, a tint reaches only the start colour. */
final class PanelGradient extends LayerColor {
  private final Color end;
  private final Vec2 direction;

  PanelGradient(Color end, Vec2 direction) {
    this.end = end;
    this.direction = direction;
  }

  @Override
  protected List<Color> cornerColors(Color start) {
    return List.of(at(-1, -1, start), at(1, -1, start), at(-1, 1, start), at(1, 1, start));
  }

  /** The corners furthest along and against the direction get the pure colours. */
  private Color at(int x, int y, Color start) {
    float reach = Math.abs(direction.x()) + Math.abs(direction.y());
    float along = (x * direction.x() + y * direction.y()) / reach;
    float share = Float.isFinite(along) ? (1 + along) / 2 : 0;
    return new Color(
        mix(start.red(), end.red(), share),
        mix(start.green(), end.green(), share),
        mix(start.blue(), end.blue(), share),
        start.alpha());
  }

  private static int mix(int from, int to, float share) {
    return Math.round(from + (to - from) * share);
  }
}
