package batchscope.renderer.capture;

import batchscope.renderer.command.Source;
import batchscope.renderer.frame.GameNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads a game's node tree, and finds a name for each node that has none. */
final class GameNodeReader {
  private static final int LONGEST_TEXT = 24;

  /** A node in one of these roles is best known by its parent. */
  private static final Set<String> PART_ROLES = Set.of("part", "stencil");

  /** The keys that users see, each with its title. */
  private static final List<Map.Entry<String, String>> TITLES =
      List.of(
          Map.entry("tag", "Tag"),
          Map.entry("position", "Position"),
          Map.entry("rotation", "Rotation"),
          Map.entry("scale", "Scale"),
          Map.entry("anchor", "Anchor"),
          Map.entry("size", "Size"),
          Map.entry("localZ", "Local Z"),
          Map.entry("globalZ", "Global Z"),
          Map.entry("color", "Colour"),
          Map.entry("opacity", "Opacity"),
          Map.entry("cameraMask", "Camera mask"),
          Map.entry("texture", "Texture"),
          Map.entry("text", "Text"));

  private final List<CaptureMap> stored;
  private final List<GameNode> nodes = new ArrayList<>();

  GameNodeReader(List<CaptureMap> stored) throws BadCaptureException {
    this.stored = stored;
    Set<Long> ids = new HashSet<>(Set.of(Source.UNKNOWN.id()));
    int[] depths = new int[stored.size()];
    long spareId = 0;
    for (CaptureMap node : stored) {
      int parent = node.has("parent") ? node.within("parent", nodes.size()) : -1;
      depths[nodes.size()] = parent < 0 ? 0 : depths[parent] + 1;
      CaptureLimits.checkNesting(depths[nodes.size()]);
      long identity = node.has("identity") ? node.whole("identity") : 0;
      long id = GameNode.idOf(node.whole("address"), identity);
      // One node may hang in two places, as a stencil that clips share does.
      while (!ids.add(id)) {
        id = --spareId;
      }
      String className = node.text("class").replaceAll("\\b(?:class |cocos2d::|ax::)", "");
      String alias =
          parent >= 0 && PART_ROLES.contains(node.optionalText("role"))
              ? className + " of " + nodes.get(parent).source().label()
              : alias(className, node);
      Source source = new Source(id, node.optionalText("name"), alias, Source.Certainty.KNOWN);
      nodes.add(
          new GameNode(
              source,
              parent,
              identity,
              className,
              node.has("tag") ? node.integer("tag") : -1,
              node.flag("visible"),
              node.integer("localZ"),
              node.optionalText("role"),
              properties(node)));
    }
  }

  private static Map<String, String> properties(CaptureMap node) throws BadCaptureException {
    Map<String, String> properties = new LinkedHashMap<>();
    for (Map.Entry<String, String> shown : TITLES) {
      if (node.has(shown.getKey())) {
        properties.put(shown.getValue(), node.inWords(shown.getKey()));
      }
    }
    return Collections.unmodifiableMap(properties);
  }

  private static String alias(String className, CaptureMap node) throws BadCaptureException {
    String text = node.optionalText("text").strip().replaceAll("\\s+", " ");
    if (!text.isEmpty()) {
      boolean fits = text.codePointCount(0, text.length()) <= LONGEST_TEXT;
      return className
          + " “"
          + (fits ? text : text.substring(0, text.offsetByCodePoints(0, LONGEST_TEXT)) + "…")
          + "”";
    }
    String texture = node.optionalText("texture").replaceFirst("(?s).*[/\\\\]", "");
    return texture.isEmpty() ? className : className + " " + texture;
  }

  List<GameNode> nodes() {
    return nodes;
  }

  /** All that the game said of a node. */
  CaptureMap stated(int node) {
    return stored.get(node);
  }
}
