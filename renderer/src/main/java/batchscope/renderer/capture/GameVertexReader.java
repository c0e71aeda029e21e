package batchscope.renderer.capture;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import batchscope.renderer.geometry.Attribute;
import batchscope.renderer.geometry.DrawMode;
import batchscope.renderer.geometry.Primitive;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.geometry.VertexBuffer;
import batchscope.renderer.geometry.VertexData;
import batchscope.renderer.geometry.VertexStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the vertices of a game's draws and of its triangle commands. */
final class GameVertexReader {
  private static final int CONSTANT_FLOATS = 4;

  /** Attributes that are interleaved share a buffer. */
  private record Layout(int buffer, int start, int stride, int elements) {}

  private final CaptureLimits limits;

  GameVertexReader(CaptureLimits limits) {
    this.limits = limits;
  }

  /** A command's own vertices, before its MV. */
  Triangles triangles(CaptureMap command, boolean quads) throws BadCaptureException {
    ByteBuffer bytes = ByteBuffer.wrap(command.bytes("vertices")).order(LITTLE_ENDIAN);
    List<Vertex> vertices = new ArrayList<>();
    while (bytes.remaining() >= Vertex.BYTES) {
      vertices.add(
          new Vertex(
              bytes.getFloat(),
              bytes.getFloat(),
              bytes.getFloat(),
              Integer.reverseBytes(bytes.getInt()),
              bytes.getFloat(),
              bytes.getFloat()));
    }
    int[] indices =
        ByteBuffer.wrap(command.bytes("indices"))
            .order(LITTLE_ENDIAN)
            .asCharBuffer()
            .chars()
            .toArray();
    if (quads && vertices.size() % 4 == 0 && indices.length == vertices.size() / 4 * 6) {
      return Triangles.quads(vertices);
    }
    // The engine does not check its indices, and a game that overruns them is worth seeing.
    return Triangles.of(
        vertices,
        vertices.isEmpty()
            ? new int[0]
            : Arrays.stream(indices).map(index -> Math.min(index, vertices.size() - 1)).toArray());
  }

  /** Whether a draw's primitives and vertex types are among those of OpenGL ES 2. */
  static boolean isReplayable(CaptureMap call) throws BadCaptureException {
    boolean known = !call.has("mode") || call.natural("mode") <= DrawMode.TRIANGLE_FAN.glValue();
    for (CaptureMap attribute : call.maps("attributes")) {
      int type =
          attribute.has("constant") ? VertexStream.Type.FLOAT.glValue() : attribute.integer("type");
      known &= Arrays.stream(VertexStream.Type.values()).anyMatch(each -> each.glValue() == type);
    }
    return known && Instances.of(call).canBeUnrolled();
  }

  /** Stands for vertices that are not known: as many as the draw had, which cover nothing. */
  Primitive blank(CaptureMap call) throws BadCaptureException {
    int count = call.natural("count");
    if (count == 0) {
      return Primitive.of(DrawMode.TRIANGLES, List.of());
    }
    limits.spend((long) count * Integer.BYTES);
    VertexStream zeros = VertexStream.floats(VertexBuffer.allocate(Float.BYTES, count), 0, 1);
    return new Primitive(
        DrawMode.TRIANGLES, VertexData.EMPTY.with(Attribute.POSITION, zeros), null, 0, count);
  }

