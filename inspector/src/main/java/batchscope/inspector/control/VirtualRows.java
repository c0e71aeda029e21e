package batchscope.inspector.control;

import java.util.Objects;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.collections.ObservableList;
import javafx.collections.ObservableListBase;
import javafx.scene.Scene;
import javafx.scene.control.Control;
import javafx.scene.control.SelectionModel;
import javafx.scene.control.skin.VirtualFlow;

/** What lists and tables of very many rows share. */
public final class VirtualRows {
  public static final double HEIGHT = 22;

  private VirtualRows() {}

  /** The numbers from 0 to before {@code count}, none of which is stored. */
  public static ObservableList<Integer> numbered(int count) {
    return new ObservableListBase<>() {
      @Override
      public Integer get(int index) {
        return Objects.checkIndex(index, count);
      }

      @Override
      public int size() {
        return count;
      }
    };
  }

  /** Scrolls a list or table to its selected row, once the next layout has given it its size. */
  public static void revealSelected(Control control, SelectionModel<?> selection) {
    Scene scene = control.getScene();
    if (scene == null) {
      control
          .sceneProperty()
          .addListener(
              new InvalidationListener() {
                @Override
                public void invalidated(Observable property) {
                  property.removeListener(this);
                  revealSelected(control, selection);
                }
              });
      return;
    }
    scene.addPostLayoutPulseListener(
        new Runnable() {
          @Override
          public void run() {
            scene.removePostLayoutPulseListener(this);
            if (!selection.isEmpty()
                && control.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
              reveal(flow, selection.getSelectedIndex());
            }
          }
        });
    Platform.requestNextPulse();
  }

  /** Moves no further than it must, but keeps the row above in view: it may be the batch. */
  private static void reveal(VirtualFlow<?> flow, int row) {
    double shown = flow.getHeight();
    double height = flow.getFixedCellSize();
    double hidden = flow.getCellCount() * height - shown;
    if (hidden > 0) {
      double top = Math.min(flow.getPosition() * hidden, (row - 1) * height);
      flow.setPosition(Math.max(0, Math.max(top, (row + 1) * height - shown)) / hidden);
    }
  }
}
