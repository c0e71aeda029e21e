package batchscope.app.properties;

import static java.util.Objects.requireNonNull;

import batchscope.app.assets.AssetLibrary;
import batchscope.app.document.Document;
import batchscope.app.properties.model.EditedObjects;
import batchscope.app.properties.model.FieldGroup;
import batchscope.inspector.control.Controls;
import batchscope.inspector.model.InspectorPane;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The properties of a document's selected nodes or, with none selected, of its scene. */
final class PropertiesPane extends InspectorPane {
  private final Document document;
  private final AssetLibrary library;
  private final Set<String> closed;
  private final Label title = Controls.label("", Controls.HEADING);
  private final TextField search = new TextField();
  private final VBox form = Controls.styled(new VBox(), "form");
  private final List<NestedRows<Boolean>> groups = new ArrayList<>();
  private @Nullable EditedObjects subject;

  /** {@code closed} has the titles of the folded groups, and is kept up to date. */
  PropertiesPane(Document document, AssetLibrary library, Set<String> closed) {
    super("properties", document.inspection());
    this.document = document;
    this.library = library;
    this.closed = closed;
    getStylesheets()
        .add(requireNonNull(PropertiesPane.class.getResource("properties.css")).toExternalForm());
    title.setId("subject");
    search.setId("property-search");
    search.setPromptText("Find a property");
    search.textProperty().subscribe((before, after) -> rebuild());
    setTop(Controls.bar(PropertyRow.stretched(title), search));
    setCenter(Controls.scrolling(form));
  }

  @Override
  protected void refresh() {
    if (document.scene().get() == null) {
      return;
    }
    EditedObjects now =
        EditedObjects.of(
            document.structure(),
            document.history(),
            document.viewState().keying(),
            document.selection());
    if (now.equals(subject)) {
      groups.forEach(NestedRows::refresh);
    } else {
      subject = now;
      rebuild();
    }
    title.setText(now.title());
  }

  private void rebuild() {
    groups.clear();
    form.getChildren().clear();
    FieldGroup.of(requireNonNull(subject), search.getText()).forEach(this::add);
    if (groups.isEmpty()) {
      form.getChildren().add(Controls.label("No property has that name.", "nothing"));
    }
  }

  private void add(FieldGroup group) {
    FontIcon arrow = new FontIcon();
    ToggleButton heading = new ToggleButton(group.title(), arrow);
    heading.getStyleClass().setAll("group-heading");
    heading.setMaxWidth(Double.MAX_VALUE);
    heading.setSelected(!closed.contains(group.title()) || !search.getText().isBlank());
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
    form.getChildren().addAll(heading, rows);
  }
}
