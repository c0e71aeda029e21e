package batchscope.app.properties;

import static java.util.Objects.requireNonNull;

import batchscope.app.assets.AssetLibrary;
import batchscope.app.properties.model.FieldGroup;
import batchscope.inspector.control.Controls;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Rows of properties, in groups that fold. It belongs in a pane with the ID {@code properties}. */
public final class PropertyForm extends VBox {
  private final AssetLibrary library;
  private final Set<String> closed;
  private final List<NestedRows<Boolean>> groups = new ArrayList<>();

  /** {@code closed} has the titles of the folded groups, and is kept up to date. */
  public PropertyForm(AssetLibrary library, Set<String> closed) {
    this.library = library;
    this.closed = closed;
    getStyleClass().add("form");
    getStylesheets()
        .add(requireNonNull(PropertyForm.class.getResource("properties.css")).toExternalForm());
  }

  public void show(List<FieldGroup> shown, boolean allOpen) {
    groups.clear();
    getChildren().clear();
    shown.forEach(group -> add(group, allOpen));
    if (groups.isEmpty()) {
      getChildren().add(Controls.label("No property has that name.", "nothing"));
    }
  }

  /** Catches up with the values. */
  public void refresh() {
    groups.forEach(NestedRows::refresh);
  }

  private void add(FieldGroup group, boolean openAnyway) {
    FontIcon arrow = new FontIcon();
    ToggleButton heading = new ToggleButton(group.title(), arrow);
    heading.getStyleClass().setAll("group-heading");
    heading.setMaxWidth(Double.MAX_VALUE);
    heading.setSelected(openAnyway || !closed.contains(group.title()));
    NestedRows<Boolean> rows =
        new NestedRows<>(
            heading::isSelected,
            open -> open ? CompositeEditors.rows(group.fields(), library) : List.of());
    heading
        .selectedProperty()
        .subscribe(
            open -> {
              arrow.setIconCode(
                  open ? MaterialDesignC.CHEVRON_DOWN : MaterialDesignC.CHEVRON_RIGHT);
              rows.refresh();
            });
    heading.setOnAction(
        event -> {
          closed.remove(group.title());
          if (!heading.isSelected()) {
            closed.add(group.title());
          }
        });
    groups.add(rows);
    getChildren().addAll(heading, rows);
  }
}
