package batchscope.app.animate;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;

/** Brings the theme's colours to a canvas, through hidden shapes that the style sheet fills. */
final class DopeSheetPalette extends Group {
  enum Role {
    GROUND,
    BAND,
    LINE,
    TEXT,
    MUTED,
    ACCENT,
    HIGHLIGHT,
    SELECTED,
    PLAYHEAD,
    ON_PLAYHEAD,
    PEAK
  }

  private final Map<Role, Rectangle> swatches = new EnumMap<>(Role.class);

  DopeSheetPalette(Runnable onChange) {
    setVisible(false);
    setManaged(false);
    for (Role role : Role.values()) {
      Rectangle swatch = new Rectangle();
      swatch.getStyleClass().add("swatch-" + role.name().toLowerCase(Locale.ROOT));
      swatch.fillProperty().subscribe((before, after) -> onChange.run());
      swatches.put(role, swatch);
      getChildren().add(swatch);
    }
  }

  Color of(Role role) {
    return requireNonNull(swatches.get(role)).getFill() instanceof Color color ? color : Color.GRAY;
  }

  Color of(Role role, double opacity) {
    return of(role).deriveColor(0, 1, 1, opacity);
  }
}
