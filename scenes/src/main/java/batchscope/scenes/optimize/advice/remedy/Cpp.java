package batchscope.scenes.optimize.advice.remedy;

import batchscope.renderer.text.Formatting;
import batchscope.scenes.optimize.advice.captured.CapturedNode;
import batchscope.scenes.optimize.advice.captured.NodeFamily;

/** Writes a game's names into C++, in which they must stay text. */
final class Cpp {
  private Cpp() {}

  static String string(String text) {
    return '"' + oneLine(text).replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }

  /** A backslash at its end would swallow the next line. */
  static String comment(String text) {
    return "// " + oneLine(text).replace('\\', '/');
  }

  /** The comment above a line that every node of a family needs. */
  static String forEach(NodeFamily family) {
    return comment("Each " + family.label() + ":");
  }

  /** How code reaches a node of the family. Inner nodes are reached through their owners. */
  static String receiver(NodeFamily family) {
    if (family.role().equals(CapturedNode.PART)) {
      return "parent";
    }
    if (!family.role().equals(CapturedNode.PROTECTED)) {
      return "node";
    }
    boolean isTitle = family.typeAbove(1).endsWith("Button") && family.type().equals("Label");
    return isTitle ? "button->getTitleRenderer()" : "widget->getVirtualRenderer()";
  }

  static String number(float value) {
    return Formatting.exact(value) + (value == (int) value ? "" : "f");
  }

  private static String oneLine(String text) {
    return text.replaceAll("\\p{Cc}|\\R", " ");
  }
}
