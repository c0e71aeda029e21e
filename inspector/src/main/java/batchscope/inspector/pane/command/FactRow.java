package batchscope.inspector.pane.command;

import batchscope.inspector.analysis.CommandFact;
import batchscope.inspector.analysis.CommandFacts;
import batchscope.inspector.analysis.FrameCommand;
import batchscope.inspector.control.BatchChip;
import batchscope.inspector.control.Controls;
import batchscope.inspector.control.Thumbnail;
import batchscope.renderer.frame.Draw;
import batchscope.renderer.material.Texture;
import java.util.List;
import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A name, its value and a note. A value that differs from the command before stands out. */
final class FactRow extends HBox {
  private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("changed");
  private static final double THUMBNAIL_SIDE = 36;

  private final String name;
  private final Label value = Controls.paragraph("", "value");
  private final Label note = Controls.paragraph("", Controls.MUTED, "note");
  private final StackPane picture = new StackPane();
  private final Tooltip before = new Tooltip();
  private String copied = "";

  FactRow(String name) {
    this.name = name;
    getStyleClass().add("fact");
    value.setId("fact-" + name.toLowerCase(Locale.ROOT).replace(' ', '-'));
    value.setContextMenu(new ContextMenu(Controls.copyItem("Copy Value", () -> copied)));
    if (name.equals(CommandFacts.MATERIAL_ID) || name.equals(CommandFacts.MV)) {
      value.getStyleClass().add(Controls.MONO);
    }
    picture.setAlignment(Pos.TOP_LEFT);
    Controls.show(picture, false);
    getChildren()
        .addAll(Controls.paragraph(name, Controls.MUTED, "name"), picture, new VBox(value, note));
  }

  String name() {
    return name;
  }

  void show(CommandFact fact, FrameCommand command) {
    copied = fact.value();
    value.setText(fact.value());
    value.pseudoClassStateChanged(CHANGED, fact.was() != null);
    before.setText("Changed. The command before had: " + fact.was());
    value.setTooltip(fact.was() == null ? null : before);
    note.setText(fact.note());
    Controls.show(note, !fact.note().isEmpty());
    if (name.equals(CommandFacts.TEXTURE)) {
      showTexture(command.texture());
    } else if (name.equals(CommandFacts.BATCH)) {
      showBatch(command.draw());
    }
  }

  private void showTexture(@Nullable Texture texture) {
    picture
        .getChildren()
        .setAll(texture == null ? List.of() : List.of(new Thumbnail(texture, THUMBNAIL_SIDE)));
    Controls.show(picture, texture != null);
  }

  /** The chip takes the place of the number. */
  private void showBatch(@Nullable Draw draw) {
    value.setGraphic(draw == null ? null : BatchChip.of(draw.index()));
    if (draw != null) {
      value.setText(copied.substring(copied.indexOf(' ') + 1));
    }
  }
}
