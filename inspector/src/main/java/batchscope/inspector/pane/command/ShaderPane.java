package batchscope.inspector.pane.command;

import atlantafx.base.controls.Spacer;
import batchscope.inspector.analysis.FrameCommand;
import batchscope.inspector.control.Controls;
import batchscope.inspector.model.Inspection;
import batchscope.inspector.model.InspectorPane;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Shader;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextArea;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The source of the selected command's two shaders. */
public final class ShaderPane extends InspectorPane {
  private final SourceView vertex = new SourceView("vertex-shader", "Vertex shader");
  private final SourceView fragment = new SourceView("fragment-shader", "Fragment shader");
  private final SplitPane sources = new SplitPane(vertex, fragment);

  public ShaderPane(Inspection inspection) {
    super("shader-pane", inspection);
  }

  @Override
  protected void refresh() {
    FrameCommand command = inspection.selected();
    Material material = command == null ? null : command.command().material();
    if (!inspection.frame().isReplayable()) {
      setCenter(Controls.notCaptured("No shaders"));
    } else if (material != null) {
      vertex.show(material.program().vertex());
      fragment.show(material.program().fragment());
      setCenter(sources);
    } else if (command == null) {
      setCenter(Controls.noCommand());
    } else {
      setCenter(
          Controls.emptyState(
              MaterialDesignC.CODE_BRACES, "No shaders", "This command makes no draw call."));
    }
  }

  private static final class SourceView extends BorderPane {
    private final Label file = Controls.label("", Controls.MUTED);
    private final TextArea source = Controls.styled(new TextArea(), Controls.MONO, "source");
    private @Nullable Shader shown;

    SourceView(String id, String title) {
      source.setId(id);
      source.setEditable(false);
      Button copy =
          Controls.button(
              "copy-" + id,
              MaterialDesignC.CONTENT_COPY,
              "Copy the source",
              () -> Controls.copy(source.getText()));
      setTop(Controls.bar(Controls.label(title, Controls.HEADING), file, new Spacer(), copy));
      setCenter(source);
    }

    void show(Shader shader) {
      if (!shader.equals(shown)) {
        shown = shader;
        file.setText(shader.file());
        source.setText(shader.source());
      }
    }
  }
}
