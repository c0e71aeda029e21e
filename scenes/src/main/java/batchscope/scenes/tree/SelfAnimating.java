package batchscope.scenes.tree;

import java.util.stream.DoubleStream;

/** A node that changes with time by itself, without the scene's timeline. */
public interface SelfAnimating {
  /** How long it must play to have shown all that it does; 0 if it stands still. */
  float seconds();

  /** The times, in seconds, that a search for its most draws must not skip. */
  DoubleStream keyTimes();
}
