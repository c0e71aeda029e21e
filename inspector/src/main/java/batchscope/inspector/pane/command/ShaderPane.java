package batchscope.inspector.pane.command;

import batchscope.inspector.analysis.FrameCommand;
import batchscope.inspector.control.Controls;
import batchscope.inspector.model.FrameHost;
import batchscope.inspector.model.Inspection;
import batchscope.inspector.model.InspectorPane;
import batchscope.renderer.material.Material;
import javafx.scene.control.SplitPane;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The source of the selected command's two shaders, which can be edited in place. */
public final class ShaderPane extends InspectorPane {
  private final ShaderEditor vertex;
  private final ShaderEditor fragment;
  private final SplitPane sources;

  public ShaderPane(Inspection inspection, FrameHost host) {
    super("shader-pane", inspection);
    vertex = new ShaderEditor("vertex-shader", "Vertex shader", host.shaderEditing());
    fragment = new ShaderEditor("fragment-shader", "Fragment shader", host.shaderEditing());
    sources = new SplitPane(vertex, fragment);
  }

  @Override
  protected void refresh() {
    FrameCommand command = inspection.selected();
    Material material = command == null ? null : command.command().material();
    if (!inspection.frame().isReplayable()) {
      setCenter(Controls.notCaptured("No shaders"));
    } else if (material != null) {
      vertex.show(material.program(), material.program().vertex());
      fragment.show(material.program(), material.program().fragment());
      setCenter(sources);
    } else if (command == null) {
      setCenter(Controls.noCommand());
    } else {
      setCenter(
          Controls.emptyState(
              MaterialDesignC.CODE_BRACES, "No shaders", "This command makes no draw call."));
    }
  }
}
