package batchscope.renderer.frame;

import static java.util.Objects.checkIndex;
import static java.util.Objects.requireNonNull;

import batchscope.renderer.command.CommandType;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.geometry.Primitive;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Program;
import batchscope.renderer.material.ProgramState;
import batchscope.renderer.material.Texture;
import batchscope.renderer.material.TextureStorage;
import batchscope.renderer.material.Uniform;
import java.util.AbstractList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.jspecify.annotations.Nullable;

/**
 * Everything that one frame draws, as plain data: the back end executes it, and the inspector reads
 * it. A <i>command</i> is named by its index in the order of execution, and a draw by its own.
 *
 * <p>A {@link FrameRecorder} predicts a frame from its commands. A {@link GameFrameBuilder} takes
 * down one that a game really drew, which is never sorted or batched again.
 *
 * <p>A frame changes only while a {@link FrameRecorder} records into it. A game reuses one frame on
 * one thread; to hand a frame to another thread, record the next into a new one.
 */
public final class Frame {
  /** The most vertices that the engine piles up before it flushes. */
  public static final int VBO_SIZE = 65_536;

  /** The most indices that the engine piles up before it flushes. */
  public static final int INDEX_VBO_SIZE = VBO_SIZE * 6 / 4;

  final SubmittedCommands submissions = new SubmittedCommands();
  final RenderQueue queue = new RenderQueue(submissions);
  final FrameTables tables = new FrameTables();
  private final Batcher batcher = new Batcher(submissions, queue, tables);
  private final DrawTable draws = tables.draws;
  private final IdentityHashMap<ProgramState, Map<String, Uniform>> uniforms =
      new IdentityHashMap<>();
  private FrameSetup setup = FrameSetup.of(1, 1);
  private long version;
  private long orderVersion;
  private Engine engine = Engine.OF_SCENES;
  private List<Pass> passes = List.of(new Pass(0, "default camera"));
  private List<GameDrawCall> calls = List.of();
  private List<Texture> keptTargets = List.of();
  private @Nullable GameRecord game;

  /** Sorts and batches what was submitted, unless the last result still holds. */
  void finish(FrameSetup newSetup) {
    boolean changed = submissions.end();
    if (changed || queue.sortsByDepth() || newSetup.depthTest() != setup.depthTest()) {
      queue.sort();
      batcher.batch(newSetup.depthTest());
      orderVersion++;
    }
    setup = newSetup;
    version++;
    uniforms.clear();
    for (int number = 0; number < materialNumbers(); number++) {
      if (submissions.materialTable.isInUse(number)) {
        ProgramState state = material(number).state();
        uniforms.put(state, state.uniforms());
      }
    }
  }

  /** Ends a frame whose tables a {@link GameFrameBuilder} has filled. */
  void state(
      FrameSetup statedSetup,
      Engine rules,
      List<Pass> allPasses,
      List<GameDrawCall> allCalls,
      @Nullable GameRecord record,
      List<Texture> targets) {
    setup = statedSetup;
    engine = rules;
    passes = List.copyOf(allPasses);
    calls = List.copyOf(allCalls);
    game = record;
    keptTargets = targets;
    version++;
  }

  /** A cheap copy, which stays as it is while this frame is recorded into again. */
  public FrameSnapshot snapshot() {
    requirePredicted();
    return new FrameSnapshot(setup, submissions, uniforms);
  }

  void requirePredicted() {
    if (game != null) {
      throw new IllegalStateException("a game's frame never changes, and is not batched again");
    }
  }

  public Engine engine() {
    return engine;
  }

  /** Empty unless a running game stated this frame. */
  public Optional<GameRecord> game() {
    return Optional.ofNullable(game);
  }

  /**
   * False for a game that does not draw with OpenGL, whose frame has no texels, shaders or state.
   */
  public boolean isReplayable() {
    return game == null || game.replayable();
  }

  /** The window's format, and what it holds as the frame begins. */
  public TextureStorage window() {
    return game == null ? TextureStorage.PLAIN : game.window();
  }

