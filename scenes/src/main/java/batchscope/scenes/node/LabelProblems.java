package batchscope.scenes.node;

import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.font.BitmapFont;
import batchscope.scenes.asset.font.Typeface;
import java.util.List;
import java.util.stream.Collectors;

/** What can be wrong with a label or its font. */
final class LabelProblems {
  private static final int CHARACTERS_LISTED = 8;

  private LabelProblems() {}

  static void reportTurnedText(String font, ProblemReporter reporter) {
    String message =
        "%s gives a negative size, so with a font size of its own the engine turns the text upside"
            + " down. Remove the minus from size= in the font, or scale the label instead.";
    reporter.report(Severity.ERROR, Problem.ENGINE_DIFFERS, message.formatted(font));
  }

  static void checkKerning(BitmapFont font, String text, ProblemReporter reporter) {
    String message =
        "The engine applies a bitmap font's kerning one glyph early, so that of \"%s\" does not change the gap between those two. Export the font without kerning pairs, or use a TrueType font.";
    font.firstMiskernedPair(text)
        .ifPresent(
            pair -> reporter.report(Severity.HINT, "early-kerning", message.formatted(pair)));
  }

  /** What an installed font lacks here says nothing about a player's device. */
  static void checkTypeface(Typeface face, boolean bundled, String text, ProblemReporter reporter) {
    if (face == Typeface.boxes()) {
      reporter.report(
          Severity.HINT,
          "no-fonts",
          "Java finds no fonts on this machine, so the text is drawn as boxes of about its size. Install fontconfig and a font to see it.");
    } else if (bundled) {
      reportLacking(
          text.codePoints()
              .filter(c -> !Character.isWhitespace(c) && !face.has(c))
              .distinct()
              .boxed()
              .toList(),
          reporter);
    }
  }

  static void reportNotUnicode(String font, ProblemReporter reporter) {
    String message =
        "%s has no Unicode table, so the engine draws no text with it. Convert the font to Unicode,"
            + " or choose another.";
    reporter.report(Severity.ERROR, "font-not-unicode", message.formatted(font));
  }

  static void reportLacking(List<Integer> characters, ProblemReporter reporter) {
    if (characters.isEmpty()) {
      return;
    }
    String listed =
        characters.stream()
            .limit(CHARACTERS_LISTED)
            .map(LabelProblems::describe)
            .collect(Collectors.joining(", "));
    int more = characters.size() - CHARACTERS_LISTED;
    reporter.report(
        Severity.WARNING,
        "missing-glyph",
        "The engine finds no glyph in the font for "
            + listed
            + (more > 0 ? " and " + more + " more" : "")
            + ". Add what is missing to the font, or change the text.");
  }

  private static String describe(int character) {
    String code = "U+%04X".formatted(character);
    boolean printable =
        !Character.isISOControl(character) && Character.getType(character) != Character.SURROGATE;
    return printable ? "\"" + Character.toString(character) + "\" (" + code + ")" : code;
  }

  static void reportBlank(ProblemReporter reporter) {
    reporter.report(
        Severity.HINT,
        "blank-label",
        "The text has no glyph to draw, but its command still ends the batch before it. Empty the text, or hide the label.");
  }

  static void checkBlend(Label label, BlendFunc used, ProblemReporter reporter) {
    if (!label.get(MaterialProperties.BLEND).orElse(used).equals(used)) {
      reporter.report(
          Severity.WARNING,
          "blend-overwritten",
          "The engine overwrites a label's blend at its first layout, here with "
              + used
              + ". In the game, call getContentSize() before setBlendFunc().");
    }
  }

  static void reportTrueType(ProblemReporter reporter) {
    reportUnbatched(
        "Text in a TrueType font is drawn by itself, once more for an outline or a shadow, and ends the"
            + " batch before it. Use a bitmap font, best on the sheet of the art around it.",
        reporter);
  }

  static void reportSystemFont(ProblemReporter reporter) {
    reportUnbatched(
        "Text in a system font has a texture of its own, and so a draw of its own. Use a bitmap font,"
            + " best on the sheet of the art around it.",
        reporter);
  }

  static void reportShadow(ProblemReporter reporter) {
    reportUnbatched(
        "With a shadow, text in a bitmap font is drawn by itself, twice. Paint the shadow into the font.",
        reporter);
  }

  private static void reportUnbatched(String message, ProblemReporter reporter) {
    reporter.report(Severity.HINT, "unbatched-label", message);
  }
}
