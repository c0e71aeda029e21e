package batchscope.scenes.optimize.advice.remedy;

import batchscope.renderer.command.CommandType;
import batchscope.renderer.command.Order;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.frame.DrawState;
import batchscope.renderer.frame.Engine;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.Pass;
import batchscope.renderer.frame.RevisedCommand;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Programs;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.optimize.advice.captured.CapturedFrame;
import batchscope.scenes.optimize.advice.captured.CapturedNode;
import batchscope.scenes.optimize.advice.captured.Issuer;
import batchscope.scenes.optimize.advice.captured.NodeFamily;
import batchscope.scenes.optimize.advice.captured.RevisedCapture;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes families out of global Z 0, where they alternate with others, to a layer of their own. */
public record GlobalZMoves(Map<NodeFamily, Float> layers) implements Reordering {
  public static final GlobalZMoves NONE = new GlobalZMoves(Map.of());

  /** The first layer leaves room for whole numbers below it. */
  private static final float FIRST_LAYER = 8;

  /** The engine's nodes with shaders of their own. A game's own command may ignore its global Z. */
  private static final Set<String> PASS_ON_GLOBAL_Z = Set.of("Label", "DrawNode");

  /** Up to 3.13 the engine sorts equal global Zs into any order. */
  public static boolean suits(Engine engine) {
    return engine.mergesBy() != Engine.MergeRule.PROGRAM;
  }

  @Override
  public List<Reordering> withAnotherMove(List<RevisedCapture> now) {
    Set<NodeFamily> movable = movable(now);
    Set<Set<NodeFamily>> candidates = new LinkedHashSet<>();
    Map<NodeFamily, List<RevisedCapture.Drawn>> families = RevisedCapture.byFamily(now);
    for (NodeFamily family :
        FamilyMoves.busiest(
            now,
            (captured, each) ->
                Stream.ofNullable(captured.familyOf(each)).filter(movable::contains))) {
      candidates.add(new LinkedHashSet<>(List.of(family)));
      Set<NodeFamily> alike = new LinkedHashSet<>(movable);
      alike.removeIf(other -> !lookOf(families, other).equals(lookOf(families, family)));
      candidates.add(alike);
    }
    List<Reordering> grown = new ArrayList<>();
    for (Set<NodeFamily> moved : candidates) {
      // Moving back comes first, since whatever the game adds later then still lies on top.
      for (boolean later : List.of(false, true)) {
        Set<@Nullable NodeFamily> all = withFollowers(moved, later, now);
        if (movable.containsAll(all)) {
          Map<NodeFamily, Float> more = new LinkedHashMap<>(layers);
          float z = nearestFreeZ(now, later);
          all.forEach(family -> more.put(Objects.requireNonNull(family), z));
          grown.add(new GlobalZMoves(more));
        }
      }
    }
    return grown;
  }

  private static List<String> lookOf(
      Map<NodeFamily, List<RevisedCapture.Drawn>> families, NodeFamily family) {
    return families.getOrDefault(family, List.of()).stream()
        .limit(1)
        .map(RevisedCapture.Drawn::material)
        .map(
            material ->
                Formatting.texture(material.texture()) + material.blend() + material.program())
        .toList();
  }

  private static Set<NodeFamily> movable(List<RevisedCapture> captures) {
    Set<NodeFamily> movable = new LinkedHashSet<>();
    Set<NodeFamily> fixed = new HashSet<>();
    for (RevisedCapture capture : captures) {
      for (RevisedCommand revised : capture.revision().commands()) {
        NodeFamily family = capture.captured().familyOf(revised);
        if (family != null) {
          // A label hands its global Z on to the sprite that shows its text.
          boolean isReached =
              Cpp.receiver(family).isPresent()
                  || capture.captured().issuerOf(revised.original()) == Issuer.SYSTEM_TEXT;
          (isReached && mayMove(revised, family, capture.captured().frame()) ? movable : fixed)
              .add(family);
        }
      }
    }
    movable.removeAll(fixed);
    return movable;
  }

