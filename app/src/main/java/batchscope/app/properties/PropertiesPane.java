package batchscope.app.properties;

import static java.util.Objects.requireNonNull;

import batchscope.app.assets.Library;
import batchscope.app.document.Document;
import batchscope.app.properties.model.Group;
import batchscope.app.properties.model.Subject;
import batchscope.inspector.pane.control.Controls;
import batchscope.inspector.pane.control.InspectorPane;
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
  private final Library library;
  private final Set<String> closed;
  private final Label title = Controls.label("", Controls.HEADING);
  private final TextField search = new TextField();
  private final VBox form = Controls.styled(new VBox(), "form");
  private final List<Parts<Boolean>> groups = new ArrayList<>();
  private @Nullable Subject subject;

  /** {@code closed} has the titles of the folded groups, and is kept up to date. */
  PropertiesPane(Document document, Library library, Set<String> closed) {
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
    setTop(Controls.bar(Row.stretched(title), search));
    setCenter(Controls.scrolling(form));
  }

  @Override
  protected void refresh() {
    if (document.scene().get() == null) {
      return;
    }
    Subject now = Subject.of(document.structure(), document.history(), document.selection());
    if (now.equals(subject)) {
      groups.forEach(Parts::refresh);
    } else {
      subject = now;
      rebuild();
    }
    title.setText(now.title());
  }

  private void rebuild() {
    groups.clear();
    form.getChildren().clear();
    Group.of(requireNonNull(subject), search.getText()).forEach(this::add);
    if (groups.isEmpty()) {
      form.getChildren().add(Controls.label("No property has that name.", "nothing"));
    }
  }

  private void add(Group group) {
    FontIcon arrow = new FontIcon();
    ToggleButton heading = new ToggleButton(group.title(), arrow);
    heading.getStyleClass().setAll("group-heading");
    heading.setMaxWidth(Double.MAX_VALUE);
    heading.setSelected(!closed.contains(group.title()) || !search.getText().isBlank());
    Parts<Boolean> rows =
        new Parts<>(
            heading::isSelected,
            open -> open ? Composites.rows(group.fields(), library) : List.of());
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
