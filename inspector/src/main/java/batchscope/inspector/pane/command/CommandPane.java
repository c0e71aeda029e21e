package batchscope.inspector.pane.command;

import atlantafx.base.controls.Spacer;
import batchscope.inspector.analysis.CommandFacts;
import batchscope.inspector.analysis.FrameCommand;
import batchscope.inspector.control.Controls;
import batchscope.inspector.model.FrameHost;
import batchscope.inspector.model.Inspection;
import batchscope.inspector.model.InspectorPane;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/** The selected command: material, batch, MV matrix, state and uniforms. */
public final class CommandPane extends InspectorPane {

  private final FrameHost host;
  private final Label title = Controls.label("", Controls.HEADING);
  private final Label kind = Controls.label("", Controls.MUTED);
  private final FactSection material = new FactSection("");
  private final FactSection batch = new FactSection("");
  private final FactSection transform = new FactSection("");
  private final FactSection state = new FactSection("State");
  private final FactSection uniforms = new FactSection("Uniforms");
  private final ScrollPane scroll =
      Controls.scrolling(
          Controls.styled(new VBox(material, batch, transform, state, uniforms), "facts"));
  private final HBox header;

  private @Nullable CommandFacts facts;

  public CommandPane(Inspection inspection, FrameHost host) {
    super("command-pane", inspection);
    this.host = host;
    title.setId("command-title");
    kind.setId("command-kind");
    Button copy =
        Controls.button(
            "copy-command",
            MaterialDesignC.CONTENT_COPY,
            "Copy everything  (" + Controls.COPY.getDisplayText() + ")",
            () -> Controls.copy(text()));
    header = Controls.bar(title, kind, new Spacer(), copy);

    Controls.onKeys(this, Controls.COPY, copy::fire);
  }

  private String text() {
    return facts == null ? "" : facts.text();
  }

  @Override
  protected void refresh() {
    FrameCommand command = inspection.selected();
    if (command == null) {
      facts = null;
      setTop(null);
      setCenter(emptyState());
    } else if (facts == null || !facts.command().equals(command)) {
      facts = CommandFacts.of(command);
      show(facts);
    }
  }

  private Node emptyState() {
    List<Long> nodes = inspection.nodes();
    return nodes.isEmpty()
        ? Controls.noCommand()
        : Controls.emptyState(
            MaterialDesignE.EYE_OFF_OUTLINE,
            "Nothing drawn",
            host.whyNothingDrawn(nodes.get(nodes.size() - 1)));
  }

  /** Rows are kept from one command to the next, since styling new ones would slow each step. */
  private void show(CommandFacts shown) {
    FrameCommand command = shown.command();
    title.setText(command.source().label());
    kind.setText(command.command().type().className());
    material.show(shown.material(), command);
    batch.show(shown.batch(), command);
    transform.show(shown.transform(), command);
    state.show(shown.state(), command);
    uniforms.show(shown.uniforms(), command);
    setTop(header);
    setCenter(scroll);
  }
}
