package batchscope.app.window;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.Objects;
import javafx.application.Application;
import javafx.scene.paint.Color;

/** The look of every window. */
final class Theme {
  /** Batchscope's own rules, whose colours come from the theme in use. */
  static final String STYLESHEET =
      Objects.requireNonNull(Theme.class.getResource("window.css")).toExternalForm();

  /** The dark theme's background, for the moment before the first layout. */
  static final Color FIRST_FILL = Color.web("#0d1117");

  private Theme() {}

  static void apply(boolean dark) {
    Application.setUserAgentStylesheet(
        (dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
  }
}
