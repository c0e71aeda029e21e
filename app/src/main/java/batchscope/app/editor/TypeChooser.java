package batchscope.app.editor;

import batchscope.inspector.control.Controls;
import batchscope.scenes.edit.structure.NodeTemplate;
import batchscope.scenes.edit.structure.StructureEdits;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import org.jspecify.annotations.Nullable;

/** The list of node types: type to search, and press Enter or click to add one. */
final class TypeChooser extends Popup {
  private static final int ROWS_ABOVE_CHOICE = 3;

  private final StructureEdits structure;
  private final Consumer<NodeTemplate> chosen;
  private final ListView<NodeTemplate> list = new ListView<>();

  TypeChooser(StructureEdits structure, Consumer<NodeTemplate> chosen) {
    this.structure = structure;
    this.chosen = chosen;
    TextField search = new TextField();
    search.setAccessibleText("Search node types");
    search.textProperty().subscribe(this::filter);
    list.setFocusTraversable(false);
    list.setPlaceholder(new Label("No type matches"));
    list.setCellFactory(unused -> new TypeCell());
    VBox content =
        new VBox(new Label("Add a node. Type to search, and press Enter."), search, list);
    content.setId("type-chooser");
    content.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    getContent().add(content);
    setAutoHide(true);
  }

  void showIn(Node area) {
    Point2D top = area.localToScreen(area.getLayoutBounds().getCenterX(), 0);
    show(area.getScene().getWindow(), top.getX(), top.getY());
    setX(top.getX() - getWidth() / 2);
  }

  /** What can be added comes first, and then names before descriptions. */
  private void filter(String text) {
    String wanted = folded(text.strip());
    List<NodeTemplate> found =
        NodeTemplate.ALL.stream()
            .filter(it -> folded(it.type().name() + " " + it.summary()).contains(wanted))
            .sorted(
                Comparator.comparing(
                        (NodeTemplate it) -> !folded(it.type().name()).startsWith(wanted))
                    .thenComparing(it -> !folded(it.type().name()).contains(wanted))
                    .thenComparing(it -> structure.whyNot(it.type()).isPresent()))
            .toList();
    list.getItems().setAll(found);
    list.getSelectionModel().selectFirst();
    list.scrollTo(0);
  }

  private static String folded(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  private void press(KeyEvent event) {
    switch (event.getCode()) {
      case UP -> list.getSelectionModel().selectPrevious();
      case DOWN -> list.getSelectionModel().selectNext();
      case ENTER -> choose(list.getSelectionModel().getSelectedItem());
      case ESCAPE -> hide();
      default -> {
        return;
      }
    }
    list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - ROWS_ABOVE_CHOICE));
    event.consume();
  }

  private void choose(@Nullable NodeTemplate template) {
    if (template != null && structure.whyNot(template.type()).isEmpty()) {
      hide();
      chosen.accept(template);
    }
  }

  private final class TypeCell extends ListCell<NodeTemplate> {
    private final Label name = Controls.label("", "type-name");
    private final Label summary = Controls.label("", "type-summary");
    private final VBox lines = new VBox(name, summary);

    TypeCell() {
      setPrefWidth(0);
      setOnMouseClicked(event -> choose(getItem()));
    }

    @Override
    protected void updateItem(@Nullable NodeTemplate template, boolean empty) {
      super.updateItem(template, empty);
      setGraphic(template == null ? null : lines);
      if (template != null) {
        Optional<String> reason = structure.whyNot(template.type());
        name.setText(template.type().name());
        name.setDisable(reason.isPresent());
        summary.setText(reason.orElse(template.summary()));
        setAccessibleText(name.getText() + ". " + summary.getText());
      }
    }
  }
}
