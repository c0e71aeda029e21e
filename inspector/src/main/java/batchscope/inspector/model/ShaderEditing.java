package batchscope.inspector.model;

import batchscope.renderer.material.Program;
import batchscope.renderer.material.Shader;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** What the window does with a shader's text while it is edited. All is for the JavaFX thread. */
public interface ShaderEditing {
  /** What becomes of an edit. */
  enum Keeping {
    /** The shader is the engine's own, and cannot be edited. */
    READ_ONLY,
    /** It is drawn with until the capture is closed. */
    UNTIL_CLOSED,
    IN_ITS_FILE
  }

  Keeping keepingOf(Shader shader);

  /** The text that is drawn with in the shader's place, or else its own. */
  String textOf(Shader shader);

  /** Draws with {@code text} from now on. The result is why the program then fails to build. */
  CompletableFuture<Optional<String>> tryOut(Program program, Shader shader, String text);

  /** Writes the text into the shader's file, unless another program has changed that. */
  void save(Shader shader, String text);
}
