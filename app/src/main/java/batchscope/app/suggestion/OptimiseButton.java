package batchscope.app.suggestion;

import atlantafx.base.theme.Styles;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** Says how far the draws can fall, and leads to the suggestions. */
public final class OptimiseButton extends Button {
  public OptimiseButton(SuggestionsModel suggestions, Runnable showSuggestions) {
    setId("optimise");
    setMinWidth(USE_PREF_SIZE);
    setGraphic(new FontIcon(MaterialDesignA.AUTO_FIX));
    setTooltip(new Tooltip("Show the changes that save draws and leave the picture as it is"));
    setFocusTraversable(false);
    disableProperty().bind(suggestions.hasDocument().map(has -> !has));
    suggestions.findings().subscribe(this::show);
    setOnAction(
        event -> {
          suggestions.ensure();
          showSuggestions.run();
        });
  }

  private void show(@Nullable OptimizerResult findings) {
    getStyleClass().removeAll(Styles.ACCENT, Styles.FLAT);
    if (findings == null || findings.allowed().isEmpty()) {
      setText("Optimise");
      getStyleClass().add(Styles.FLAT);
    } else {
      setText("Optimise " + findings.allowed().orElseThrow().change());
      getStyleClass().add(Styles.ACCENT);
    }
  }
}
