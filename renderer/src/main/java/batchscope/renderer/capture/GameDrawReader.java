package batchscope.renderer.capture;

import batchscope.renderer.command.Source;
import batchscope.renderer.frame.GameDrawCall;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Program;
import batchscope.renderer.material.ProgramState;
import batchscope.renderer.material.Shader;
import batchscope.renderer.material.Texture;
import batchscope.renderer.material.Uniform;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/** Reads a game's draw calls, and the materials that its triangle commands asked for. */
final class GameDrawReader {
  private static final List<String> TO_CLIP = List.of("CC_MVPMatrix", "u_MVPMatrix");

  private static final int MATRIX_FLOATS = 16;

  private record StateKey(Program program, long id) {}

  private final GameTextureReader textures;
  private final GameVertexReader vertices;
  private final List<Program> programs = new ArrayList<>();
  private final Map<Long, Program> absentPrograms = new HashMap<>();
  private final Map<Long, Texture> absentTextures = new HashMap<>();
  private final Map<StateKey, ProgramState> states = new HashMap<>();
  private final Set<Program> inUse = new HashSet<>();

  GameDrawReader(CaptureMap game, GameTextureReader textures, GameVertexReader vertices)
      throws BadCaptureException {
    this.textures = textures;
    this.vertices = vertices;
    Shader.Dialect dialect =
        game.text("api").equals("gles") ? Shader.Dialect.ES : Shader.Dialect.DESKTOP;
    for (CaptureMap program : game.maps("programs")) {
      String vertex = program.optionalText("vertex");
      String fragment = program.optionalText("fragment");
      // GL's own number would differ from run to run.
      String name =
          program.optionalText("label").isEmpty()
              ? "program " + HexFormat.of().toHexDigits((short) (vertex + fragment).hashCode())
              : program.text("label");
      programs.add(
          new Program(
              name,
              new Shader(name + ".vsh", vertex, dialect),
              new Shader(name + ".fsh", fragment, dialect)));
    }
  }

  /** What a triangle command asked for, which its batch was not always drawn with. */
  Material askedBy(CaptureMap command, Source owner, String textureKey, CaptureMap call)
      throws BadCaptureException {
    long programId = command.has("programId") ? command.whole("programId") : 0;
    Program program = programOf(call, programId);
    // The engine does not say which state is a program's shared one, so the first stands for it.
    ProgramState state =
        states.computeIfAbsent(
            new StateKey(program, programId),
            key -> inUse.add(program) ? program.sharedState() : program.newState(owner.label()));
    Texture texture = textures.textureOf(command);
    if (texture == null && !call.has("state") && command.has("textureId")) {
      texture =
          absentTextures.computeIfAbsent(
              command.whole("textureId"),
              id ->
                  Texture.absent(
                      textureKey.isEmpty() ? "texture " + (absentTextures.size() + 1) : textureKey,
                      0,
                      0,
                      true));
    }
    int[] blend = command.integers("blend", 2);
    return new Material(
        state, texture, null, GameStateReader.blendFunc(blend[0], blend[1]), materialIdOf(command));
  }

  /** An engine gives an ID only to commands that can merge, and calls 0 "do not batch". */
  static int materialIdOf(CaptureMap command) throws BadCaptureException {
    return command.has("materialId") ? command.integer("materialId") : 0;
  }

  private Program programOf(CaptureMap call, long programId) throws BadCaptureException {
    if (call.has("program")) {
      return call.itemOf("program", programs);
    }
    Shader absent = new Shader("not captured", "", Shader.Dialect.DESKTOP);
    return absentPrograms.computeIfAbsent(
        programId, id -> new Program("program " + (absentPrograms.size() + 1), absent, absent));
  }

  /**
   * Reads a draw.
   *
   * @param asked the material of its batch's last command; null if it is no batch
   * @param toClip what stands in for the matrix if the uniforms do not hold it
   */
  GameDrawCall draw(CaptureMap call, @Nullable Material asked, int materialId, Matrix4fc toClip)
      throws BadCaptureException {
    ProgramState state = asked == null ? programOf(call, -1).sharedState() : asked.state();
    if (!call.has("state") || !call.has("program")) {
      Material material =
          asked == null ? new Material(state, null, null, BlendFunc.DISABLE, materialId) : asked;
      return new GameDrawCall(material, Map.of(), vertices.blank(call), toClip);
    }
    Map<String, Uniform> uniforms = uniforms(call);
    Texture texture = null;
    for (CaptureMap sampler : call.maps("samplers")) {
      if (texture == null || sampler.integer("unit") == 0) {
        texture = textures.textureOf(sampler);
      }
    }
    Material material =
        new Material(state, texture, null, GameStateReader.blendOf(call.map("state")), materialId);
    Matrix4f stated = toClip(uniforms, asked != null);
    return new GameDrawCall(
        material, uniforms, vertices.primitive(call), stated == null ? toClip : stated);
  }

  private Map<String, Uniform> uniforms(CaptureMap call) throws BadCaptureException {
    Map<String, Uniform> uniforms = new LinkedHashMap<>();
    for (CaptureMap uniform : call.maps("uniforms")) {
      uniforms.put(
          uniform.text("name"),
          new Uniform.Numbers(
              uniform.list("values", Number.class).stream().map(Number::floatValue).toList()));
    }
    for (CaptureMap sampler : call.maps("samplers")) {
      Texture texture = textures.sampledBy(sampler);
      if (texture != null) {
        uniforms.put(sampler.text("name"), new Uniform.Sampler(texture));
      }
    }
    for (CaptureMap block : call.maps("blocks")) {
      uniforms.put(
          block.text("name"),
          new Uniform.Block(ByteBuffer.wrap(block.bytes("bytes")).asReadOnlyBuffer()));
      uniforms.putAll(BlockMembers.of(block));
    }
    CaptureLimits.checkUniforms(uniforms.size());
    return Collections.unmodifiableMap(uniforms);
  }

  /** The pass's camera does not tell it, since render textures, grids and clips set their own. */
  private static @Nullable Matrix4f toClip(Map<String, Uniform> uniforms, boolean batched) {
    for (String name : TO_CLIP) {
      if (uniforms.containsKey(name)) {
        return matrix(uniforms.get(name));
      }
    }
    Matrix4f projection = matrix(uniforms.get("CC_PMatrix"));
    if (projection != null) {
      Matrix4f mv = matrix(uniforms.get("CC_MVMatrix"));
      return batched || mv == null ? projection : projection.mul(mv);
    }
    return null;
  }

  private static @Nullable Matrix4f matrix(@Nullable Uniform uniform) {
    List<Float> values = uniform instanceof Uniform.Numbers numbers ? numbers.values() : List.of();
    if (values.size() < MATRIX_FLOATS) {
      return null;
    }
    Matrix4f matrix = new Matrix4f();
    for (int i = 0; i < MATRIX_FLOATS; i++) {
      matrix.set(i / 4, i % 4, values.get(i));
    }
    return matrix.determineProperties();
  }
}
