package batchscope.inspector.analysis;

import batchscope.renderer.frame.BreakCause;

/**
 * One reason why two commands are in different batches.
 *
 * @param before the earlier command
 * @param after the later command
 * @param from the value on the earlier side
 * @param to the value on the later side
 * @param sentence reads on from "because", such as {@code the texture changed: bg.jpg → ui.png}
 */
public record BreakExplanation(
    BreakCause cause,
    FrameCommand before,
    FrameCommand after,
    String from,
    String to,
    String sentence) {
  /** What would remove this cause. */
  public String remedy() {
    return switch (cause) {
      case TEXTURE ->
          "Pack both images into one atlas, or draw the nodes of each texture together.";
      case BLEND ->
          "Give both nodes the same blend function. Its default depends on whether the image has alpha.";
      case PROGRAM -> "Draw the nodes of each program together.";
      case PROGRAM_STATE ->
          "Let both nodes share one program state: equal uniforms are not enough.";
      case COMMAND_TYPE ->
          "Only sprites, bitmap-font labels and particles merge. Draw other nodes before or after them.";
      case QUEUE_GROUP -> "Keep both global Z values on the same side of 0.";
      case GROUP ->
          "Nothing merges into or out of a clipping node or render texture. Use fewer of them.";
      case SKIP_BATCHING -> "Switch skip-batching off.";
      case BUFFER_FULL -> "This is the engine's limit: only fewer vertices avoid it.";
    };
  }
}