  /** In order. One may have no commands. */
  public List<Pass> passes() {
    return passes;
  }

  public Pass passOf(int command) {
    int pass = passes.size() - 1;
    while (passes.get(pass).start() > command) {
      pass--;
    }
    return passes.get(pass);
  }

  /** The render targets that begin with what earlier frames left in them. */
  public List<Texture> keptTargets() {
    return keptTargets;
  }

  /** Replaces the uniforms, for a frame that is recorded again after its states changed. */
  void restoreUniforms(IdentityHashMap<ProgramState, Map<String, Uniform>> recorded) {
    uniforms.putAll(recorded);
  }

  public FrameSetup setup() {
    return setup;
  }

  /** Grows with each recording. */
  public long version() {
    return version;
  }

  /** Grows with each recording that may have changed the order, the draws or the indices. */
  public long orderVersion() {
    return orderVersion;
  }

  /** Grows with each recording that may have changed any vertex apart from its MV. */
  public long geometryVersion() {
    return submissions.geometryVersion;
  }

  public int commandCount() {
    return submissions.count;
  }

  public RenderCommand command(int command) {
    return submissions.command(submissionIndex(command));
  }

  /** Whether it is a triangle command, whose vertices and indices are in the frame's streams. */
  public boolean isBatched(int command) {
    return submissions.triangles[submissionIndex(command)] != null;
  }

  /** Node to world, without the camera. */
  public Matrix4x3f mv(int command, Matrix4x3f result) {
    return submissions.mvs.get(submissionIndex(command), result);
  }

  /** Takes the command's own vertices to the clip space of its target. */
  public Matrix4f toClip(int command, Matrix4f result) {
    GameDrawCall call = drawOf(command) < 0 ? null : call(drawOf(command));
    if (call == null) {
      return setup.projection(state(command).target(), result).mul(mv(command, new Matrix4x3f()));
    }
    result.set(call.toClip());
    return isBatched(command) ? result.mul(mv(command, new Matrix4x3f())) : result;
  }

  /** Takes world space to the clip space of a command's target. It may not be finite at scale 0. */
  public Matrix4f worldToClip(int command, Matrix4f result) {
    GameDrawCall call = drawOf(command) < 0 ? null : call(drawOf(command));
    if (call == null) {
      return setup.projection(state(command).target(), result);
    }
    result.set(call.toClip());
    return isBatched(command) ? result : result.mul(mv(command, new Matrix4x3f()).invert());
  }

  /** The command's place in the order in which the scene issued it. */
  public int submissionIndex(int command) {
    return queue.slots[checkIndex(command, commandCount())];
  }

  /** All commands, in the order in which the scene issued them. */
  public int[] submissionOrder() {
    int[] order = new int[commandCount()];
    for (int command = 0; command < order.length; command++) {
      order[submissionIndex(command)] = command;
    }
    return order;
  }

  /** The GroupCommand whose queue holds the command, or -1 for the frame's own queue. */
  public int enclosingGroup(int command) {
    return queue.enclosing[checkIndex(command, commandCount())];
  }

  public DrawState state(int command) {
    return tables.states.get(tables.stateOf[checkIndex(command, commandCount())]);
  }

  /** The draw that holds the command, or -1 if it makes none. */
  public int drawOf(int command) {
    return tables.drawOf[checkIndex(command, commandCount())];
  }

  public int drawCount() {
    return draws.count();
  }

  public Draw draw(int draw) {
    int end = drawEnd(draw);
    int start = draws.start(draw);
    RenderCommand first = command(start);
    boolean batched = first instanceof TrianglesCommand;
    return new Draw(
        draw,
        start,
        end,
        batched ? CommandType.TRIANGLES : first.type(),
        batched ? firstIndex(end) - firstIndex(start) : requireNonNull(first.geometry()).count(),
        BreakCause.setOf(draw == 0 ? 0 : causes(draw)));
  }

  private int causes(int draw) {
    int causes = draws.flushes(draw);
    if (command(draws.end(draw - 1) - 1) instanceof TrianglesCommand before
        && command(draws.start(draw)) instanceof TrianglesCommand first) {
      causes |= BreakCause.between(before, first);
    }
    return causes;
  }

