package batchscope.inspector.pane.list;

import batchscope.inspector.analysis.FrameCommand;
import batchscope.inspector.control.Controls;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.material.Material;
import batchscope.renderer.text.Formatting;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** The columns of a command's row in the frame list. */
enum CommandColumn {
  NUMBER("Command", 74, false, Controls.NUMBER),
  NODE("Node", 150, true, "node"),
  TYPE("Type", 140, true, Controls.MUTED),
  MATERIAL("Material ID", 84, false, Controls.MONO),
  TEXTURE("Texture", 130, true, "texture"),
  BLEND("Blend", 110, true, "blend"),
  GLOBAL_Z("Global Z", 64, false, Controls.NUMBER),
  COUNT("Count", 60, false, Controls.NUMBER),
  TIME("Time", 80, false, Controls.NUMBER);

  static final String WHAT_IS_COUNTED =
      "As the engine counts vertices: the indices that are drawn, 6 for a sprite, or the vertices where there are none";

  private final String title;
  private final double width;
  private final boolean grows;
  private final String styleClass;

  CommandColumn(String title, double width, boolean grows, String styleClass) {
    this.title = title;
    this.width = width;
    this.grows = grows;
    this.styleClass = styleClass;
  }

  /** A label as wide as all others of this column, which at first holds the title. */
  Label newLabel() {
    Label label = Controls.label(title, styleClass);
    label.setPrefWidth(width);
    label.setMinWidth(grows ? 0 : width);
    label.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(label, grows ? Priority.ALWAYS : Priority.NEVER);
    return label;
  }

  Label newTitle() {
    Label label = newLabel();
    if (this == COUNT) {
      Controls.tip(label, WHAT_IS_COUNTED);
    }
    return label;
  }

  String text(FrameCommand command) {
    Material material = command.knownMaterial();
    Geometry geometry = command.command().geometry();
    return switch (this) {
      case NUMBER -> Integer.toString(command.index());
      case NODE -> command.source().label();
      case TYPE -> command.shortKind();
      case MATERIAL -> material == null ? "" : material.hexId();
      case TEXTURE -> material == null ? "" : Formatting.texture(material.texture());
      case BLEND -> material == null ? "" : Formatting.blend(material.blend());
      case GLOBAL_Z -> Formatting.decimal(command.command().order().globalZ());
      case COUNT -> geometry == null ? "" : Formatting.whole(geometry.count());
      case TIME -> ""; // Only whole batches are timed.
    };
  }
}
