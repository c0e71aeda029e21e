package batchscope.scenes.project.code;

import batchscope.scenes.file.AssetPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A statement of C++, Lua or JavaScript, as far as it can be told without knowing the language.
 *
 * @param words its text without comments, and with every string emptied
 * @param function the name of the function that it is in, or empty
 */
record CodeStatement(CodeLine line, String words, List<Literal> literals, String function) {
  /** A string, with a {@code %s} at each end that something is joined to. */
  record Literal(String text, String joined) {}

  private static final String STRING =
      "(?<string>\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'|`[^`]*+`)";
  private static final Pattern C_TOKEN =
      Pattern.compile("(?s)(?<comment>//[^\\n]*+|/\\*.*?\\*/)|" + STRING + "|[;{}\\n]");
  private static final Pattern LUA_TOKEN =
      Pattern.compile("(?s)(?<comment>--\\[(=*)\\[.*?]\\2]|--[^\\n]*+)|" + STRING + "|[;\\n]");

  private static final Pattern JOINS = Pattern.compile("\\s*+\\)?\\s*+(\\+|\\.\\.|<<)");
  private static final Pattern IS_JOINED = Pattern.compile("(\\+=?|\\.\\.|<<)\\s*$");
  private static final Pattern GOES_ON = Pattern.compile("\\s*+[.:)]");
  private static final Pattern UNFINISHED = Pattern.compile("[(,=.+]\\s*$");
  private static final Pattern SCRIPT_FUNCTION =
      Pattern.compile("function\\s++([\\w.:]++)|\\b(\\w++)\\s*+[:=]\\s*+function\\b");
  private static final Pattern BLOCK_FUNCTION =
      Pattern.compile(
          "^[\\w\\s:*&<>,~]*?(?<![\\w:])(?!(?:if|for|while|switch|catch)\\b)([\\w:]++)\\s*+\\([^=]*\\)[\\s\\w]*+$");

  private static final Pattern DECLARES =
      Pattern.compile("^(?:local|var|let|const|auto)\\b|^[\\w:]++\\s*+\\*");

  /** Whether it declares a variable of a function. */
  boolean declaresLocal() {
    return !function.isEmpty() && DECLARES.matcher(words).find();
  }

  /** Splits the text of a source file. */
  static List<CodeStatement> allIn(String file, String text) {
    AssetPath path = new AssetPath(file);
    boolean endsWithLine = Stream.of(".lua", ".js", ".ts").anyMatch(path::endsWith);
    Matcher token = (path.endsWith(".lua") ? LUA_TOKEN : C_TOKEN).matcher(text);
    Splitter splitter = new Splitter(file);
    int done = 0;
    while (token.find()) {
      splitter.append(text.substring(done, token.start()));
      done = token.end();
      String found = token.group();
      if (token.group("string") != null) {
        splitter.addString(found, JOINS.matcher(text).region(done, text.length()).lookingAt());
      } else if (found.equals("\n")) {
        boolean goesOn =
            splitter.endsIn(UNFINISHED)
                || GOES_ON.matcher(text).region(done, text.length()).lookingAt();
        if (splitter.isDirective() || (endsWithLine && !goesOn)) {
          splitter.end(false);
        } else {
          splitter.append(" ");
        }
      } else if (token.group("comment") == null) {
        splitter.end(found.equals("{"));
      }
      splitter.line += (int) found.chars().filter(character -> character == '\n').count();
    }
    splitter.append(text.substring(done));
    splitter.end(false);
    return splitter.statements;
  }

  private static final class Splitter {
    /** How much of a statement's end is looked at, which keeps long tables of data quick. */
    private static final int TAIL = 200;

    final List<CodeStatement> statements = new ArrayList<>();
    int line = 1;
    private final String file;
    private final StringBuilder words = new StringBuilder();
    private final List<Literal> literals = new ArrayList<>();
    private int firstLine;
    private String function = "";

    Splitter(String file) {
      this.file = file;
    }

    void append(String more) {
      if (words.isEmpty()) {
        firstLine = line;
      }
      words.append(words.isEmpty() ? more.stripLeading() : more);
    }

    void addString(String quoted, boolean joinsNext) {
      String text = quoted.substring(1, quoted.length() - 1).replace("\\\\", "/");
      String start = endsIn(IS_JOINED) ? "%s" : "";
      int last = literals.size() - 1;
      if (!start.isEmpty() && last >= 0 && literals.get(last).joined.endsWith("%s")) {
        // The two are parts of one name.
        start = literals.get(last).joined;
        literals.set(last, new Literal(literals.get(last).text, ""));
      }
      literals.add(new Literal(text, start + text + (joinsNext ? "%s" : "")));
      append("\"\"");
    }

    boolean endsIn(Pattern end) {
      return end.matcher(words).region(Math.max(0, words.length() - TAIL), words.length()).find();
    }

    boolean isDirective() {
      return !words.isEmpty() && words.charAt(0) == '#';
    }

    void end(boolean opensBlock) {
      String head = words.substring(0, Math.min(TAIL, words.length()));
      Matcher script = SCRIPT_FUNCTION.matcher(head);
      Matcher block = BLOCK_FUNCTION.matcher(head);
      if (script.find()) {
        function = Objects.requireNonNullElse(script.group(1), script.group(2));
      } else if (opensBlock && block.matches()) {
        function = block.group(1);
      }
      if (!words.isEmpty()) {
        statements.add(
            new CodeStatement(
                new CodeLine(file, firstLine), words.toString(), List.copyOf(literals), function));
      }
      words.setLength(0);
      literals.clear();
    }
  }
}
