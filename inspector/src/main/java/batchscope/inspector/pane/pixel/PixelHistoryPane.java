package batchscope.inspector.pane.pixel;

import static java.util.Objects.requireNonNull;

import batchscope.inspector.analysis.pixel.Pixel;
import batchscope.inspector.analysis.pixel.PixelHistory;
import batchscope.inspector.analysis.replay.FrameReplay;
import batchscope.inspector.control.Controls;
import batchscope.inspector.model.FrameHost;
import batchscope.inspector.model.Inspection;
import batchscope.inspector.model.InspectorPane;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/**
 * Every command that touched the chosen pixel, over the whole frame. A click goes to the command.
 */
public final class PixelHistoryPane extends InspectorPane {
  private record Question(FrameReplay replay, Pixel pixel) {}

  private final FrameHost host;
  private final PixelBar bar;
  private final PixelEventTable table;
  private @Nullable Question asked;

  public PixelHistoryPane(Inspection inspection, FrameHost host) {
    super("pixel-pane", inspection);
    this.host = host;
    bar = new PixelBar(inspection);
    table = new PixelEventTable(inspection);
    setTop(bar);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The handler shows a failure too.
  @Override
  protected void refresh() {
    if (!inspection.frame().isReplayable()) {
      setCenter(Controls.notCaptured("No pixel history"));
      return;
    }
    Pixel pixel = inspection.pixel();
    if (pixel == null) {
      asked = null;
      bar.showNone();
      setCenter(
          Controls.emptyState(
              MaterialDesignE.EYEDROPPER_VARIANT,
              "No pixel chosen",
              "Click the picture, or type a place, to see every command that touched that pixel, and those that were rejected there."));
      return;
    }
    Question question = new Question(inspection.replay(inspection.frame().commandCount()), pixel);
    if (!question.equals(asked)) {
      asked = question;
      bar.show(pixel);
      host.pixelHistory(question.replay(), pixel)
          .handle(
              (history, failure) -> {
                Platform.runLater(() -> answer(question, history, failure));
                return null;
              });
    }
    table.followSelection();
  }

  private void answer(
      Question question, @Nullable PixelHistory history, @Nullable Throwable failure) {
    if (!question.equals(asked)) {
      return;
    }
    if (history == null) {
      setCenter(
          Controls.emptyState(
              MaterialDesignA.ALERT_CIRCLE_OUTLINE,
              "OpenGL could not trace this pixel",
              String.valueOf(requireNonNull(failure).getMessage())));
      return;
    }
    bar.show(history);
    table.show(question.replay().frame(), history);
    setCenter(table.node());
  }
}
