package batchscope.inspector.analysis.diff;

import static java.util.stream.Collectors.joining;

import batchscope.inspector.analysis.FrameCommand;
import batchscope.renderer.command.Action;
import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.frame.DrawState;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.FrameSetup;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Program;
import batchscope.renderer.material.Texture;
import batchscope.renderer.material.Uniform;
import batchscope.renderer.text.Formatting;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.jspecify.annotations.Nullable;

/**
 * Compares two commands by content. Material IDs are left out, and so are the names of generated
 * textures and separate states, since those change with a node's ID.
 */
final class CommandChanges {
  /** The uniforms of a game that only repeat a change of the MV. */
  private static final Pattern HOLDS_MV = Pattern.compile("(CC_|u_)(MVP?|Normal)Matrix");

  private static final int VECTOR_FLOATS = 4;

  private final Map<List<Texture>, Boolean> sameContent = new HashMap<>();
  private final List<PropertyChange> found = new ArrayList<>();

  List<PropertyChange> ofSetup(Frame before, Frame after) {
    FrameSetup first = before.setup();
    FrameSetup second = after.setup();
    compare("size", first, second, it -> it.camera().width() + "×" + it.camera().height());
    compare("projection", first, second, it -> word(it.camera().projection()));
    compare("background", first, second, it -> Formatting.color(it.background()));
    compare("depth test", first, second, it -> onOff(it.depthTest()));
    if (first.time() != second.time() && after.readsClock()) {
      compare("time", first, second, it -> Formatting.exact(it.time()) + " s");
    }
    return takeFound();
  }

  List<PropertyChange> of(FrameCommand before, FrameCommand after, boolean reordered) {
    RenderCommand first = before.command();
    RenderCommand second = after.command();
    compare("name", first, second, it -> '"' + it.source().name() + '"');
    if (!first.order().equals(second.order())) {
      compare("global Z", first, second, it -> Formatting.exact(it.order().globalZ()));
      compare("space", first, second, it -> word(it.order().space()));
    }
    if (reordered) {
      found.add(
          new PropertyChange("order", "command " + before.index(), "command " + after.index()));
    }
    compare("skip batching", first, second, it -> onOff(skipsBatching(it)));
    compare("action", first, second, CommandChanges::action);
    Material firstMaterial = first.material();
    Material secondMaterial = second.material();
    if (firstMaterial != null && secondMaterial != null) {
      materials(firstMaterial, secondMaterial);
      uniforms(uniformsOf(before), uniformsOf(after), !before.mv().equals(after.mv()));
      transforms(before.mv(), after.mv());
      geometries(
          Objects.requireNonNull(first.geometry()), Objects.requireNonNull(second.geometry()));
      states(before.state(), after.state());
    }
    return takeFound();
  }

  private void materials(Material before, Material after) {
    textures("texture", before.texture(), after.texture());
    textures("alpha texture", before.alphaTexture(), after.alphaTexture());
    if (!before.blend().equals(after.blend())) {
      compare("blend", before, after, it -> Formatting.blend(it.blend()));
    }
    Program first = before.program();
    Program second = after.program();
    if (!first.name().equals(second.name())) {
      compare("program", first, second, Program::name);
    } else if (!first.vertex().source().equals(second.vertex().source())
        || !first.fragment().source().equals(second.fragment().source())) {
      found.add(new PropertyChange("program", first.name(), "other source code"));
    }
    compare("program state", before, after, it -> it.state().isShared() ? "shared" : "separate");
  }

  private void textures(String property, @Nullable Texture before, @Nullable Texture after) {
    if (before == null || after == null || !fileOf(before).equals(fileOf(after))) {
      compare(
          property,
          Objects.toString(before, Formatting.NONE),
          Objects.toString(after, Formatting.NONE),
          key -> key);
    } else if (!sameContent.computeIfAbsent(List.of(before, after), both -> same(before, after))) {
      found.add(
          new PropertyChange(property, before.key(), "other content, " + Formatting.size(after)));
    }
  }

  private static String fileOf(Texture texture) {
    return texture.origin() == Texture.Origin.FILE ? texture.key() : "";
  }

  private static boolean same(Texture before, Texture after) {
    return Formatting.size(before).equals(Formatting.size(after))
        && before.sampling().equals(after.sampling())
        && Objects.equals(before.pixels(), after.pixels());
  }

