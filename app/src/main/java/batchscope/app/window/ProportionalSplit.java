package batchscope.app.window;

import batchscope.app.settings.Settings;
import java.util.Arrays;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;

/**
 * A split pane whose parts keep the shares that the user last gave them. A plain one forgets them
 * whenever a small window pushes a divider aside.
 */
final class ProportionalSplit extends SplitPane {
  private final String setting;
  private double[] shares;
  private double laidOutWidth;
  private double laidOutHeight;

  /** The dividers are remembered under the key {@code setting}. */
  ProportionalSplit(String setting, Orientation orientation, double[] shares, Node... parts) {
    super(parts);
    this.setting = setting;
    this.shares = shares.clone();
    setId(setting);
    setOrientation(orientation);
    setDividerPositions(shares);
    getDividers().forEach(divider -> divider.positionProperty().subscribe(this::followDrag));
  }

  private void followDrag(Number before, Number after) {
    if (getChildren().stream()
        .anyMatch(
            part -> part.isPressed() && part.getStyleClass().contains("split-pane-divider"))) {
      shares = getDividerPositions();
    }
  }

  void restore(Settings settings) {
    shares = settings.numbers(setting, shares.length).orElse(shares);
    setDividerPositions(shares);
  }

  void store(Settings settings) {
    settings.setNumbers(setting, shares);
  }

  @Override
  protected void layoutChildren() {
    super.layoutChildren();
    boolean resized = getWidth() != laidOutWidth || getHeight() != laidOutHeight;
    laidOutWidth = getWidth();
    laidOutHeight = getHeight();
    if (resized && !Arrays.equals(shares, getDividerPositions())) {
      setDividerPositions(shares);
      super.layoutChildren();
    }
  }
}
