package batchscope.inspector.analysis;

import static java.util.stream.Collectors.joining;

import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.command.Order;
import batchscope.renderer.command.Source;
import batchscope.renderer.frame.Draw;
import batchscope.renderer.frame.DrawState;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.RasterState;
import batchscope.renderer.frame.StencilState;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.ProgramState;
import batchscope.renderer.material.Texture;
import batchscope.renderer.material.Uniform;
import batchscope.renderer.text.Formatting;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The full state of a command as text, with what changed since the command before. */
public record CommandFacts(
    FrameCommand command,
    List<CommandFact> material,
    List<CommandFact> batch,
    List<CommandFact> transform,
    List<CommandFact> state,
    List<CommandFact> uniforms) {
  public static final String MATERIAL_ID = "Material ID";
  public static final String TEXTURE = "Texture";
  public static final String BATCH = "Batch";
  public static final String MV = "MV matrix";

  private static final int MATRIX_SIDE = 4;

  /** Material and uniforms are compared with the last command that had any. */
  public static CommandFacts of(FrameCommand command) {
    Frame frame = command.frame();
    int drew = command.index() - 1;
    while (drew >= 0 && frame.drawOf(drew) < 0) {
      drew--;
    }
    return new CommandFacts(
        command,
        compared(CommandFacts::materialOf, command, command.draw() == null ? -1 : drew),
        Stream.concat(batchOf(command).stream(), ownerOf(command).stream()).toList(),
        transformOf(command.mv()),
        compared(CommandFacts::stateOf, command, command.index() - 1),
        compared(CommandFacts::uniformsOf, command, drew));
  }

  /** Everything, with tabs between names and values. */
  public String text() {
    return Stream.of(material, batch, transform, state, uniforms)
        .flatMap(List::stream)
        .map(CommandFact::toString)
        .collect(joining("\n", command.label() + "\t" + command.kind() + "\n", "\n"));
  }

  private static List<CommandFact> compared(
      Function<FrameCommand, List<CommandFact>> read, FrameCommand command, int earlier) {
    List<CommandFact> facts = read.apply(command);
    if (earlier < 0) {
      return facts;
    }
    List<CommandFact> before = read.apply(new FrameCommand(command.frame(), earlier));
    return facts.stream().map(fact -> fact.since(before)).toList();
  }

  private static List<CommandFact> materialOf(FrameCommand command) {
    Material material = command.knownMaterial();
    if (material == null && command.draw() != null) {
      return List.of(new CommandFact("Material", "not captured"));
    }
    if (material == null) {
      return command.command() instanceof CustomCommand custom
          ? List.of(new CommandFact("Does", custom.action().description()))
          : List.of(new CommandFact("Does", "run a queue of its own"));
    }
    List<CommandFact> facts = new ArrayList<>();
    facts.add(new CommandFact(MATERIAL_ID, material.hexId(), originOfId(material)));
    facts.add(textureFact(TEXTURE, material.texture()));
    facts.add(
        new CommandFact(
            "Blend",
            material.blend().toString(),
            material.blend().presetName().isPresent() ? Formatting.blend(material.blend()) : ""));
    ProgramState state = material.state();
    facts.add(
        new CommandFact("Program state", state.key(), state.isShared() ? "shared" : "separate"));
    if (material.alphaTexture() != null) {
      facts.add(textureFact("Alpha texture", material.alphaTexture()));
    }
    return facts;
  }

  private static String originOfId(Material material) {
    if (material.engineId() == null) {
      return "XXH32 of texture, blend and state";
    }
    return material.id() == 0
        ? "the engine's own: it is not batched"
        : "the engine's own, for this run";
  }

  private static CommandFact textureFact(String name, @Nullable Texture texture) {
    return texture == null
        ? new CommandFact(name, Formatting.NONE)
        : new CommandFact(
            name,
            texture.origin() == Texture.Origin.FILE ? texture.key() : texture.name(),
            Formatting.size(texture) + (texture.premultiplied() ? ", premultiplied" : ""));
  }

  private static List<CommandFact> batchOf(FrameCommand command) {
    Draw draw = command.draw();
    if (draw == null) {
      return List.of(
          new CommandFact(
              BATCH, Formatting.NONE, "It makes no draw call, but no batch runs across it."));
    }
    String members = draw.size() == 1 ? "alone" : "commands " + draw.start() + "–" + draw.last();
    String causes = BreakExplanations.summary(command.frame(), draw.index());
    return List.of(
        new CommandFact(
            BATCH,
            Formatting.place(draw.index(), command.frame().drawCount()) + ", " + members,
            draw.index() == 0 ? causes : "began because " + causes));
  }

  private static List<CommandFact> transformOf(Matrix4x3f mv) {
    Vector3f scale = mv.getScale(new Vector3f());
    // A mirror is put on the axis that leaves the smaller turn.
    if (mv.determinant() < 0) {
      scale.mul(mv.m00() < 0 ? -1 : 1, mv.m00() < 0 ? 1 : -1, 1);
    }
    // As in the engine, angles run clockwise, and a skewed node has one for each axis.
    String alongX = angle(-mv.m01() * scale.x, mv.m00() * scale.x);
    String alongY = angle(mv.m10() * scale.y, mv.m11() * scale.y);
    boolean plain = scale.y == 0 || alongX.equals(alongY);
    boolean flat = mv.m02() == 0 && mv.m12() == 0;
    return List.of(
        new CommandFact(MV, matrix(new Matrix4f().set(mv))),
        new CommandFact("Translation", triple(mv.getTranslation(new Vector3f()))),
        new CommandFact(
            "Rotation",
            plain ? alongX + "°" : "x axis " + alongX + "°, y axis " + alongY + "°",
            flat ? "" : "as seen along z: it is also tilted"),
        new CommandFact("Scale", triple(scale)));
  }

  private static String angle(float sine, float cosine) {
    String degrees = Formatting.decimal(Math.toDegrees(Math.atan2(sine, cosine)));
    return degrees.equals("-180") ? "180" : degrees;
  }

  /** Four lines, with the columns aligned. */
  private static String matrix(Matrix4f matrix) {
    String[] lines = {"", "", "", ""};
    for (int column = 0; column < MATRIX_SIDE; column++) {
      String[] cells = new String[MATRIX_SIDE];
      int width = 0;
      for (int row = 0; row < MATRIX_SIDE; row++) {
        cells[row] = Formatting.fixed(matrix.get(column, row), column == MATRIX_SIDE - 1 ? 2 : 3);
        width = Math.max(width, cells[row].length());
      }
      for (int row = 0; row < MATRIX_SIDE; row++) {
        lines[row] += " ".repeat(width - cells[row].length() + (column == 0 ? 0 : 2)) + cells[row];
      }
    }
    return String.join("\n", lines);
  }

  private static String triple(Vector3f vector) {
    return Formatting.decimal(vector.x)
        + ", "
        + Formatting.decimal(vector.y)
        + ", "
        + Formatting.decimal(vector.z);
  }

  /** Where a game's node hangs in its tree, and how sure it is that the command is its own. */
  private static List<CommandFact> ownerOf(FrameCommand command) {
    Source node = command.source();
    String path =
        command.frame().game().stream()
            .flatMap(game -> game.pathTo(node.id()).stream())
            .map(each -> each.source().label())
            .collect(joining(" / "));
    String doubt =
        node.certainty() == Source.Certainty.INFERRED
            ? "Inferred from its transform or its neighbours: the engine does not say whose a command is."
            : "";
    return path.isEmpty() ? List.of() : List.of(new CommandFact("Node", path, doubt));
  }

  private static List<CommandFact> stateOf(FrameCommand command) {
    Order order = command.command().order();
    DrawState state = command.state();
    int group = command.frame().enclosingGroup(command.index());
    List<CommandFact> facts = new ArrayList<>();
    facts.add(new CommandFact("Global Z", Formatting.exact(order.globalZ())));
    facts.add(new CommandFact("Queue group", order.group().name(), OrderExplanation.rule(command)));
    facts.add(
        new CommandFact(
            "Within",
            group < 0 ? "the frame's queue" : new FrameCommand(command.frame(), group).label()));
    if (command.frame().passes().size() > 1) {
      facts.add(new CommandFact("Pass", command.frame().passOf(command.index()).name()));
    }
    if (!command.frame().isReplayable()) {
      facts.add(
          new CommandFact("GPU state", "not captured", "The game does not draw with OpenGL."));
      return facts;
    }
    facts.add(
        new CommandFact(
            "Depth",
            "test " + onOff(state.depthTest()) + ", write " + onOff(state.depthWrite()),
            state.depthTest() ? state.raster().depthFunction().name() : ""));
    facts.add(
        new CommandFact(
            "Cull",
            !state.cullsBackFaces()
                ? "off"
                : state.raster().culledFace() == RasterState.BACK_FACES
                    ? "back faces"
                    : "front faces"));
    facts.add(new CommandFact("Stencil", stencil(state.stencil())));
    facts.add(new CommandFact("Scissor", Objects.toString(state.scissor(), "off")));
    facts.add(new CommandFact("Target", Objects.toString(state.target(), "window")));
    facts.addAll(RasterFacts.of(state.raster()));
    Geometry geometry = command.command().geometry();
    Material material = command.command().material();
    if (geometry != null && material != null) {
      facts.add(new CommandFact("Program", material.program().name()));
      String lines =
          geometry.mode().drawsLines()
              ? ", " + Formatting.decimal(state.lineWidth()) + " wide"
              : "";
      facts.add(
          new CommandFact(
              "Geometry",
              geometry.mode() + lines + ", count " + Formatting.whole(geometry.count()),
              Formatting.count(geometry.vertexCount(), "vertex", "vertices")));
    }
    return facts;
  }

  private static String onOff(boolean on) {
    return on ? "on" : "off";
  }

  private static String stencil(@Nullable StencilState stencil) {
    if (stencil == null) {
      return "off";
    }
    if (stencil.phase() == StencilState.Phase.OWN) {
      return RasterFacts.words(stencil.test());
    }
    String phase =
        switch (stencil.phase()) {
          case RESET -> "resets";
          case SHAPE -> "draws the shape into";
          case CLIP, OWN -> "clipped by";
        };
    return phase
        + " bit "
        + stencil.level()
        + " of "
        + stencil.clip().label()
        + (stencil.inverted() ? ", inverted" : "")
        + (stencil.testsAlpha()
            ? ", alpha above " + Formatting.exact(stencil.alphaThreshold())
            : "");
  }

  private static List<CommandFact> uniformsOf(FrameCommand command) {
    Draw draw = command.draw();
    if (draw == null) {
      return List.of();
    }
    return command.frame().drawUniforms(draw.index()).entrySet().stream()
        .map(
            entry ->
                entry.getValue() instanceof Uniform.Sampler sampler
                    ? textureFact(entry.getKey(), sampler.texture())
                    : new CommandFact(entry.getKey(), Formatting.uniform(entry.getValue())))
        .toList();
  }
}
