package batchscope.renderer.capture;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.Uniform;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;

/** Builds what an agent would say of a 16×16 game, value by value, for a test to change. */
public final class StatedGame {
  public static final int SIDE = 16;
  private static final List<Float> IDENTITY = floats(new Matrix4f().get(new float[16]));
  private static final List<Float> ORTHO =
      floats(new Matrix4f().setOrtho(0, SIDE, 0, SIDE, -1, 1).get(new float[16]));

  public final Map<String, Object> top =
      map(
          "game",
          "test",
          "engine",
          "cocos2d-x-3.17.2",
          "api",
          "gl",
          "width",
          SIDE,
          "height",
          SIDE,
          "engineDrawCalls",
          1);

  /** Starts with one pass, a scene, the window, a program, and a red and a green texture. */
  public StatedGame() {
    add("nodes", map("address", 100, "class", "cocos2d::Scene", "visible", 1, "localZ", 0));
    pass();
    add("targets", map("window", 1, "bits", List.of(8, 8, 8, 8, 24, 8)));
    add(
        "programs",
        map(
            "vertex",
                "uniform mat4 CC_PMatrix; attribute vec4 a_position; void main() { gl_Position = CC_PMatrix * a_position; }",
            "fragment",
                "uniform sampler2D CC_Texture0; void main() { gl_FragColor = texture2D(CC_Texture0, vec2(0.5)); }"));
    texture("art/red.png", 0xff0000ff);
    texture("art/green.png", 0x00ff00ff);
  }

