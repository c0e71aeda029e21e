package batchscope.app.viewport;

import batchscope.inspector.analysis.Muting;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.GlBackend;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Brings the back end's targets to what a picture shows, drawing as little as it can. */
final class Replay {
  private final GlBackend backend;

  /** What the targets hold, when that has gaps, of which the back end keeps no account. */
  private @Nullable Picture muted;

  Replay(GlBackend backend) {
    this.backend = backend;
  }

  /** Returns the GL name of the texture that holds the picture. */
  int draw(Picture picture) {
    Picture before = muted;
    muted = null;
    if (picture.muting().isEmpty()) {
      backend.drawUpTo(picture.frame(), picture.drawn());
    } else {
      boolean continues =
          before != null
              && before.frame().equals(picture.frame())
              && before.muting().equals(picture.muting())
              && before.drawn() <= picture.drawn();
      if (!continues) {
        backend.begin(picture.frame());
      }
      int start = continues && before != null ? before.drawn() : 0;
      executeUnmuted(picture.frame(), picture.muting(), start, picture.drawn());
      muted = picture;
    }
    return backend.target(picture.target()).colorTexture();
  }

  private void executeUnmuted(Frame frame, Muting muting, int start, int end) {
    BitSet skipped = muting.skipped(frame);
    int from = skipped.nextClearBit(start);
    while (from < end) {
      int gap = skipped.nextSetBit(from);
      int to = gap < 0 ? end : Math.min(gap, end);
      backend.execute(from, to);
      from = skipped.nextClearBit(to);
    }
  }

  /** For other work, which may leave anything in the targets. */
  GlBackend lendBackend() {
    muted = null;
    return backend;
  }
}
