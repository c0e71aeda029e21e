package batchscope.app.document;

import java.io.IOException;
import java.util.function.Consumer;

/** Something slow that is done off the JavaFX thread. */
public interface Work<T> {
  /** Once it is cancelled, {@code progress} throws, which ends the work. */
  T run(Consumer<String> progress) throws IOException;
}