  /** A view of all draws, each made when it is asked for. */
  public List<Draw> draws() {
    return new AbstractList<>() {
      @Override
      public Draw get(int index) {
        return draw(index);
      }

      @Override
      public int size() {
        return drawCount();
      }
    };
  }

  /** {@link Draw#end}, without making a {@link Draw}. */
  public int drawEnd(int draw) {
    return draws.end(checkIndex(draw, drawCount()));
  }

  /** What the whole batch is drawn with: the material of its last command. */
  public Material drawMaterial(int draw) {
    return material(drawMaterialNumber(draw));
  }

  /** The same, as an index for a back end's tables. It holds until the next recording. */
  public int drawMaterialNumber(int draw) {
    return draws.material(checkIndex(draw, drawCount()));
  }

  /** More than every {@link #drawMaterialNumber}. */
  public int materialNumbers() {
    return submissions.materialTable.size();
  }

  public Material material(int number) {
    return submissions.materialTable.get(number);
  }

  /** Whether no flush lies between this batch and the one before, so that they share GL state. */
  public boolean sharesFlush(int draw) {
    return checkIndex(draw, drawCount()) > 0 && draws.flushes(draw) == 0 && calls.isEmpty();
  }

  /** The values that the draw's program state had when the frame was recorded. */
  public Map<String, Uniform> drawUniforms(int draw) {
    GameDrawCall call = call(draw);
    return call == null
        ? requireNonNull(uniforms.get(drawMaterial(draw).state()))
        : call.uniforms();
  }

  /**
   * What to draw for the commands of one draw from {@code start} to before {@code end}. Null if
   * their vertices are in the frame's {@link TriangleStreams}.
   */
  public @Nullable Primitive primitive(int start, int end) {
    if (!isBatched(start)) {
      return (Primitive) command(start).geometry();
    }
    GameDrawCall call = call(drawOf(start));
    if (call == null) {
      return null;
    }
    int skipped = firstIndex(start) - firstIndex(draws.start(drawOf(start)));
    return call.primitive().range(skipped, firstIndex(end) - firstIndex(start));
  }

  @Nullable GameDrawCall call(int draw) {
    return calls.isEmpty() ? null : calls.get(draw);
  }

  /** What would keep two triangle commands apart even if they were neighbours. */
  public static Set<BreakCause> differences(TrianglesCommand first, TrianglesCommand second) {
    return BreakCause.setOf(BreakCause.between(first, second));
  }

  /** The vertices of all triangle commands, which {@link TriangleStreams} writes out. */
  public int vertexCount() {
    return submissions.firstVertex[submissions.count];
  }

  /** Where a command's indices begin; for {@link #commandCount}, where the last ones end. */
  public int firstIndex(int command) {
    return tables.firstIndex[checkIndex(command, commandCount() + 1)];
  }

  /** Whether any draw's program uses the time. */
  public boolean readsClock() {
    return IntStream.range(0, drawCount())
        .mapToObj(draw -> drawMaterial(draw).program())
        .distinct()
        .anyMatch(Program::readsClock);
  }

  /**
   * Decodes the deferred images that it draws, on all cores, so that no reader waits for each in
   * turn.
   */
  public void decodeImages() {
    deferredImages().parallelStream().forEach(Pixels::decode);
  }

  /** The images that it draws and that have yet to be decoded. */
  public List<Pixels> deferredImages() {
    return textures().stream()
        .map(Texture::pixels)
        .filter(Objects::nonNull)
        .filter(Pixels::isDeferred)
        .toList();
  }

  /** The main texture of each material, each once. */
  public List<Texture> textures() {
    return IntStream.range(0, materialNumbers())
        .mapToObj(this::texture)
        .filter(Objects::nonNull)
        .distinct()
        .toList();
  }

  /** The main texture of a material. Null if it has none, or if the number is not in use. */
  public @Nullable Texture texture(int number) {
    return submissions.materialTable.isInUse(number) ? material(number).texture() : null;
  }
}
