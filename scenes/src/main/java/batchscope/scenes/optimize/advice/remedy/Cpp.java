package batchscope.scenes.optimize.advice.remedy;

import batchscope.renderer.text.Formatting;
import batchscope.scenes.optimize.advice.captured.CapturedNode;
import batchscope.scenes.optimize.advice.captured.NodeFamily;
import java.util.Optional;
import java.util.regex.Pattern;

/** Writes a game's names into C++, in which they must stay text. */
final class Cpp {
  private static final Pattern GIVES_ITS_RENDERER =
      Pattern.compile(
          ".*(ImageView|LoadingBar|(?<!Radio)Button|(?<!Rich)Text|TextAtlas|TextBMFont|TextField)");

  private Cpp() {}

  /** Two question marks may begin a trigraph. */
  static String string(String text) {
    return '"'
        + oneLine(text)
            .replace("\\", "\\\\")
            .replace("\"", "\\\"")
            .replaceAll("(?<=\\?)\\?", "\\\\?")
        + '"';
  }

  /** A backslash at its end would swallow the next line. */
  static String comment(String text) {
    return "// " + oneLine(text).replace('\\', '/');
  }

  /** The comment above a line that every node of a family needs. */
  static String forEach(NodeFamily family) {
    return comment("Each " + family.label() + ":");
  }

  /**
   * How code reaches a node of the family, or empty if its owner keeps it to itself. No advice may
   * rest on such a node: a Layout's getVirtualRenderer(), for one, is the whole Layout.
   */
  static Optional<String> receiver(NodeFamily family) {
    if (family.role().equals(CapturedNode.PART)) {
      return Optional.empty();
    }
    if (!family.role().equals(CapturedNode.PROTECTED)) {
      return Optional.of("node");
    }
    String widget = family.typeAbove(1);
    if (!GIVES_ITS_RENDERER.matcher(widget).matches()) {
      return Optional.empty();
    }
    boolean isTitle = widget.endsWith("Button") && family.type().equals("Label");
    return Optional.of(isTitle ? "button->getTitleRenderer()" : "widget->getVirtualRenderer()");
  }

  static String number(float value) {
    return Formatting.exact(value) + (value == (int) value ? "" : "f");
  }

  private static String oneLine(String text) {
    return text.replaceAll("\\p{Cc}|\\R", " ");
  }
}
