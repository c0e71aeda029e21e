package batchscope.app.viewport;

import batchscope.inspector.analysis.overlay.OverlayLegend;
import batchscope.inspector.control.Controls;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Background;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Says what an overlay's colours mean. It is hidden while there is none. */
final class LegendBox extends VBox {
  private OverlayLegend shown = OverlayLegend.NONE;

  LegendBox() {
    setId("legend");
    setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    setMouseTransparent(true);
    setVisible(false);
  }

  void show(OverlayLegend legend) {
    if (legend.equals(shown)) {
      return;
    }
    shown = legend;
    setVisible(!legend.equals(OverlayLegend.NONE));
    Label summary = new Label(legend.summary());
    summary.setId("legend-summary");
    getChildren().setAll(summary);
    if (!legend.keys().isEmpty()) {
      getChildren().add(new HBox(legend.keys().stream().map(LegendBox::key).toArray(Node[]::new)));
    }
  }

  private static Node key(OverlayLegend.Key key) {
    Region patch = Controls.styled(new Region(), "patch");
    patch.setBackground(Background.fill(Controls.color(key.color())));
    return Controls.styled(new VBox(patch, new Label(key.meaning())), "key");
  }
}
