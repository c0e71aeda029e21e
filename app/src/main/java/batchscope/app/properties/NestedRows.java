package batchscope.app.properties;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Rows inside a row, which are made anew whenever what they depend on changes. */
final class NestedRows<K> extends VBox {
  private final Supplier<K> shape;
  private final Function<K, List<PropertyRow>> make;
  private @Nullable K made;
  private List<PropertyRow> rows = List.of();

  NestedRows(Supplier<K> shape, Function<K, List<PropertyRow>> make) {
    this.shape = shape;
    this.make = make;
    getStyleClass().add("parts");
  }

  void refresh() {
    K now = shape.get();
    if (now.equals(made)) {
      rows.forEach(PropertyRow::refresh);
    } else {
      made = now;
      rows = make.apply(now);
      getChildren().setAll(rows);
    }
  }
}
