package batchscope.app.suggestion;

import batchscope.renderer.context.GlContext;
import batchscope.renderer.context.GlUnavailableException;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.optimize.Optimizer;
import batchscope.scenes.optimize.OptimizerInput;
import batchscope.scenes.optimize.OptimizerOptions;
import batchscope.scenes.optimize.RemainingBreak;
import batchscope.scenes.optimize.Suggestion;
import java.io.IOException;
import java.util.List;

/**
 * What a search found.
 *
 * @param offers those that save the most first
 * @param remainingBreaks the breaks that are left after the first offer
 */
record OptimizerResult(
    FramePreview before, List<Offer> offers, List<RemainingBreak> remainingBreaks) {
  record Offer(Suggestion suggestion, FramePreview after) {}

  /** Searches in a GL context of its own, so that the viewport never waits for it. */
  static OptimizerResult search(OptimizerInput input, OptimizerOptions options, Progress progress)
      throws IOException {
    try (GlContext ignored = GlContext.create();
        GlBackend backend = new GlBackend();
        Optimizer optimizer = Optimizer.search(input, options, backend, progress)) {
      List<Offer> offers =
          optimizer.ranked().stream()
              .map(each -> new Offer(each, FramePreview.of(each.after())))
              .toList();
      return new OptimizerResult(
          FramePreview.of(optimizer.before()), offers, optimizer.remainingBreaks());
    } catch (GlUnavailableException e) {
      throw new IOException(e.getMessage(), e);
    }
  }
}
