package batchscope.app.cli;

import java.io.IOException;
import java.io.Writer;
import java.util.regex.Pattern;

/**
 * Spells out control characters, since a name in a file could otherwise drive the user's terminal.
 * The spelling is JSON's, so JSON output keeps its meaning.
 */
final class TerminalWriter extends Writer {
  private static final Pattern CONTROL =
      Pattern.compile("[\\x00-\\x08\\x0b-\\x1f\\x7f-\\x9f](?<!\r(?=\n))");

  private final Writer out;

  TerminalWriter(Writer out) {
    this.out = out;
  }

  @Override
  public void write(char[] text, int start, int length) throws IOException {
    out.write(
        CONTROL
            .matcher(new String(text, start, length))
            .replaceAll(found -> "\\\\u%04x".formatted((int) found.group().charAt(0))));
  }

  @Override
  public void flush() throws IOException {
    out.flush();
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
