package batchscope.scenes.asset.standin;

import java.awt.Graphics2D;

/** A tiny typeface that needs no installed font, and so looks the same on every machine. */
final class BlockLetters {
  static final int COLUMNS = 3;
  static final int ROWS = 5;

  /** From the space to the back tick, then the braces to the tilde. Each digit is a row's bits. */
  private static final String[] GLYPHS =
      """
      00000 22202 55000 57575 36236 51245 25253 22000 12221 42224 05250 02720 00024 00700 00002 11244
      75557 26227 71747 71317 55711 74717 74757 71122 75757 75717 02020 02024 12421 07070 42124 61202
      25543 25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 57755 65555 25552
      65644 25563 65655 34216 72222 55557 55552 55775 55255 55222 71247 32223 44211 62226 25000 00007
      42000 32623 22222 62326 03600
      """
          .split("\\s+");

  private BlockLetters() {}

  /** Paints a printable ASCII character, with its top left corner at x, y. */
  static void paint(Graphics2D canvas, char character, int x, int y, int dot) {
    char capital = Character.toUpperCase(character);
    String rows = GLYPHS[capital - ' ' - (capital > 'z' ? 26 : 0)];
    for (int row = 0; row < ROWS; row++) {
      for (int column = 0; column < COLUMNS; column++) {
        if (((rows.charAt(row) - '0') & (4 >> column)) != 0) {
          canvas.fillRect(x + column * dot, y + row * dot, dot, dot);
        }
      }
    }
  }
}
