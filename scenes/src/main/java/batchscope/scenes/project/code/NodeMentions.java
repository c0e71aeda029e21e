package batchscope.scenes.project.code;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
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

  /**
   * Reaches nodes without saying which: by their place in the tree, or by a tag that is worked out.
   */
  private static final Pattern WALKS =
      Pattern.compile(
          "getChildren\\b|\\.children\\b|enumerateChildren|ByTag\\s*+(?:<[^>]*+>)?\\((?![^()+]*?\\b(?:\\d++|k[A-Z]\\w*+|[A-Z_]{2}\\w*+)\\s*+\\))");

  private final List<CodeStatement> statements;
  private final Map<String, List<CodeStatement>> byMention = new HashMap<>();

  /** The statements that mention nothing, and so may work on what their function is given. */
  private final List<CodeStatement> anonymous = new ArrayList<>();

  /** The statements that mention only whole scenes. */
  private final List<CodeStatement> onScenes = new ArrayList<>();

  /** What members, globals and constants may hold, wherever they were set. */
  private final Map<String, Set<String>> shared = new HashMap<>();

  NodeMentions(List<CodeStatement> statements) {
    this.statements = statements;
    // A member may be used above the place that sets it, so the first pass only learns those.
    follow(statements, (statement, mentions) -> {});
    follow(
        statements,
        (statement, mentions) -> {
          if (mentions.isEmpty()) {
            anonymous.add(statement);
          } else if (mentions.stream().allMatch(name -> name.matches("(?i).*\\.(csb|json)"))) {
            onScenes.add(statement);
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
        if (statement.declaresLocal()) {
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
   * For a node, a statement that concerns it, and matches {@code use} or calls a function that
   * does.
   */
  Function<NodeIdentity, Optional<CodeLine>> using(Pattern use) {
    Predicate<CodeStatement> uses = statement -> use.matcher(statement.words()).find();
    Map<String, CodeLine> helpers = byFunction(anonymous.stream().filter(uses));
    return mentionedBy(
        statement ->
            uses.test(statement) ? Stream.of(statement.line()) : calls(statement, helpers));
  }

  /**
   * As {@link #using}, but a use whose node cannot be traced counts for every node that the code
   * mentions anywhere. If its file walks the tree, it also counts for all below where a walk
   * starts.
   */
  Function<NodeIdentity, Optional<CodeLine>> possiblyUsing(Pattern use) {
    Function<NodeIdentity, Optional<CodeLine>> traced = using(use);
    List<CodeStatement> untraced = Receivers.untraced(statements, use);
    if (untraced.isEmpty()) {
      return traced;
    }
    Map<String, CodeLine> byFile = new HashMap<>();
    untraced.forEach(statement -> byFile.putIfAbsent(statement.line().file(), statement.line()));
    Function<CodeStatement, Stream<CodeLine>> useInFile =
        statement -> Stream.ofNullable(byFile.get(statement.line().file()));
    Predicate<CodeStatement> walks =
        statement ->
            byFile.containsKey(statement.line().file()) && WALKS.matcher(statement.words()).find();
    Map<String, CodeLine> walkers = byFunction(anonymous.stream().filter(walks));
    Function<CodeStatement, Stream<CodeLine>> walkFrom =
        statement -> walks.test(statement) ? useInFile.apply(statement) : calls(statement, walkers);

    Function<NodeIdentity, Optional<CodeLine>> nearby = mentionedBy(useInFile);
    Function<NodeIdentity, Optional<CodeLine>> named =
        mentionedBy(statement -> Stream.of(untraced.get(0).line()));
    Function<NodeIdentity, Optional<CodeLine>> walked = mentionedBy(walkFrom);
    Optional<CodeLine> walkOfScene = onScenes.stream().flatMap(walkFrom).findFirst();
    return node ->
        traced
            .apply(node)
            .or(() -> nearby.apply(node))
            .or(() -> named.apply(node))
            .or(
                () ->
                    node.andAncestors().flatMap(above -> walked.apply(above).stream()).findFirst())
            .or(() -> walkOfScene);
  }

  private static Map<String, CodeLine> byFunction(Stream<CodeStatement> statements) {
    Map<String, CodeLine> lines = new HashMap<>();
    statements.forEach(
        statement ->
            lines.putIfAbsent(statement.function().replaceFirst(".*[:.]", ""), statement.line()));
    return lines;
  }

  /** For a node, the first line that {@code blame} gives for a statement that mentions it. */
  private Function<NodeIdentity, Optional<CodeLine>> mentionedBy(
      Function<CodeStatement, Stream<CodeLine>> blame) {
    Map<String, CodeLine> byName = new TreeMap<>();
    // A statement may mention hundreds of names, through the variables that it uses.
    IdentityHashMap<CodeStatement, Optional<CodeLine>> blamed = new IdentityHashMap<>();
    byMention.forEach(
        (name, mentioning) ->
            mentioning.stream()
                .map(
                    statement ->
                        blamed.computeIfAbsent(
                            statement, first -> blame.apply(statement).findFirst()))
                .flatMap(Optional::stream)
                .findFirst()
                .ifPresent(line -> byName.put(name, line)));
    NamePatterns built = new NamePatterns(false);
    byName.forEach(built::add);
    return node ->
        Stream.of(node.name(), ofTag("" + node.tag()), ofClass(node.customClass()))
            .filter(name -> !List.of("", ofTag("0"), ofTag("-1"), ofClass("")).contains(name))
            .map(byName::get)
            .filter(Objects::nonNull)
            .findFirst()
            .or(() -> built.match(node.name()));
  }

  private static Stream<CodeLine> calls(CodeStatement statement, Map<String, CodeLine> helpers) {
    return helpers.isEmpty()
        ? Stream.empty()
        : WORD.matcher(statement.words())
            .results()
            .map(word -> helpers.get(word.group(2)))
            .filter(Objects::nonNull);
  }
}
