package batchscope.scenes.project.code;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tells whether the object that a method is called on can be traced: whether it was found by a name
 * or tag that is spelled out, or was made by the code itself. Whatever is not known to be so, such
 * as a parameter, an element of a list or the result of a getter, could be any node.
 */
final class Receivers {
  private static final Pattern ASSIGNMENT = Pattern.compile("\\b(\\w++)\\s*+=(?![=>])");
  private static final Pattern PARAMETERS =
      Pattern.compile(
          "(?:\\bfunction\\b[\\s\\w.:]*+|]\\s*+)\\(([^()]*+)|\\(([^()]*+)\\)\\s*+=>|\\b(\\w++)\\s*+=>|\\bfor\\b(.*?)(?:\\bin\\b|\\bof\\b|[^:]:[^:]|$)");
  private static final Pattern WORD = Pattern.compile("\\w++");
  private static final Pattern LAST_WORD = Pattern.compile("\\b(\\w++)$");
  private static final Pattern CHOICE = Pattern.compile("\\?|\\|\\||\\bor\\b");
  private static final Pattern NO_NODE =
      Pattern.compile("this|self|nullptr|NULL|null|nil|undefined|\\d++");

  /** What stands before the bracket of a cast, or of brackets that only group. */
  private static final Pattern CAST =
      Pattern.compile("(^|[(=,)]|\\breturn|_cast\\s*+<[^()]*>|\\.cast)$");

  private static final Pattern MAKER =
      Pattern.compile(
          "(\\bnew\\b[\\s\\w.:()]*|\\b([A-Z]\\w*+|display)(::|[.:])(create|new|getInstance)\\w*+)$");
  private static final Pattern FINDER =
      Pattern.compile("(?i)(name|tag|child|seek|find)\\w*+\\s*+(<[^()]*>)?$");

  /**
   * Arguments that hold a string, or end in a number or a constant, and neither index nor choose.
   */
  private static final Pattern SPELLED =
      Pattern.compile("^(?!.*[\\[?])(.*\"\"|(.*,)?\\s*+(-?\\d++|(k[A-Z]|[A-Z_]{2})\\w*+)\\s*+$)");

  /** A longer expression is a table of data. */
  private static final int LONGEST = 400;

  /** Whether all that is ever assigned to a member or a global can be traced. */
  private final Map<String, Boolean> shared = new HashMap<>();

  private final Map<String, Boolean> locals = new HashMap<>();
  private String file = "";

  /** The statements in which {@code use} is a member of an object that cannot be traced. */
  static List<CodeStatement> untraced(List<CodeStatement> statements, Pattern use) {
    Pattern call = Pattern.compile("(?:->|\\??\\.|(?<!:):(?!:))\\s*+(?=[a-z])\\w*?(?:" + use + ")");
    Receivers receivers = new Receivers();
    // A member may be used above the place that sets it, so the first pass only learns those.
    statements.forEach(receivers::learn);
    receivers.file = "";
    List<CodeStatement> untraced = new ArrayList<>();
    for (CodeStatement statement : statements) {
      receivers.bindParameters(statement);
      String words = statement.words();
      if (call.matcher(words)
          .results()
          .anyMatch(found -> !receivers.isTraced(words.substring(0, found.start())))) {
        untraced.add(statement);
      }
      receivers.assign(statement);
    }
    return untraced;
  }

  private void learn(CodeStatement statement) {
    bindParameters(statement);
    assign(statement);
  }

  private void bindParameters(CodeStatement statement) {
    if (!file.equals(statement.line().file())) {
      file = statement.line().file();
      locals.clear();
    }
    String words = statement.words();
    Stream<String> lists =
        PARAMETERS
            .matcher(words)
            .results()
            .flatMap(found -> IntStream.rangeClosed(1, found.groupCount()).mapToObj(found::group))
            .filter(Objects::nonNull);
    int header = statement.function().isEmpty() ? -1 : words.indexOf(statement.function() + "(");
    Stream.concat(lists, Stream.ofNullable(header < 0 ? null : words.substring(header)))
        .flatMap(list -> WORD.matcher(list).results())
        .forEach(name -> locals.put(name.group(), false));
  }

  private void assign(CodeStatement statement) {
    Matcher assignment = ASSIGNMENT.matcher(statement.words());
    if (!assignment.find()) {
      return;
    }
    String variable = assignment.group(1);
    String value = statement.words().substring(assignment.end());
    boolean isTraced = !CHOICE.matcher(value).find() && isTraced(value);
    if (statement.declaresLocal()) {
      locals.put(variable, isTraced);
    } else {
      variablesAfter(statement.words().substring(0, assignment.start()), variable)
          .merge(variable, isTraced, Boolean::logicalAnd);
    }
  }

  private Map<String, Boolean> variablesAfter(String before, String variable) {
    boolean isMember = Stream.of(".", "->").anyMatch(before::endsWith);
    return !isMember && locals.containsKey(variable) ? locals : shared;
  }

  /** For the expression that {@code text} ends in. */
  private boolean isTraced(String text) {
    String code = text.substring(Math.max(0, text.length() - LONGEST)).strip();
    Matcher word = LAST_WORD.matcher(code);
    if (word.find()) {
      return NO_NODE.matcher(word.group()).matches()
          || variablesAfter(code.substring(0, word.start()), word.group())
              .getOrDefault(word.group(), false);
    }
    int open = openingBracket(code);
    if (open < 0) {
      return false;
    }
    String callee = code.substring(0, open).strip();
    String arguments = code.substring(open + 1, code.length() - 1);
    if (CAST.matcher(callee).find()) {
      return !CHOICE.matcher(arguments).find()
          && isTraced(arguments.replaceFirst(",\\s*+\"\"\\s*+$", ""));
    }
    return MAKER.matcher(callee).find()
        || (FINDER.matcher(callee).find() && SPELLED.matcher(arguments).find());
  }

  /** Where the round bracket that ends {@code code} opens, or -1. */
  private static int openingBracket(String code) {
    int depth = 0;
    for (int at = code.endsWith(")") ? code.length() - 1 : -1; at >= 0; at--) {
      if (code.charAt(at) == ')') {
        depth++;
      } else if (code.charAt(at) == '(' && --depth == 0) {
        return at;
      }
    }
    return -1;
  }
}
