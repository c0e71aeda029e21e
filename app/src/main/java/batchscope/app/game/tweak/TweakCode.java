package batchscope.app.game.tweak;

import batchscope.renderer.frame.Engine;
import batchscope.renderer.frame.GameNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes tweaks as the lines that make them in the game's own code. */
public final class TweakCode {
  /** A Lua function may have 200 locals, and the user's has some already. */
  private static final int MOST_LUA_LOCALS = 100;

  private final CodeLanguage language;
  private final Engine engine;
  private final boolean inTable;
  private final List<String> lookups = new ArrayList<>();
  private final Map<NodeHandle, Variable> variables = new HashMap<>();
  private final Set<String> names = new HashSet<>();

  /** The lines that use a variable which cannot be looked up are left as comments. */
  private record Variable(String name, boolean found) {}

  private TweakCode(CodeLanguage language, Engine engine, boolean inTable) {
    this.language = language;
    this.engine = engine;
    this.inTable = inTable;
  }

  public static String of(List<Tweak> tweaks, CodeLanguage language, Engine engine) {
    TweakCode code = new TweakCode(language, engine, false);
    String lines = code.allScenes(tweaks);
    return language == CodeLanguage.LUA && code.variables.size() > MOST_LUA_LOCALS
        ? "local nodes = {}\n" + new TweakCode(language, engine, true).allScenes(tweaks)
        : lines;
  }

  private String allScenes(List<Tweak> tweaks) {
    return tweaks.stream()
        .collect(
            Collectors.groupingBy(
                tweak -> tweak.node().scene(), LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(this::oneScene)
        .collect(Collectors.joining("\n" + language.comment("In another scene:") + "\n"));
  }

  /** All nodes are looked up before any is changed, since a new Z changes the order of children. */
  private String oneScene(List<Tweak> tweaks) {
    lookups.clear();
    List<String> changes = tweaks.stream().flatMap(this::statements).toList();
    return String.join("\n", lookups) + "\n\n" + String.join("\n", changes) + "\n";
  }

  private Stream<String> statements(Tweak tweak) {
    Variable node = variableOf(tweak.node());
    String object =
        tweak.kind() == TweakKind.BLEND ? language.cast("BlendProtocol", node.name) : node.name;
    return calls(tweak)
        .map(call -> language.statement(language.member(object, call)))
        .map(line -> node.found ? line : language.comment(line));
  }

  private Stream<String> calls(Tweak tweak) {
    String x = language.number((float) tweak.first());
    String y = language.number((float) tweak.second());
    int whole = (int) tweak.first();
    return switch (tweak.kind()) {
      case VISIBLE -> Stream.of(call("setVisible", whole != 0));
      case POSITION -> Stream.of(call("setPosition", language.point(x, y)));
      // With one number it would scale Z too.
      case SCALE -> Stream.of(call("setScale", x + ", " + y));
      case ROTATION ->
          x.equals(y)
              ? Stream.of(call("setRotation", x))
              : Stream.of(call("setRotationSkewX", x), call("setRotationSkewY", y));
      case COLOR ->
          Stream.of(
              call("setColor", language.color(whole, (int) tweak.second(), (int) tweak.third())));
      case OPACITY -> Stream.of(call("setOpacity", whole));
      case LOCAL_Z -> Stream.of(call("setLocalZOrder", whole));
      case GLOBAL_Z -> Stream.of(call("setGlobalZOrder", x));
      case BLEND ->
          tweak.blend().stream().map(blend -> call("setBlendFunc", language.blend(blend, engine)));
    };
  }

  private static String call(String method, Object arguments) {
    return method + "(" + arguments + ")";
  }

  private Variable variableOf(NodeHandle handle) {
    Variable known = variables.get(handle);
    if (known != null) {
      return known;
    }
    Optional<String> lookup = lookupOf(handle);
    Variable variable =
        new Variable((inTable ? "nodes." : "") + freshName(handle), lookup.isPresent());
    variables.put(handle, variable);
    String remark =
        handle.node().source().name().isEmpty() && !handle.isScene()
            ? "  " + language.comment(handle.toString())
            : "";
    lookups.add(
        lookup
            .map(value -> assignment(variable.name, value) + remark)
            .orElseGet(
                () ->
                    language.comment(
                        variable.name + " is " + handle + ", which only its owner can reach.")));
    return variable;
  }

  private String assignment(String name, String value) {
    return inTable ? name + " = " + value : language.declaration(name, value);
  }

  private Optional<String> lookupOf(NodeHandle handle) {
    if (handle.isScene()) {
      return Optional.of(language.member(language.director(), "getRunningScene()"));
    }
    return handle
        .parent()
        .map(this::variableOf)
        .filter(Variable::found)
        .flatMap(parent -> childOf(parent.name, handle));
  }

  private Optional<String> childOf(String parent, NodeHandle handle) {
    GameNode node = handle.node();
    if (node.role().equals("stencil")) {
      return Optional.of(language.member(language.cast("ClippingNode", parent), "getStencil()"));
    }
    if (node.role().equals("protected") && node.className().equals("ui::Layout")) {
      return Optional.of(
          language.member(language.cast("ui::ScrollView", parent), "getInnerContainer()"));
    }
    return node.role().isEmpty()
        ? Optional.of(language.member(parent, childCall(node, handle.siblings())))
        : Optional.empty();
  }

  /**
   * The engine finds the first child of a name or tag, so those serve only where they are unique. A
   * name that was not UTF-8 has lost its bytes.
   */
  private String childCall(GameNode node, List<GameNode> siblings) {
    String name = node.source().name();
    if (!name.isEmpty()
        && !name.contains("\uFFFD")
        && siblings.stream().filter(other -> other.source().name().equals(name)).count() == 1) {
      return call("getChildByName", language.text(name));
    }
    if (node.tag() != -1
        && siblings.stream().filter(other -> other.tag() == node.tag()).count() == 1) {
      return call("getChildByTag", node.tag());
    }
    return language.childAt(siblings.indexOf(node));
  }

  /** The ending keeps a node's name from being a keyword. */
  private String freshName(NodeHandle handle) {
    String name = handle.node().source().name();
    String words =
        Pattern.compile("[A-Za-z][A-Za-z0-9]*")
            .matcher(name.isEmpty() ? handle.node().className().replaceFirst(".*::", "") : name)
            .results()
            .map(word -> Character.toUpperCase(word.group().charAt(0)) + word.group().substring(1))
            .collect(Collectors.joining())
            .replaceFirst("(Node)?$", "Node");
    String stem =
        handle.isScene() ? "scene" : Character.toLowerCase(words.charAt(0)) + words.substring(1);
    String fresh = stem;
    for (int number = 2; !names.add(fresh); number++) {
      fresh = stem + number;
    }
    return fresh;
  }
}
