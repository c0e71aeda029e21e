package batchscope.scenes.optimize.advice.remedy;

import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.frame.Engine;
import batchscope.renderer.frame.RevisedCommand;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Program;
import batchscope.renderer.material.ProgramState;
import batchscope.renderer.material.Texture;
import batchscope.renderer.material.Uniform;
import batchscope.scenes.optimize.advice.captured.CapturedFrame;
import batchscope.scenes.optimize.advice.captured.CapturedNode;
import batchscope.scenes.optimize.advice.captured.NodeFamily;
import batchscope.scenes.optimize.advice.captured.RevisedCapture;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gives one program state to nodes that each have their own, with equal uniforms. */
public final class StateSharing implements Remedy {
  /**
   * @param texture null where a state does not hold its node's texture, as in 3.x
   */
  private record Values(String shaders, Map<String, Object> uniforms, @Nullable String texture) {}

  private final Engine engine;
  private final Map<CapturedFrame, List<RevisedCommand>> users = new LinkedHashMap<>();

  private StateSharing(Engine engine) {
    this.engine = engine;
  }

  public static List<Remedy> propose(List<RevisedCapture> captures) {
    Map<Values, StateSharing> found = new LinkedHashMap<>();
    for (RevisedCapture.Drawn drawn : RevisedCapture.drawn(captures)) {
      Engine engine = drawn.captured().frame().engine();
      if (drawn.revised().command() instanceof TrianglesCommand triangles
          && !triangles.skipsBatching()
          && SheetImage.familyOf(drawn).flatMap(Cpp::receiver).isPresent()) {
        found
            .computeIfAbsent(valuesOf(drawn.revised(), engine), first -> new StateSharing(engine))
            .users
            .computeIfAbsent(drawn.captured(), first -> new ArrayList<>())
            .add(drawn.revised());
      }
    }
    return found.values().stream()
        .filter(
            sharing ->
                sharing.users.keySet().stream().anyMatch(each -> !sharing.apart(each).isEmpty()))
        .map(Remedy.class::cast)
        .toList();
  }

  private static Values valuesOf(RevisedCommand revised, Engine engine) {
    Map<String, Object> uniforms = new HashMap<>(revised.uniforms());
    uniforms.values().removeIf(value -> revised.samplesOwnTexture((Uniform) value));
    // The engine sets its own uniforms at each draw.
    uniforms
        .keySet()
        .removeAll(Set.of("CC_PMatrix", "CC_Time", "CC_SinTime", "CC_CosTime", "CC_Random01"));
    Program program = revised.material().program();
    Texture texture = revised.material().texture();
    return new Values(
        program.vertex().source() + program.fragment().source(),
        uniforms,
        texture == null || hasGlProgramStates(engine) ? null : texture.key());
  }

  private static boolean hasGlProgramStates(Engine engine) {
    return engine.mergesBy() == Engine.MergeRule.PROGRAM
        || engine.mergesBy() == Engine.MergeRule.PROGRAM_STATE;
  }

  /** The state that most of them have already. */
  private Optional<ProgramState> shared(CapturedFrame captured) {
    return users.getOrDefault(captured, List.of()).stream()
        .collect(
            Collectors.groupingBy(
                user -> user.material().state(), LinkedHashMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey);
  }

  /** The commands that have another. */
  private List<RevisedCommand> apart(CapturedFrame captured) {
    ProgramState shared = shared(captured).orElse(null);
    return users.getOrDefault(captured, List.of()).stream()
        .filter(user -> user.material().state() != shared)
        .toList();
  }

  @Override
  public AdviceKind kind() {
    return AdviceKind.SHARED_STATES;
  }

  @Override
  public RevisedCapture apply(RevisedCapture capture) {
    BitSet apart = new BitSet();
    apart(capture.captured()).forEach(user -> apart.set(user.original()));
    ProgramState shared = shared(capture.captured()).orElse(null);
    return capture.map(
        revised -> {
          if (shared == null || !apart.get(revised.original())) {
            return revised;
          }
          TrianglesCommand command = (TrianglesCommand) revised.command();
          Material own = command.material();
          return revised.drawing(
              new Material(shared, own.texture(), own.alphaTexture(), own.blend()),
              command.geometry());
        });
  }

  @Override
  public List<CapturedNode> nodes(CapturedFrame captured) {
    return apart(captured).stream()
        .map(user -> Objects.requireNonNull(captured.ownerOf(user.original())))
        .distinct()
        .toList();
  }

  @Override
  public List<String> code() {
    String setter = hasGlProgramStates(engine) ? "setGLProgramState" : "setProgramState";
    Set<NodeFamily> families = new LinkedHashSet<>();
    users.keySet().forEach(each -> nodes(each).forEach(node -> families.add(node.family())));
    String program = users.values().iterator().next().get(0).material().program().name();
    List<String> lines = new ArrayList<>();
    lines.add(Cpp.comment("Make one state of " + program + " with these uniforms, and retain it."));
    for (NodeFamily family : families) {
      lines.add(Cpp.forEach(family));
      lines.add(Cpp.receiver(family).orElseThrow() + "->" + setter + "(sharedState);");
    }
    return lines;
  }
}