  private void uniforms(Map<String, Uniform> before, Map<String, Uniform> after, boolean moved) {
    Set<String> names = new LinkedHashSet<>(before.keySet());
    names.addAll(after.keySet());
    for (String name : names) {
      if (before.get(name) instanceof Uniform.Sampler first
          && after.get(name) instanceof Uniform.Sampler second) {
        textures("uniform " + name, first.texture(), second.texture());
      } else if (!(moved && HOLDS_MV.matcher(name).matches())) {
        uniform(name, before.get(name), after.get(name));
      }
    }
  }

  /** Of a matrix or an array, only the first number that differs is named. */
  private void uniform(String name, @Nullable Uniform before, @Nullable Uniform after) {
    if (before instanceof Uniform.Numbers first
        && after instanceof Uniform.Numbers second
        && first.values().size() == second.values().size()
        && first.values().size() > VECTOR_FLOATS) {
      int at = Arrays.mismatch(first.values().toArray(), second.values().toArray());
      if (at >= 0) {
        compare(
            "uniform " + name + ", number " + at,
            first,
            second,
            it -> Formatting.exact(it.values().get(at)));
      }
    } else {
      compare("uniform " + name, text(before), text(after), text -> text);
    }
  }

  private void transforms(Matrix4x3f before, Matrix4x3f after) {
    if (!before.equals(after)) {
      compare("position", before, after, it -> numbers(it.m30(), it.m31(), it.m32()));
      compare("x axis", before, after, it -> numbers(it.m00(), it.m01(), it.m02()));
      compare("y axis", before, after, it -> numbers(it.m10(), it.m11(), it.m12()));
      compare("z axis", before, after, it -> numbers(it.m20(), it.m21(), it.m22()));
    }
  }

  /** Compares two geometries, and names only the first vertex that differs. */
  private void geometries(Geometry before, Geometry after) {
    int known = found.size();
    compare("geometry", before, after, it -> word(it.mode()) + ", count " + it.count());
    for (int element = 0; found.size() == known && element < before.count(); element++) {
      Vertex first = before.vertex(before.index(element));
      Vertex second = after.vertex(after.index(element));
      if (!first.equals(second)) {
        String vertex = "vertex " + after.index(element);
        compare(vertex + " position", first, second, it -> numbers(it.x(), it.y(), it.z()));
        compare(vertex + " colour", first, second, it -> Formatting.color(it.color()));
        compare(vertex + " UV", first, second, it -> numbers(it.u(), it.v()));
      }
    }
  }

  /** A node that moves into or out of a clip keeps its own commands. */
  private void states(DrawState before, DrawState after) {
    compare(
        "stencil",
        before,
        after,
        it ->
            it.stencil() == null
                ? "off"
                : word(it.stencil().phase()) + " at level " + it.stencil().level());
    compare("scissor", before, after, it -> onOff(it.scissor() != null));
    compare("target", before, after, it -> it.target() == null ? "window" : "render texture");
  }

  private <T> void compare(String property, T before, T after, Function<T, String> text) {
    String first = text.apply(before);
    String second = text.apply(after);
    if (!first.equals(second)) {
      found.add(new PropertyChange(property, first, second));
    }
  }

  private List<PropertyChange> takeFound() {
    List<PropertyChange> changes = List.copyOf(found);
    found.clear();
    return changes;
  }

  private static String action(RenderCommand command) {
    Action action = command instanceof CustomCommand custom ? custom.action() : null;
    if (action instanceof Action.Draw draw) {
      return "draw with line width " + Formatting.exact(draw.lineWidth());
    } else if (action instanceof Action.BeginStencil begin) {
      return (begin.inverted() ? "inverted stencil" : "stencil")
          + ", alpha threshold "
          + Formatting.exact(begin.alphaThreshold());
    } else if (action instanceof Action.Clear clear) {
      return "clear to " + Formatting.color(clear.color());
    } else if (action instanceof Action.BeginTarget begin) {
      return "bind a target of " + Formatting.size(begin.target());
    }
    return action == null ? Formatting.NONE : action.description();
  }

  private static Map<String, Uniform> uniformsOf(FrameCommand command) {
    return command.frame().drawUniforms(command.frame().drawOf(command.index()));
  }

  private static boolean skipsBatching(RenderCommand command) {
    return command instanceof TrianglesCommand triangles && triangles.skipsBatching();
  }

  private static String text(@Nullable Uniform uniform) {
    return uniform == null ? "unset" : Formatting.uniform(uniform);
  }

  private static String numbers(float... values) {
    return IntStream.range(0, values.length)
        .mapToObj(i -> Formatting.exact(values[i]))
        .collect(joining(", "));
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  private static String onOff(boolean on) {
    return on ? "on" : "off";
  }
}
