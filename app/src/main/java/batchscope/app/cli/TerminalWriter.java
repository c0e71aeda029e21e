package batchscope.app.cli;

import java.io.IOException;
import java.io.Writer;

/**
 * Spells out control characters, since a name in a file could otherwise drive the user's terminal.
 * The spelling is JSON's, so JSON output keeps its meaning.
 */
final class TerminalWriter extends Writer {

  private final Writer out;

  TerminalWriter(Writer out) {
    this.out = out;
  }

  @Override
  public void write(char[] text, int start, int length) throws IOException {
    int end = start + length;
    int written = start;
    for (int at = start; at < end; at++) {
      char letter = text[at];
      boolean endsLine = letter == '\n' || (letter == '\r' && at + 1 < end && text[at + 1] == '\n');
      if (Character.isISOControl(letter) && letter != '\t' && !endsLine) {
        out.write(text, written, at - written);
        out.write("\\u%04x".formatted((int) letter));
        written = at + 1;
      }
    }
    out.write(text, written, end - written);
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
