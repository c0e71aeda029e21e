package batchscope.renderer.frame;

/**
 * One run of the render queues. A game makes one for each camera, and one more for its statistics.
 *
 * @param start its first command
 * @param name such as the name of its camera
 */
public record Pass(int start, String name) {}
