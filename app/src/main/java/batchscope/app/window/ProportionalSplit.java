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

  /** The most that the first part has, while it lends room to the second. */
  private double firstShareLimit = 1;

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
      firstShareLimit = 1;
    }
  }

  /**
   * Holds the first part to {@code share}, until the user drags the divider. It is not remembered.
   */
  void limitFirstPart(double share) {
    firstShareLimit = share;
    setDividerPositions(wanted());
  }

  private double[] wanted() {
    double[] positions = shares.clone();
    positions[0] = Math.min(positions[0], firstShareLimit);
    return positions;
  }

  void restore(Settings settings) {
    shares = settings.numbers(setting, shares.length).orElse(shares);
    setDividerPositions(wanted());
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
    if (resized && !Arrays.equals(wanted(), getDividerPositions())) {
      setDividerPositions(wanted());
      super.layoutChildren();
    }
  }
}
