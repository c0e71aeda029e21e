package batchscope.app.suggestion;

import batchscope.renderer.context.GlContext;
import batchscope.renderer.context.GlUnavailableException;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.optimize.ChangeSummary;
import batchscope.scenes.optimize.Optimizer;
import batchscope.scenes.optimize.OptimizerInput;
import batchscope.scenes.optimize.OptimizerOptions;
import batchscope.scenes.optimize.RemainingBreak;
import batchscope.scenes.optimize.RenderedScene;
import batchscope.scenes.optimize.change.ChangeKind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a search of the open scene found.
 *
 * @param offers first what the options allow, if that saves anything, and then what is on request
 * @param remainingBreaks the breaks that are left after what the options allow
 */
record OptimizerResult(
    FramePreview before,
    Optional<Suggestion> allowed,
    List<Suggestion> offers,
    List<RemainingBreak> remainingBreaks) {
  /** What is made of a search, while its GL context lasts. */
  interface Reading<T> {
    T of(Optimizer optimizer) throws IOException;
  }

  /** Searches in a GL context of its own, so that the viewport never waits for it. */
  static <T> T search(
      OptimizerInput input, OptimizerOptions options, Progress progress, Reading<T> reading)
      throws IOException {
    try (GlContext ignored = GlContext.create();
        GlBackend backend = new GlBackend();
        Optimizer optimizer = Optimizer.search(input, options, backend, progress)) {
      return reading.of(optimizer);
    } catch (GlUnavailableException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  static OptimizerResult of(Optimizer optimizer, String scene) throws IOException {
    RenderedScene before = optimizer.before(scene);
    List<ChangeSummary> applied = optimizer.applied();
    Optional<Suggestion> allowed =
        applied.isEmpty()
            ? Optional.empty()
            : Optional.of(
                Suggestion.of(
                    applied.size() == 1 ? applied.get(0).kind().title() : "All changes together",
                    optimizer,
                    before));
    List<Suggestion> offers = new ArrayList<>(allowed.stream().toList());
    List<ChangeKind> kinds = optimizer.offers().stream().map(ChangeSummary::kind).toList();
    int least = optimizer.drawsAfter();
    for (ChangeKind kind : kinds) {
      Optimizer more = optimizer.with(List.of(kind));
      if (more.drawsAfter() < optimizer.drawsAfter()) {
        offers.add(Suggestion.of(kind.title(), more, before));
        least = Math.min(least, more.drawsAfter());
      }
    }
    Optimizer all = kinds.size() > 1 ? optimizer.with(kinds) : optimizer;
    if (all.drawsAfter() < least) {
      offers.add(Suggestion.of("Everything on request", all, before));
    }
    return new OptimizerResult(
        FramePreview.of(before), allowed, offers, optimizer.remainingBreaks(scene));
  }
}
