package batchscope.app.window;

import batchscope.app.document.Document;
import batchscope.app.document.Workspace;
import batchscope.app.viewport.RenderThread;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** For {@code --trial}: closes the window once its document's frame is on the screen. */
final class SmokeRun {
  private final Stage stage;
  private final Workspace workspace;
  private final Consumer<String> onFailure;

  private SmokeRun(Stage stage, Workspace workspace, Consumer<String> onFailure) {
    this.stage = stage;
    this.workspace = workspace;
    this.onFailure = onFailure;
  }

  static void run(
      Stage stage, Workspace workspace, RenderThread renderer, Consumer<String> onFailure) {
    SmokeRun trial = new SmokeRun(stage, workspace, onFailure);
    renderer.shown().subscribe(trial::judge);
    renderer.failure().subscribe(error -> trial.fail(error == null ? null : error.getMessage()));
    workspace.failure().subscribe(trial::fail);
  }

  private void fail(@Nullable String reason) {
    if (reason != null) {
      onFailure.accept(reason);
    }
  }

  private void judge(RenderThread.@Nullable Shown shown) {
    Document open = workspace.document().get();
    if (shown == null || open == null) {
      return;
    }
    if (shown.failure() != null) {
      fail(shown.failure());
    } else if (shown.picture().replay().frame().equals(open.inspection().frame())) {
      // The next pulse takes the picture from the surface to the screen.
      stage.getScene().addPostLayoutPulseListener(() -> Platform.runLater(stage::hide));
      Platform.requestNextPulse();
    }
  }
}
