package batchscope.scenes.tree.timeline;

/** A named stretch of a timeline, with both frames included. */
public record AnimationClip(String name, int start, int end) {}
