package batchscope.scenes.value;

import batchscope.renderer.material.BlendFactor;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads the OpenGL constants by which Cocos files spell blend factors. */
public final class BlendFactors {
  private BlendFactors() {}

  /** Gives {@code usual} for a number that is no factor, after handing on a complaint. */
  public static BlendFactor read(int glValue, BlendFactor usual, Consumer<String> complaints) {
    Optional<BlendFactor> factor = BlendFactor.ofGlValue(glValue);
    if (factor.isEmpty()) {
      String complaint =
          "is %s, which is no OpenGL blend factor. The game keeps the blend of the draw before, and"
              + " here %s is used";
      complaints.accept(complaint.formatted(glValue, usual));
    }
    return factor.orElse(usual);
  }
}