  public static Map<String, Object> map(Object... pairs) {
    Map<String, Object> map = new LinkedHashMap<>();
    for (int i = 0; i < pairs.length; i += 2) {
      map.put((String) pairs[i], pairs[i + 1]);
    }
    return map;
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  public static <T> T at(Object value, Object... path) {
    Object found = value;
    for (Object step : path) {
      found =
          step instanceof Integer index
              ? ((List<?>) found).get(index)
              : ((Map<?, ?>) found).get(step);
    }
    return (T) found;
  }

  public List<Map<String, Object>> list(String key) {
    return at(top.computeIfAbsent(key, unused -> new ArrayList<>()));
  }

  public int add(String key, Map<String, Object> item) {
    list(key).add(item);
    return list(key).size() - 1;
  }

  public void pass() {
    add("passes", map("projection", ORTHO));
  }

  public int texture(String key, int color) {
    return add(
        "textures",
        map(
            "name",
            1,
            "key",
            key,
            "width",
            1,
            "height",
            1,
            "bitsPerPixel",
            32,
            "levels",
            List.of(ByteBuffer.allocate(4).putInt(color).array())));
  }

  /** Adds a command with a node of its own, and returns the command's index. */
  public int command(String type, String name, Object... more) {
    int node =
        add(
            "nodes",
            map(
                "parent",
                0,
                "address",
                100 + list("nodes").size(),
                "class",
                "cocos2d::Sprite",
                "name",
                name,
                "texture",
                "art/red.png",
                "visible",
                1,
                "localZ",
                0));
    Map<String, Object> command =
        map(
            "pass",
            list("passes").size() - 1,
            "type",
            type,
            "queueGroup",
            3,
            "order",
            list("commands").size(),
            "globalZ",
            0f,
            "mv",
            IDENTITY,
            "node",
            node);
    command.putAll(map(more));
    return add("commands", command);
  }

  /** A 4×4 sprite at the bottom of the window, {@code x} from its left. */
  public int sprite(String name, int texture, int x, Object... more) {
    int index =
        command(
            "triangles",
            name,
            "materialId",
            0xabc0 + texture,
            "texture",
            texture,
            "textureId",
            texture,
            "programId",
            7,
            "blend",
            List.of(1, 0),
            "vertices",
            square(x),
            "indices",
            new byte[] {0, 0, 1, 0, 2, 0, 3, 0, 2, 0, 1, 0});
    list("commands").get(index).putAll(map(more));
    return index;
  }

  private static byte[] square(int x) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * Vertex.BYTES).order(LITTLE_ENDIAN);
    for (int corner = 0; corner < 4; corner++) {
      bytes
          .putFloat(corner < 2 ? x : x + 4)
          .putFloat(corner % 2 == 0 ? 4 : 0)
          .putFloat(0)
          .putInt(-1)
          .putLong(0);
    }
    return bytes.array();
  }

  /** Adds the draw that these commands made. One that is no sprite draws a square at the left. */
  public Map<String, Object> draw(int texture, int... members) {
    ByteBuffer vertices = ByteBuffer.allocate(members.length * 4 * Vertex.BYTES);
    ByteBuffer indices =
        ByteBuffer.allocate(members.length * 6 * Integer.BYTES).order(LITTLE_ENDIAN);
    for (int i = 0; i < members.length; i++) {
      vertices.put((byte[]) list("commands").get(members[i]).getOrDefault("vertices", square(0)));
      for (int corner : new int[] {0, 1, 2, 3, 2, 1}) {
        indices.putInt(4 * i + corner);
      }
    }
    Map<String, Object> call =
        map(
            "kind",
            "draw",
            "before",
            list("commands").size(),
            "members",
            Arrays.stream(members).mapToObj(member -> map("command", member)).toList(),
            "target",
            0,
            "state",
            state(),
            "mode",
            4,
            "count",
            6 * members.length,
            "vertexCount",
            4 * members.length,
            "indices",
            indices.array(),
            "buffers",
            List.of(vertices.array()),
            "attributes",
            List.of(
                map(
                    "name",
                    "a_position",
                    "location",
                    0,
                    "buffer",
                    0,
                    "offset",
                    0,
                    "stride",
                    Vertex.BYTES,
                    "size",
                    3,
                    "type",
                    0x1406)),
            "program",
            0,
            "uniforms",
            List.of(map("name", "CC_PMatrix", "values", ORTHO)),
            "samplers",
            List.of(
                map(
                    "name",
                    "CC_Texture0",
                    "unit",
                    0,
                    "texture",
                    texture,
                    "minFilter",
                    0x2600,
                    "magFilter",
                    0x2600,
                    "wrapS",
                    0x812f,
                    "wrapT",
                    0x812f)));
    add("calls", call);
    return call;
  }

  public static Map<String, Object> state(Object... changes) {
    Map<String, Object> state =
        map(
            "viewport",
            List.of(0, 0, SIDE, SIDE),
            "blendFunc",
            List.of(1, 0, 1, 0),
            "blendEquation",
            List.of(0x8006, 0x8006),
            "blendColor",
            List.of(0f, 0f, 0f, 0f),
            "colorMask",
            List.of(1, 1, 1, 1),
            "depthFunc",
            0x201,
            "cullFace",
            0x405,
            "frontFace",
            0x901,
            "lineWidth",
            1f,
            "stencilFront",
            List.of(0x207, 0, -1, -1, 0x1e00, 0x1e00, 0x1e00));
    state.putAll(map(changes));
    return state;
  }

  public Capture capture() throws IOException {
    return Capture.fromAgent(content());
  }

  public Frame frame() throws IOException {
    return capture().frame();
  }

  public byte[] content() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    CaptureOutput out = new CaptureOutput(bytes);
    write(top, out);
    out.finish();
    return bytes.toByteArray();
  }

  private static void write(Object value, CaptureOutput out) throws IOException {
    if (value instanceof Float number) {
      out.u8(2).f32(number);
    } else if (value instanceof Number whole) {
      out.u8(1).i64(whole.longValue());
    } else if (value instanceof String text) {
      out.u8(3).text(text);
    } else if (value instanceof byte[] bytes) {
      out.u8(4).bytes(ByteBuffer.wrap(bytes));
    } else if (value instanceof List<?> list) {
      out.u8(5).i32(list.size());
      for (Object item : list) {
        write(item, out);
      }
    } else if (value instanceof Map<?, ?> map) {
      out.u8(6).i32(map.size());
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        write(entry.getValue(), out.text((String) entry.getKey()));
      }
    }
  }

  private static List<Float> floats(float[] values) {
    return ((Uniform.Numbers) Uniform.of(values)).values();
  }
}