  Primitive primitive(CaptureMap call) throws BadCaptureException {
    if (!isReplayable(call)) {
      return blank(call);
    }
    DrawMode mode = call.constant("mode", DrawMode.values(), DrawMode::glValue);
    int count = call.natural("count");
    int vertexCount = call.natural("vertexCount");
    List<CaptureMap> attributes = call.maps("attributes");
    Instances instances = Instances.of(call);
    if (count == 0 || vertexCount == 0 || attributes.isEmpty() || instances.count() == 0) {
      return Primitive.of(mode, List.of());
    }
    limits.spend(Math.min((long) instances.count() * count, Integer.MAX_VALUE) * Integer.BYTES);
    List<byte[]> stored = call.list("buffers", byte[].class);
    Map<Layout, VertexBuffer> buffers = new HashMap<>();
    Map<Attribute, VertexStream> streams = new EnumMap<>(Attribute.class);
    Map<String, VertexStream> named = new HashMap<>();
    Map<String, Integer> columns = new HashMap<>();
    for (CaptureMap attribute : attributes) {
      int column = columns.merge(attribute.text("name"), 1, Integer::sum) - 1;
      String name = VertexData.nameOfColumn(attribute.text("name"), column);
      int divisor = attribute.has("divisor") ? attribute.natural("divisor") : 0;
      int elements = divisor == 0 ? vertexCount : (instances.count() - 1) / divisor + 1;
      VertexStream stream =
          instances.unroll(
              attribute.has("constant")
                  ? constant(attribute, elements)
                  : stream(attribute, elements, stored, buffers),
              vertexCount,
              divisor,
              limits);
      Arrays.stream(Attribute.values())
          .filter(known -> known.glslName().equals(name))
          .findFirst()
          .ifPresentOrElse(known -> streams.put(known, stream), () -> named.put(name, stream));
      if (attribute.integer("location") == Attribute.POSITION.location()
          && named.containsKey(name)) {
        // Whatever a game's own shader calls it, the first attribute is nearly always the position.
        streams.putIfAbsent(Attribute.POSITION, stream);
      }
    }
    return new Primitive(
        mode,
        new VertexData(streams, named),
        call.has("indices")
            ? instances.unroll(indices(call.bytes("indices")), count, vertexCount)
            : null,
        0,
        count * instances.count());
  }

  private VertexStream constant(CaptureMap attribute, int vertexCount) throws BadCaptureException {
    float[] value = attribute.numbers("constant", CONSTANT_FLOATS);
    int stride = CONSTANT_FLOATS * Float.BYTES;
    limits.spend((long) vertexCount * stride);
    ByteBuffer bytes = ByteBuffer.allocate(vertexCount * stride).order(ByteOrder.nativeOrder());
    for (FloatBuffer floats = bytes.asFloatBuffer(); floats.hasRemaining(); ) {
      floats.put(value);
    }
    return VertexStream.floats(VertexBuffer.of(stride, bytes), 0, CONSTANT_FLOATS);
  }

  private VertexStream stream(
      CaptureMap attribute, int vertexCount, List<byte[]> stored, Map<Layout, VertexBuffer> buffers)
      throws BadCaptureException {
    VertexStream.Type type =
        attribute.constant("type", VertexStream.Type.values(), VertexStream.Type::glValue);
    int components = attribute.within("size", CONSTANT_FLOATS + 1);
    int offset = attribute.natural("offset");
    int stride = attribute.natural("stride");
    byte[] bytes = attribute.itemOf("buffer", stored);
    int size = components * type.bytes();
    if (stride == 0 || offset + (vertexCount - 1L) * stride + size > bytes.length) {
      throw BadCaptureException.damaged(
          "the attribute " + attribute.text("name") + " does not fit its buffer");
    }
    int inVertex = offset % stride + size <= stride ? offset % stride : 0;
    Layout layout = new Layout(attribute.natural("buffer"), offset - inVertex, stride, vertexCount);
    VertexBuffer buffer = buffers.get(layout);
    if (buffer == null) {
      limits.spend((long) vertexCount * stride);
      buffer =
          VertexBuffer.of(
              stride,
              ByteBuffer.wrap(
                  Arrays.copyOfRange(bytes, layout.start, layout.start + vertexCount * stride)));
      buffers.put(layout, buffer);
    }
    return new VertexStream(buffer, inVertex, type, components, attribute.flag("normalized"));
  }

  private static int[] indices(byte[] bytes) {
    int[] indices = new int[bytes.length / Integer.BYTES];
    ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN).asIntBuffer().get(indices);
    return indices;
  }
}
