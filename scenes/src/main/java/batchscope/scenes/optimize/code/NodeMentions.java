package batchscope.scenes.optimize.code;

import batchscope.scenes.file.AssetPath;
import batchscope.scenes.tree.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Which statements concern which nodes. A statement mentions the names and tags that it spells out,
 * and those that its variables were found by.
 */
final class NodeMentions {
  private static final Pattern WORD = Pattern.compile("(\\.|->)?\\s*+\\b([A-Za-z_]\\w*+)");
  private static final Pattern TAG =
      Pattern.compile(
          "ByTag\\s*+(?:<[^>]*+>)?\\([^()]*?(-?\\d++)\\s*+\\)|^#define\\s++\\w++\\s++(\\d++)|=\\s*+(\\d++)\\s*+$");
  private static final Pattern ASSIGNED =
      Pattern.compile("^#define\\s++(\\w++)|\\b(\\w++)(?:\\[\\w*+])?\\s*+=(?!=)");
  private static final Pattern DECLARES =
      Pattern.compile("^(?:local|var|let|auto)\\b|^[\\w:]++\\s*+\\*");

  /** A loop, a getter, a callback, a container or a list of names. */
  private static final Pattern HANDS_ON =
      Pattern.compile(
          "\\b(for|forEach|return|enumerateChildren|push\\w*+|emplace\\w*+|insert)\\b|(^|[\\[{])\\s*+\"\"\\s*+(,|$)");

  private final Map<String, List<CodeStatement>> byMention = new HashMap<>();

  /** The statements that mention nothing, and so may work on what their function is given. */
  private final List<CodeStatement> anonymous = new ArrayList<>();

  /** The statements that mention at most a whole scene, and so may work on any of its nodes. */
  private final List<CodeStatement> untraced = new ArrayList<>();

  /** What members, globals and constants may hold, wherever they were set. */
  private final Map<String, Set<String>> shared = new HashMap<>();

  NodeMentions(List<CodeStatement> statements) {
    // A member may be used above the place that sets it, so the first pass only learns those.
    follow(statements, (statement, mentions) -> {});
    follow(
        statements,
        (statement, mentions) -> {
          if (mentions.isEmpty()) {
            anonymous.add(statement);
          }
          if (mentions.stream().allMatch(name -> new AssetPath(name).endsWith(".csb"))) {
            untraced.add(statement);
          }
          Stream.concat(mentions.stream(), implied(statement))
              .distinct()
              .forEach(
                  name ->
                      byMention.computeIfAbsent(name, first -> new ArrayList<>()).add(statement));
        });
  }

  private void follow(
      List<CodeStatement> statements, BiConsumer<CodeStatement, Set<String>> found) {
    Map<String, Set<String>> locals = new HashMap<>();
    String scope = "";
    for (CodeStatement statement : statements) {
      String file = statement.line().file();
      if (!scope.equals(file)) {
        scope = file;
        locals.clear();
      }
      Matcher assigned = ASSIGNED.matcher(statement.words());
      String variable =
          assigned.find() ? Objects.requireNonNullElse(assigned.group(1), assigned.group(2)) : null;
      Set<String> spelled = spelledIn(statement);
      Set<String> mentions = new HashSet<>(spelled);
      WORD.matcher(statement.words())
          .results()
          .map(word -> word.group(2))
          .filter(word -> !word.equals(variable))
          .forEach(
              word ->
                  mentions.addAll(locals.getOrDefault(word, shared.getOrDefault(word, Set.of()))));
      found.accept(statement, mentions);
      if (variable != null) {
        // What is found by a name of its own is not the parent that it was found in.
        Set<String> held = spelled.isEmpty() ? mentions : spelled;
        if (DECLARES.matcher(statement.words()).find() && !statement.function().isEmpty()) {
          locals.put(variable, held);
        } else {
          locals.computeIfPresent(
              variable,
              (name, old) ->
                  Stream.concat(old.stream(), held.stream()).collect(Collectors.toSet()));
          if (!locals.containsKey(variable)) {
            shared.computeIfAbsent(variable, first -> new HashSet<>()).addAll(held);
          }
        }
      }
    }
  }

