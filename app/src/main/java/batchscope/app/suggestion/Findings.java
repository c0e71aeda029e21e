package batchscope.app.suggestion;

import batchscope.renderer.context.GlContext;
import batchscope.renderer.context.GlUnavailableException;
import batchscope.renderer.gl.GlBackend;
import batchscope.scenes.file.Progress;
import batchscope.scenes.optimize.Optimizer;
import batchscope.scenes.optimize.Options;
import batchscope.scenes.optimize.Remainder;
import batchscope.scenes.optimize.Subject;
import batchscope.scenes.optimize.Suggestion;
import java.io.IOException;
import java.util.List;

/**
 * What a search found.
 *
 * @param offers those that save the most first
 * @param remainders the breaks that are left after the first offer
 */
record Findings(Preview before, List<Offer> offers, List<Remainder> remainders) {
  record Offer(Suggestion suggestion, Preview after) {}

  /** In a context of its own, so that the viewport never waits for it. */
  static Findings search(Subject subject, Options options, Progress progress) throws IOException {
    try (GlContext ignored = GlContext.create();
        GlBackend backend = new GlBackend();
        Optimizer optimizer = Optimizer.search(subject, options, backend, progress)) {
      List<Offer> offers =
          optimizer.ranked().stream()
              .map(each -> new Offer(each, Preview.of(each.after())))
              .toList();
      return new Findings(Preview.of(optimizer.before()), offers, optimizer.remainders());
    } catch (GlUnavailableException e) {
      throw new IOException(e.getMessage(), e);
    }
  }
}
