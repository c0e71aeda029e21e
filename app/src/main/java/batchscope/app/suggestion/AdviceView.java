package batchscope.app.suggestion;

import static batchscope.app.suggestion.AdviceModel.ON_SHOW;
import static batchscope.app.suggestion.SuggestionView.button;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import batchscope.app.dialog.ToolWindow;
import batchscope.inspector.control.Controls;
import batchscope.inspector.model.Inspection;
import batchscope.scenes.optimize.advice.Advice;
import batchscope.scenes.optimize.advice.captured.RevisedCapture;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.TextArea;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/**
 * One piece of advice: what it saves and assumes, whom it concerns, and the code that follows it.
 */
final class AdviceView extends VBox {
  private final Advice advice;
  private final AdviceModel.Findings found;

  AdviceView(Advice advice, AdviceModel.Findings found, AdviceModel model, Inspection inspection) {
    this.advice = advice;
    this.found = found;
    getStyleClass().add("advice");
    HBox heading =
        Controls.styled(
            new HBox(
                Controls.label(advice.title(), Controls.HEADING),
                new Spacer(),
                button(
                    "compare-advice",
                    "Compare…",
                    "Shows before, after and their difference",
                    this::compare),
                button(
                    "copy-advice",
                    "Copy Code",
                    "Copies the C++ below",
                    () -> Controls.copy(advice.code()))),
            "offer-heading");
    if (advice.hasFiles()) {
      Button write =
          button(
              "write-advice",
              "Write Files…",
              "Writes the images that the code needs, and all the advice as text",
              () -> model.writeFiles(found.report()));
      heading.getChildren().add(Controls.styled(write, Styles.ACCENT));
    }
    ObservableValue<Boolean> attached = model.attached();
    if (attached != null && !advice.settingsIn(ON_SHOW).isEmpty()) {
      Button tryIt =
          button(
              "try-advice",
              "Try in the Game",
              "Sets these nodes' properties in the running game. Undo takes it back",
              () -> model.tryInGame(found, advice));
      tryIt.disableProperty().bind(attached.map(there -> !there));
      heading.getChildren().add(Controls.styled(tryIt, Styles.ACCENT));
    }
    TextArea code = Controls.styled(new TextArea(advice.code()), Controls.MONO, "advice-code");
    code.setId("advice-code");
    code.setEditable(false);
    code.setWrapText(true);
    HBox.setHgrow(code, Priority.ALWAYS);
    HBox body =
        Controls.styled(
            new HBox(Controls.styled(Controls.scrolling(facts(inspection)), "advice-facts"), code),
            "advice-body");
    setVgrow(body, Priority.ALWAYS);
    getChildren().addAll(heading, body);
  }

  private FactGrid facts(Inspection inspection) {
    FactGrid facts = new FactGrid();
    facts.addFact("Saves", found.report().savingOf(advice));
    if (advice.before().size() > 1) {
      facts.addFact(
          "This frame", OptimizerWords.change(drawsIn(advice.before()), drawsIn(advice.after())));
    }
    facts.addFact("Picture", advice.proof());
    facts.addFact("Assumes", advice.kind().assumption());
    if (!advice.nodesIn(ON_SHOW).isEmpty()) {
      facts.addFact("Nodes", SuggestionView.links(advice.nodesIn(ON_SHOW), inspection));
    }
    return facts;
  }

  private static int drawsIn(List<RevisedCapture> captures) {
    return captures.get(ON_SHOW).revision().drawCount();
  }

  private void compare() {
    PicturePair pictures = found.pictures().get(found.report().advice().indexOf(advice));
    BorderPane pane =
        new BorderPane(
            new PicturePairView(pictures, drawsIn(advice.before()), drawsIn(advice.after())));
    pane.getStylesheets().add(SuggestionsPane.STYLESHEET);
    ToolWindow.show(getScene().getWindow(), advice.title(), pane);
  }
}