  private static Set<String> spelledIn(CodeStatement statement) {
    Set<String> names = new HashSet<>();
    for (CodeStatement.Literal literal : statement.literals()) {
      names.add(literal.joined());
      names.add(literal.joined().substring(literal.joined().lastIndexOf('/') + 1));
    }
    TAG.matcher(statement.words())
        .results()
        .forEach(
            tag ->
                IntStream.rangeClosed(1, 3)
                    .mapToObj(tag::group)
                    .filter(Objects::nonNull)
                    .forEach(number -> names.add(ofTag(number))));
    return names;
  }

  /** Scripts reach nodes as fields of the same name, and a custom class works on its own node. */
  private static Stream<String> implied(CodeStatement statement) {
    String owner = statement.function().replaceFirst("[:.]+\\w*$", "");
    return Stream.concat(
        WORD.matcher(statement.words())
            .results()
            .filter(word -> word.group(1) != null)
            .map(word -> word.group(2)),
        Stream.of(ofClass(owner)));
  }

  private static String ofTag(String number) {
    return "tag " + number;
  }

  private static String ofClass(String name) {
    return "class " + name;
  }

  /**
   * The statements that concern a node, and match {@code use} or call a function that does.
   *
   * @param wary whether a use whose node cannot be traced counts for the nodes that its file hands
   *     on
   */
  Function<Node, Optional<CodeLine>> using(Pattern use, boolean wary) {
    Predicate<CodeStatement> uses = statement -> use.matcher(statement.words()).find();
    Map<String, CodeLine> helpers = new HashMap<>();
    anonymous.stream()
        .filter(uses)
        .forEach(
            statement ->
                helpers.putIfAbsent(
                    statement.function().replaceFirst(".*[:.]", ""), statement.line()));
    Map<String, CodeLine> byName = new TreeMap<>();
    byMention.forEach(
        (name, statements) ->
            statements.stream()
                .flatMap(
                    statement ->
                        uses.test(statement)
                            ? Stream.of(statement.line())
                            : calls(statement, helpers))
                .findFirst()
                .ifPresent(line -> byName.put(name, line)));
    if (wary) {
      addUntraced(uses, byName);
    }
    NamePatterns built = new NamePatterns(false);
    byName.forEach(built::add);
    return node ->
        Stream.of(
                node.name(),
                ofTag("" + node.stored(Node.TAG)),
                ofClass(node.stored(Node.CUSTOM_CLASS)))
            .filter(name -> !List.of("", ofTag("0"), ofTag("-1"), ofClass("")).contains(name))
            .map(byName::get)
            .filter(Objects::nonNull)
            .findFirst()
            .or(() -> built.match(node.name()));
  }

  /** A node may reach a use through a loop, a container, a getter or a callback. */
  private void addUntraced(Predicate<CodeStatement> uses, Map<String, CodeLine> byName) {
    Map<String, CodeLine> byFile = new HashMap<>();
    untraced.stream()
        .filter(uses)
        .forEach(use -> byFile.putIfAbsent(use.line().file(), use.line()));
    byMention.forEach(
        (name, statements) ->
            statements.stream()
                .filter(statement -> HANDS_ON.matcher(statement.words()).find())
                .flatMap(statement -> Stream.ofNullable(byFile.get(statement.line().file())))
                .findFirst()
                .ifPresent(line -> byName.putIfAbsent(name, line)));
  }

  private static Stream<CodeLine> calls(CodeStatement statement, Map<String, CodeLine> helpers) {
    return WORD.matcher(statement.words())
        .results()
        .map(word -> helpers.get(word.group(2)))
        .filter(Objects::nonNull);
  }
}
