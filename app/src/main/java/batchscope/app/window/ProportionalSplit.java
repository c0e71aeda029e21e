package batchscope.app.window;

import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;

/** A split pane whose parts keep their shares when it is resized. A plain one adds to all alike. */
class ProportionalSplit extends SplitPane {
  private double laidOutWidth;
  private double laidOutHeight;

  ProportionalSplit(Orientation orientation, Node... parts) {
    super(parts);
    setOrientation(orientation);
  }

  @Override
  protected void layoutChildren() {
    double[] shares = getDividerPositions();
    super.layoutChildren();
    if (getWidth() != laidOutWidth || getHeight() != laidOutHeight) {
      laidOutWidth = getWidth();
      laidOutHeight = getHeight();
      setDividerPositions(shares);
      super.layoutChildren();
    }
  }
}
