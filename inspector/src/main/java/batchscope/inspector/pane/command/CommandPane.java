package batchscope.inspector.pane.command;

import atlantafx.base.controls.Spacer;
import batchscope.inspector.analysis.CommandFacts;
import batchscope.inspector.analysis.Fact;
import batchscope.inspector.analysis.FrameCommand;
import batchscope.inspector.pane.control.BatchChip;
import batchscope.inspector.pane.control.Controls;
import batchscope.inspector.pane.control.InspectorPane;
import batchscope.inspector.pane.control.Thumbnail;
import batchscope.inspector.pane.model.FrameHost;
import batchscope.inspector.pane.model.Inspection;
import batchscope.renderer.command.Action;
import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.frame.Draw;
import batchscope.renderer.material.Texture;
import java.util.List;
import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/** The selected command: material, batch, MV matrix, state and uniforms. */
public final class CommandPane extends InspectorPane {
  private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("changed");
  private static final double NAME_WIDTH = 94;
  private static final double THUMBNAIL_SIDE = 36;

  private final FrameHost host;
  private final Label title = Controls.label("", Controls.HEADING);
  private final Label kind = Controls.label("", Controls.MUTED);
  private final GridPane grid = Controls.styled(new GridPane(), "facts");
  private final ScrollPane scroll = Controls.scrolling(grid);
  private final HBox header;
  private final ContextMenu menu = new ContextMenu();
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
    ColumnConstraints values = new ColumnConstraints(0, 0, Double.MAX_VALUE);
    values.setHgrow(Priority.ALWAYS);
    grid.getColumnConstraints().addAll(new ColumnConstraints(NAME_WIDTH), values);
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

  private void show(CommandFacts shown) {
    title.setText(shown.command().source().label());
    kind.setText(shown.command().command().type().className());
    grid.getChildren().clear();
    if (shown.command().command() instanceof CustomCommand custom
        && !(custom.action() instanceof Action.Draw)) {
      section("", List.of(new Fact("Does", custom.action().description(), "", null)), shown);
    }
    section("", shown.material(), shown);
    section("", shown.batch(), shown);
    section("", shown.transform(), shown);
    section("State", shown.state(), shown);
    section("Uniforms", shown.uniforms(), shown);
    setTop(header);
    setCenter(scroll);
  }

  private void section(String heading, List<Fact> section, CommandFacts all) {
    if (!heading.isEmpty() && !section.isEmpty()) {
      Label label = Controls.label(heading, Controls.HEADING, "section");
      label.setMaxWidth(Double.MAX_VALUE);
      grid.add(label, 0, grid.getRowCount(), 2, 1);
    }
    for (Fact fact : section) {
      Label name = Controls.paragraph(fact.name(), Controls.MUTED);
      GridPane.setValignment(name, VPos.TOP);
      grid.addRow(grid.getRowCount(), name, decorated(fact, all.command()));
    }
  }

  private Node decorated(Fact fact, FrameCommand command) {
    Label value = value(fact);
    VBox lines = new VBox(value);
    if (!fact.note().isEmpty()) {
      lines.getChildren().add(Controls.paragraph(fact.note(), Controls.MUTED, "note"));
    }
    Texture texture = command.texture();
    Draw draw = command.draw();
    if (fact.name().equals(CommandFacts.TEXTURE) && texture != null) {
      return new HBox(8, new Thumbnail(texture, THUMBNAIL_SIDE), lines);
    }
    if (fact.name().equals(CommandFacts.BATCH) && draw != null) {
      value.setGraphic(BatchChip.of(draw.index()));
      value.setText(fact.value().substring(fact.value().indexOf(' ') + 1));
    } else if (fact.name().equals(CommandFacts.MATERIAL_ID)) {
      value.getStyleClass().add(Controls.MONO);
    } else if (fact.name().equals(CommandFacts.MV)) {
      value.getStyleClass().addAll(Controls.MONO, "matrix");
    }
    return lines;
  }

  private Label value(Fact fact) {
    Label value = Controls.paragraph(fact.value(), "value");
    value.setId("fact-" + fact.name().toLowerCase(Locale.ROOT).replace(' ', '-'));
    if (fact.was() != null) {
      value.pseudoClassStateChanged(CHANGED, true);
      value.setTooltip(new Tooltip("Changed. The command before had: " + fact.was()));
    }
    value.setOnContextMenuRequested(
        event -> {
          menu.getItems()
              .setAll(
                  Controls.copyItem("Copy Value", fact::value),
                  Controls.copyItem("Copy Everything", this::text));
          menu.show(getScene().getWindow(), event.getScreenX(), event.getScreenY());
        });
    return value;
  }
}