  /** A global Z would take a command out of its clip or its render texture. */
  private static boolean mayMove(RevisedCommand revised, NodeFamily family, Frame frame) {
    DrawState state = frame.state(revised.original());
    Material material = revised.command().material();
    return revised.order().equals(Order.DEFAULT)
        && frame.enclosingGroup(revised.original()) < 0
        && state.scissor() == null
        && state.stencil() == null
        && state.target() == null
        && material != null
        && (revised.command() instanceof TrianglesCommand
            || Programs.isStandard(material.program())
            || PASS_ON_GLOBAL_Z.contains(family.type()));
  }

  /** Hidden commands count too, since the game will show them again. */
  private static Set<@Nullable NodeFamily> withFollowers(
      Set<NodeFamily> moved, boolean later, List<RevisedCapture> captures) {
    Set<@Nullable NodeFamily> all = new LinkedHashSet<>(moved);
    for (RevisedCapture capture : captures) {
      Frame frame = capture.captured().frame();
      Map<Pass, List<@Nullable NodeFamily>> passes = new LinkedHashMap<>();
      capture.revision().commands().stream()
          .filter(
              each -> each.order().globalZ() == 0 && each.command().type() != CommandType.DIRECT)
          .filter(each -> frame.enclosingGroup(each.original()) < 0)
          .sorted(
              Comparator.comparing((RevisedCommand each) -> each.order().group())
                  .thenComparingInt(RevisedCommand::submitted))
          .forEach(
              each ->
                  passes
                      .computeIfAbsent(frame.passOf(each.original()), first -> new ArrayList<>())
                      .add(capture.captured().familyOf(each)));
      passes.values().forEach(inOrder -> all.addAll(FamilyMoves.beyond(inOrder, moved, later)));
    }
    return all;
  }

  /** Between 0 and every global Z of that sign that is in use. */
  private static float nearestFreeZ(List<RevisedCapture> captures, boolean later) {
    int sign = later ? 1 : -1;
    double nearest =
        captures.stream()
            .flatMap(capture -> capture.revision().commands().stream())
            .mapToDouble(revised -> sign * revised.order().globalZ())
            .filter(distance -> distance > 0)
            .min()
            .orElse(Double.MAX_VALUE);
    return sign * (float) Math.min(FIRST_LAYER, nearest / 2);
  }

  @Override
  public int size() {
    return layers.size();
  }

  @Override
  public AdviceKind kind() {
    return AdviceKind.GLOBAL_Z;
  }

  @Override
  public RevisedCapture apply(RevisedCapture capture) {
    return capture.map(
        revised -> {
          NodeFamily family = capture.captured().familyOf(revised);
          Float z = family == null ? null : layers.get(family);
          return z == null ? revised : revised.atGlobalZ(z);
        });
  }

  @Override
  public List<CapturedNode> nodes(CapturedFrame captured) {
    return captured.nodes().stream().filter(node -> layers.containsKey(node.family())).toList();
  }

  @Override
  public Optional<List<NodeSetting>> settings(CapturedFrame captured) {
    return Optional.of(
        nodes(captured).stream()
            .<NodeSetting>map(
                node ->
                    new NodeSetting.SetGlobalZ(
                        node.source(), Objects.requireNonNull(layers.get(node.family()))))
            .toList());
  }

  @Override
  public List<String> code() {
    List<String> lines = new ArrayList<>();
    lines.add(
        "// Set each after addChild, since a Layout or a ScrollView gives a new child its own global Z.");
    layers.forEach(
        (family, z) -> {
          lines.add(Cpp.forEach(family));
          lines.add(
              Cpp.receiver(family).orElse("label") + "->setGlobalZOrder(" + Cpp.number(z) + ");");
        });
    return lines;
  }
}
