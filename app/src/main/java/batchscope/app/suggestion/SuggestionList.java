package batchscope.app.suggestion;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Tweaks;
import batchscope.inspector.control.Controls;
import java.util.List;
import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;

/** A list of suggestions, each with a badge, and the chosen one in detail beside it. */
final class SuggestionList extends BorderPane {
  /** A line of the list, and what it shows when it is chosen. */
  record Entry(String badge, String style, String title, Supplier<Node> detail) {}

  SuggestionList(List<Entry> entries) {
    ListView<Entry> list = new ListView<>(FXCollections.observableList(entries));
    list.setId("suggestion-rows");
    list.setCellFactory(unused -> new EntryCell());
    setLeft(Controls.styled(list, Tweaks.EDGE_TO_EDGE));
    list.getSelectionModel().selectFirst();
    list.getSelectionModel()
        .selectedItemProperty()
        .subscribe(entry -> setCenter(entry == null ? null : entry.detail.get()));
  }

  private static final class EntryCell extends ListCell<Entry> {
    @Override
    protected void updateItem(@Nullable Entry entry, boolean empty) {
      super.updateItem(entry, empty);
      boolean filled = !empty && entry != null;
      setText(filled ? requireNonNull(entry).title : null);
      setGraphic(filled ? badge(requireNonNull(entry)) : null);
    }

    private static Node badge(Entry entry) {
      return Controls.label(entry.badge, "badge", entry.style);
    }
  }
}
