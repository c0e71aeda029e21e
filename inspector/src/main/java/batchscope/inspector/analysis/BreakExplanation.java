package batchscope.inspector.analysis;

import batchscope.renderer.frame.BreakCause;
import batchscope.renderer.frame.Engine;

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
          rule() == Engine.MergeRule.BATCH_ID
              ? "Give both nodes equal uniforms, and call updateBatchId() on their program states."
              : "Let both nodes share one program state: equal uniforms are not enough.";
      case COMMAND_TYPE ->
          "Only sprites, bitmap-font labels and particles merge. Draw other nodes before or after them.";
      case QUEUE_GROUP -> "Keep both global Z values on the same side of 0.";
      case GROUP ->
          "Nothing merges into or out of a clipping node or render texture. Use fewer of them.";
      case SKIP_BATCHING ->
          switch (rule()) {
            case PROGRAM_STATE -> "Switch skip-batching off.";
            case PROGRAM ->
                "This engine never batches a node that has uniforms of its own. Pass the values in its vertex colour instead.";
            case PROGRAM_TYPE ->
                "This engine batches a custom program only after updateMaterialID() is called on its command.";
            case BATCH_ID ->
                "This engine batches a custom program only after updateBatchId() is called on its program state.";
          };
      case PASS -> "Nothing merges from one camera to the next. Put the nodes under one camera.";
      case ENGINE ->
          "Look for code that flushes the renderer, or for a change to this engine's renderer.";
      case BUFFER_FULL -> "This is the engine's limit: only fewer vertices avoid it.";
    };
  }

  private Engine.MergeRule rule() {
    return after.frame().engine().mergesBy();
  }
}
