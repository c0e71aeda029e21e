package batchscope.scenes.tree;

/** A node that changes with time by itself, without the scene's timeline. */
public interface SelfAnimating {
  /** How long it must play to have shown all that it does; 0 if it stands still. */
  float seconds();
}
