package batchscope.scenes.timeline;

/** A named stretch of a timeline, with both frames included. */
public record Animation(String name, int start, int end) {}
