package batchscope.renderer.geometry;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The streams that feed a primitive. Exactly these attributes are enabled; buffers may repeat.
 *
 * @param named the streams of a shader's other attributes, such as bone weights
 */
public record VertexData(Map<Attribute, VertexStream> streams, Map<String, VertexStream> named) {
  public static final VertexData EMPTY = new VertexData(Map.of());

  public VertexData {
    streams = Collections.unmodifiableMap(copy(streams));
    named = Map.copyOf(named);
  }

  public VertexData(Map<Attribute, VertexStream> streams) {
    this(streams, Map.of());
  }

  /** The three streams of a buffer of V3F_C4B_T2F vertices. */
  public static VertexData interleaved(VertexBuffer buffer) {
    return EMPTY
        .with(Attribute.POSITION, VertexStream.floats(buffer, 0, 3))
        .with(
            Attribute.COLOR, new VertexStream(buffer, 12, VertexStream.Type.UNSIGNED_BYTE, 4, true))
        .with(Attribute.TEX_COORD, VertexStream.floats(buffer, 16, 2));
  }

  /** The name of the stream for one column of a matrix attribute. */
  public static String nameOfColumn(String attribute, int column) {
    return column == 0 ? attribute : attribute + "[" + column + "]";
  }

  /** Returns a copy with {@code attribute} added or replaced. */
  public VertexData with(Attribute attribute, VertexStream stream) {
    Map<Attribute, VertexStream> changed = copy(streams);
    changed.put(attribute, stream);
    return new VertexData(changed, named);
  }

  /** How many vertices every stream can supply. */
  public int vertexCount() {
    return Stream.concat(streams.values().stream(), named.values().stream())
        .mapToInt(stream -> stream.buffer().capacity())
        .min()
        .orElse(0);
  }

  /** A vertex as a shader receives it. */
  public Vertex vertex(int index) {
    int color = 0;
    for (int channel = 0; channel < 4; channel++) {
      float level = Math.max(0, Math.min(1, read(Attribute.COLOR, index, channel)));
      color = (color << 8) | Math.round(level * 255);
    }
    return new Vertex(
        read(Attribute.POSITION, index, 0),
        read(Attribute.POSITION, index, 1),
        read(Attribute.POSITION, index, 2),
        color,
        read(Attribute.TEX_COORD, index, 0),
        read(Attribute.TEX_COORD, index, 1));
  }

  /** OpenGL fills in what is not supplied from (0, 0, 0, 1). */
  private float read(Attribute attribute, int index, int component) {
    VertexStream stream = streams.get(attribute);
    if (stream == null || component >= stream.components()) {
      return component == 3 ? 1 : 0;
    }
    return stream.read(index, component);
  }

  private static Map<Attribute, VertexStream> copy(Map<Attribute, VertexStream> streams) {
    Map<Attribute, VertexStream> copy = new EnumMap<>(Attribute.class);
    copy.putAll(streams);
    return copy;
  }
}
