package batchscope.inspector.pane.command;

import batchscope.inspector.analysis.FrameCommand;
import batchscope.inspector.control.Controls;
import batchscope.inspector.model.FrameHost;
import batchscope.inspector.model.Inspection;
import batchscope.inspector.model.InspectorPane;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Program;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.control.SplitPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The source of the selected command's two shaders, which can be edited in place. */
public final class ShaderPane extends InspectorPane {
  /** The first editor takes a tenth of a second to load, which JavaFX's thread is spared. */
  private static final CompletableFuture<Void> CONTROL_LOADED =
      CompletableFuture.runAsync(
          ShaderEditor::loadControl, work -> new Thread(work, "Batchscope editor").start());

  private record Editors(ShaderEditor vertex, ShaderEditor fragment, SplitPane both) {}

  private final FrameHost host;
  private @Nullable Editors editors;

  @SuppressWarnings("FutureReturnValueIgnored") // A failure to load recurs in the refresh.
  public ShaderPane(Inspection inspection, FrameHost host) {
    super("shader-pane", inspection);
    this.host = host;
    CONTROL_LOADED.whenComplete((done, failure) -> Platform.runLater(this::refreshIfShown));
  }

  @Override
  protected void refresh() {
    FrameCommand command = inspection.selected();
    Material material = command == null ? null : command.command().material();
    if (!inspection.frame().isReplayable()) {
      setCenter(Controls.notCaptured("No shaders"));
    } else if (material != null) {
      if (CONTROL_LOADED.isDone()) {
        show(material.program());
      }
    } else if (command == null) {
      setCenter(Controls.noCommand());
    } else {
      setCenter(
          Controls.emptyState(
              MaterialDesignC.CODE_BRACES, "No shaders", "This command makes no draw call."));
    }
  }

  private void show(Program program) {
    if (editors == null) {
      ShaderEditor vertex =
          new ShaderEditor("vertex-shader", "Vertex shader", host.shaderEditing());
      ShaderEditor fragment =
          new ShaderEditor("fragment-shader", "Fragment shader", host.shaderEditing());
      editors = new Editors(vertex, fragment, new SplitPane(vertex, fragment));
    }
    editors.vertex.show(program, program.vertex());
    editors.fragment.show(program, program.fragment());
    setCenter(editors.both);
  }
}
