package batchscope.scenes.node;

import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Program;
import batchscope.renderer.material.ProgramState;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.property.BadValueException;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.Struct;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.ProgramFiles;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.UniformValue;
import java.util.Map;
import java.util.Optional;

/** The properties that go into a material, which several node types share. */
public final class MaterialProperties {
  public static final Property<String> IMAGE = Picture.IMAGE;
  public static final Property<Optional<BlendFunc>> BLEND =
      Property.of(
          "blend",
          ValueTypes.BLEND.optional(),
          Optional.empty(),
          "A preset or two factors; else what suits the node's texture.");
  public static final Property<String> PROGRAM =
      Property.of("program", ValueTypes.PROGRAM, "", "One of the scene's programs.");
  public static final Property<Optional<Map<String, UniformValue>>> UNIFORMS =
      Property.of(
          "uniforms",
          ValueTypes.map(ValueTypes.UNIFORM).optional(),
          Optional.empty(),
          "Gives the node a program state of its own, which merges with no other, even if empty.");

  /** A node whose blend replaces that of its children. */
  public interface Overriding {
    BlendFunc blendOfChildren();
  }

  private MaterialProperties() {}

  /** A timeline's blend comes first, then a parent's that overrides, and then the node's own. */
  static Optional<BlendFunc> blend(Node node) {
    return node.parent() instanceof Overriding parent && !node.isAnimated(BLEND)
        ? Optional.of(parent.blendOfChildren())
        : node.get(BLEND);
  }

  /** The state that the node's program and uniforms call for. */
  static ProgramState state(Node node, Program builtIn, BuildContext out) {
    Program program =
        node.get(PROGRAM).isEmpty() ? builtIn : named(node.get(PROGRAM), builtIn, out);
    Optional<Map<String, UniformValue>> uniforms = node.get(UNIFORMS);
    if (uniforms.isEmpty()) {
      return program.sharedState();
    }
    ProgramState state = program.newState("node " + node.id());
    ProgramFiles.setUniforms(state, uniforms.get(), out.assets(), out);
    return state;
  }

  private static Program named(String name, Program builtIn, BuildContext out) {
    Map<String, Struct> programs = out.scene().get(Scene.PROGRAMS);
    Struct files = programs.get(name);
    if (files == null) {
      String advice =
          programs.isEmpty()
              ? "the scene has no programs"
              : BadValueException.unknown("program", name, programs.keySet()).getMessage();
      out.report(
          Severity.ERROR,
          "unknown-program",
          "The built-in program stands in for \"%s\" (%s). Add it to the scene's programs."
              .formatted(name, advice));
      return builtIn;
    }
    Program program = ProgramFiles.load(name, files, out.assets(), out);
    return program == null ? builtIn : program;
  }
}
