package batchscope.inspector.pane.list;

import atlantafx.base.controls.CustomTextField;
import atlantafx.base.theme.Styles;
import batchscope.inspector.analysis.CommandFilter;
import batchscope.inspector.control.Controls;
import batchscope.renderer.frame.BreakCause;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.control.ChoiceBox;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** The search field and the choice of a cause. */
final class FilterBar extends HBox {
  static final KeyCombination FIND = KeyCombination.valueOf("Shortcut+F");

  private static final List<BreakCause> CAUSES = List.of(BreakCause.values());

  private final CustomTextField search = Controls.styled(new CustomTextField(), Styles.SMALL);
  private final ChoiceBox<String> cause = Controls.styled(new ChoiceBox<>(), Styles.SMALL);

  FilterBar(Runnable onChange) {
    super(6);
    setAlignment(Pos.CENTER_LEFT);
    search.setId("frame-search");
    search.setLeft(new FontIcon(MaterialDesignM.MAGNIFY));
    search.setPromptText("Node, texture, type or ID");
    search.setPrefWidth(230);
    Controls.tip(search, "Search the commands  (" + FIND.getDisplayText() + ")");
    cause.setId("frame-cause");
    Controls.tip(cause, "Show only the batches that began for one reason");
    cause.getItems().add("All batches");
    CAUSES.forEach(each -> cause.getItems().add("Cause: " + each.code()));
    cause.getSelectionModel().selectFirst();
    search.textProperty().addListener((property, before, after) -> onChange.run());
    cause.valueProperty().addListener((property, before, after) -> onChange.run());
    getChildren().addAll(search, cause);
  }

  CommandFilter get() {
    int chosen = cause.getItems().indexOf(cause.getValue());
    return new CommandFilter(search.getText(), chosen < 1 ? null : CAUSES.get(chosen - 1));
  }

  void focus() {
    search.requestFocus();
  }
}
