package batchscope.inspector.pane.control;

import java.util.Objects;
import javafx.collections.ObservableList;
import javafx.collections.ObservableListBase;
import javafx.scene.control.Control;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.VirtualFlow;

/** What lists and tables of very many rows share. */
public final class Rows {
  public static final double HEIGHT = 24;

  private Rows() {}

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

  /** Scrolls a list or table just far enough to show a row. */
  public static void reveal(Control control, int row) {
    if (control.lookup(".virtual-flow") instanceof VirtualFlow<?> flow
        && flow.getHeight() > 0
        && flow.getCellCount() > row) {
      IndexedCell<?> first = flow.getFirstVisibleCell();
      IndexedCell<?> last = flow.getLastVisibleCell();
      if (first != null
          && last != null
          && row >= first.getIndex() - 1
          && row <= last.getIndex() + 1) {
        flow.scrollTo(row);
        return;
      }
    }
    int withContext = Math.max(0, row - 1);
    if (control instanceof ListView<?> list) {
      list.scrollTo(withContext);
    } else if (control instanceof TableView<?> table) {
      table.scrollTo(withContext);
    }
  }
}
