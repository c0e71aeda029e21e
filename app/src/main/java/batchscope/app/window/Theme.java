package batchscope.app.window;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.Objects;
import javafx.application.Application;

/** The look of every window. */
final class Theme {
  /** Batchscope's own rules, whose colours come from the theme in use. */
  static final String STYLESHEET =
      Objects.requireNonNull(Theme.class.getResource("window.css")).toExternalForm();

  private Theme() {}

  static void apply(boolean dark) {
    Application.setUserAgentStylesheet(
        (dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
  }
}
