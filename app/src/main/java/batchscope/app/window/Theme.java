package batchscope.app.window;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import batchscope.app.settings.Settings;
import java.util.Objects;
import javafx.application.Application;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Scene;
import javafx.scene.paint.Color;

/** The look of every window. */
final class Theme {
  /** The dark theme's background, for the moment before the first layout. */
  static final Color FIRST_FILL = Color.web("#0d1117");

  private Theme() {}

  /** Adds Batchscope's own rules, whose colours come from the theme in use. */
  static void style(Scene scene) {
    scene.getStylesheets().add(sheet("window.css"));
    if (!Platform.isSupported(ConditionalFeature.TRANSPARENT_WINDOW)) {
      scene.getStylesheets().add(sheet("opaque-popups.css"));
    }
  }

  private static String sheet(String name) {
    return Objects.requireNonNull(Theme.class.getResource(name)).toExternalForm();
  }

  /**
   * Applies the user's theme, and returns the switch to the light one. Call it before any control
   * is made, which would load JavaFX's default theme.
   */
  static BooleanProperty keptIn(Settings settings) {
    BooleanProperty light = new SimpleBooleanProperty(settings.get("theme").equals("light"));
    light.subscribe(on -> apply(!on));
    light.subscribe((before, on) -> settings.set("theme", on ? "light" : "dark"));
    return light;
  }

  private static void apply(boolean dark) {
    Application.setUserAgentStylesheet(
        (dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
  }
}
