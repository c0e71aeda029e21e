package batchscope.inspector.pane.command;

import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/** Gives each stretch of GLSL the style class of what it is. */
final class GlslHighlighting {
  private static final List<String> CLASSES =
      List.of("comment", "directive", "keyword", "type", "builtin", "literal");
  private static final Pattern TOKEN =
      Pattern.compile(
          String.join(
              "|",
              "(?<comment>//[^\\n]*|/\\*(?s:.*?)(?:\\*/|\\z))",
              "(?<directive>#[ \\t]*\\w+)",
              "\\b(?<keyword>attribute|varying|uniform|const|in|out|inout|layout|precision|lowp|mediump|highp|struct|if|else|for|while|do|switch|case|break|continue|return|discard)\\b",
              "\\b(?<type>void|bool|u?int|float|[biu]?vec[234]|mat[234](?:x[234])?|sampler\\w+)\\b",
              "\\b(?<builtin>gl_\\w+|CC_\\w+|texture(?:2D|Cube)?)\\b",
              "(?<literal>(?<![\\w.])(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?|\\b(?:true|false)\\b)"));

  private GlslHighlighting() {}

  static StyleSpans<Collection<String>> of(String source) {
    StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
    int done = 0;
    for (Matcher token = TOKEN.matcher(source); token.find(); done = token.end()) {
      spans.add(List.of(), token.start() - done);
      spans.add(
          CLASSES.stream().filter(name -> token.group(name) != null).toList(),
          token.end() - token.start());
    }
    return spans.add(List.of(), source.length() - done).create();
  }
}
