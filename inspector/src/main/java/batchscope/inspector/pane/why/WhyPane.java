package batchscope.inspector.pane.why;

import static java.util.stream.Collectors.joining;

import batchscope.inspector.analysis.BreakExplanation;
import batchscope.inspector.analysis.BreakExplanations;
import batchscope.inspector.analysis.FrameCommand;
import batchscope.inspector.analysis.NodeCommands;
import batchscope.inspector.analysis.SeparationExplanation;
import batchscope.inspector.control.BatchChip;
import batchscope.inspector.control.Controls;
import batchscope.inspector.model.FrameHost;
import batchscope.inspector.model.Inspection;
import batchscope.inspector.model.InspectorPane;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.text.Formatting;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Why the selected command's batch began and ended, or why two nodes are not in one batch. */
public final class WhyPane extends InspectorPane {
  private final FrameHost host;
  private final VBox answer = Controls.styled(new VBox(), "answer");
  private final ScrollPane scroll = Controls.scrolling(answer);
  private final BorderPane left = new BorderPane();
  private final OrderTable order;

  public WhyPane(Inspection inspection, FrameHost host) {
    super("why-pane", inspection);
    this.host = host;
    answer.setId("why-answer");
    order = new OrderTable(inspection);
    scroll.setContextMenu(new ContextMenu(Controls.copyItem("Copy", () -> text(answer))));
    Controls.onKeys(scroll, Controls.COPY, () -> Controls.copy(text(answer)));
    setCenter(new SplitPane(left, order.table()));
  }

  private static String text(Node node) {
    if (node instanceof Pane pane) {
      return pane.getChildren().stream()
          .map(WhyPane::text)
          .collect(joining(pane instanceof VBox ? "\n" : " "));
    }
    return node instanceof Labeled labeled ? labeled.getText() : "";
  }

  @Override
  protected void refresh() {
    order.refresh();
    List<Long> nodes = inspection.nodes();
    if (nodes.isEmpty()) {
      left.setCenter(
          Controls.emptyState(
              MaterialDesignC.CALL_SPLIT,
              "Why did it break?",
              "Select a node to see why its batch began and ended, or two to see what keeps them apart."));
      return;
    }
    answer.getChildren().clear();
    FrameCommand latest = drawing(nodes.get(nodes.size() - 1), inspection.command());
    if (nodes.size() == 1) {
      if (latest != null) {
        explainBatch(latest);
      }
    } else {
      long other = nodes.get(nodes.size() - 2);
      FrameCommand first =
          drawing(other, NodeCommands.principal(inspection.frame(), other).orElse(Inspection.NONE));
      if (first != null && latest != null) {
        explain(SeparationExplanation.of(inspection.frame(), first.index(), latest.index()));
      }
    }
    left.setCenter(scroll);
  }

  /** The command if it draws. If not, the answer says why, and this is null. */
  private @Nullable FrameCommand drawing(long node, int index) {
    if (index == Inspection.NONE) {
      say(host.whyNothingDrawn(node), Controls.HEADING);
      return null;
    }
    FrameCommand command = new FrameCommand(inspection.frame(), index);
    if (command.draw() == null) {
      say(command.label() + " is in no batch.", Controls.HEADING);
      say("It is a " + command.kind() + ". It makes no draw call, but no batch runs across it.");
      return null;
    }
    return command;
  }

  private void explainBatch(FrameCommand command) {
    Frame frame = command.frame();
    int draw = frame.drawOf(command.index());
    say(
        draw == 0 ? "Batch 0 is the first in the frame." : "Batch " + draw + " began because",
        Controls.HEADING);
    list(BreakExplanations.of(frame, draw));
    if (draw + 1 < frame.drawCount()) {
      say("It ended because", Controls.HEADING);
      list(BreakExplanations.of(frame, draw + 1));
    } else {
      say("It runs to the end of the frame.", Controls.HEADING);
    }
  }

  private void explain(SeparationExplanation separation) {
    say(separation.verdict(), Controls.HEADING);
    list(separation.differences());
    if (!separation.between().isEmpty()) {
      say("Between them", Controls.HEADING);
      list(separation.between());
    }
    if (separation.breaks() > SeparationExplanation.MOST_LISTED) {
      say(
          "And "
              + Formatting.count(
                  separation.breaks() - SeparationExplanation.MOST_LISTED, "more break")
              + ".",
          Controls.MUTED);
    }
  }

  private void say(String text, String... styleClasses) {
    answer.getChildren().add(Controls.paragraph(text, styleClasses));
  }

  /** One card for each pair of commands, with all that parts them. */
  private void list(List<BreakExplanation> breaks) {
    Map<FrameCommand, VBox> cards = new LinkedHashMap<>();
    for (BreakExplanation each : breaks) {
      cards
          .computeIfAbsent(each.after(), unused -> card(each))
          .getChildren()
          .addAll(
              Controls.paragraph(each.sentence()),
              Controls.paragraph(each.remedy(), Controls.MUTED, "note"));
    }
    answer.getChildren().addAll(cards.values());
  }

  private VBox card(BreakExplanation first) {
    FlowPane nodes =
        new FlowPane(
            6, 0, link(first.before()), Controls.label("→", Controls.MUTED), link(first.after()));
    return Controls.styled(new VBox(nodes), "break");
  }

  private Hyperlink link(FrameCommand command) {
    Hyperlink link =
        Controls.link(command.label(), () -> inspection.selectCommand(command.index()));
    link.setGraphic(BatchChip.of(command.frame().drawOf(command.index())));
    return link;
  }
}
