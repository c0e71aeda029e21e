package batchscope.scenes.node;

import batchscope.renderer.geometry.DrawMode;
import batchscope.renderer.geometry.IndexBuffer;
import batchscope.renderer.geometry.Primitive;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.geometry.VertexBuffer;
import batchscope.renderer.geometry.VertexData;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.PropertyTable;
import batchscope.scenes.property.Struct;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.Node;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Vec2;
import java.util.List;
import java.util.Optional;

/** The properties of nodes whose geometry is spelled out, and the primitive that they describe. */
public final class VertexProperties {
  public static final Property<List<Float>> POSITION =
      Property.of("position", ValueTypes.numbers(2, 3), List.of(0f, 0f), "x, y and perhaps z.")
          .required();
  public static final Property<Color> COLOR =
      Property.of("color", ValueTypes.COLOR_WITH_ALPHA, Color.WHITE, "Passed on unchanged.");
  public static final Property<Vec2> UV =
      Property.of("uv", ValueTypes.VEC2, Vec2.ZERO, "v is 0 at the top of the image.");
  public static final PropertyTable FIELDS = PropertyTable.of(POSITION, COLOR, UV);

  public static final Property<DrawMode> MODE =
      Property.of(
          "mode", ValueTypes.choice(DrawMode.class), DrawMode.TRIANGLES, "How vertices join.");
  public static final Property<List<Struct>> VERTICES =
      Property.of(
          "vertices",
          ValueTypes.list(ValueTypes.struct(FIELDS)),
          List.of(),
          "In the node's space.");
  public static final Property<List<Integer>> INDICES =
      Property.of(
          "indices", ValueTypes.list(ValueTypes.COUNT), List.of(), "Else the vertices in order.");
  public static final Property<IndexBuffer.Type> INDEX_TYPE =
      Property.of(
          "indexType",
          ValueTypes.choice(List.of(IndexBuffer.Type.values()), IndexBuffer.Type::bits),
          IndexBuffer.Type.SHORT,
          "The bits of an index.");
  public static final Property<Integer> START =
      Property.of("start", ValueTypes.COUNT, 0, "The first index to draw, or without any, vertex.");
  public static final Property<Optional<Integer>> COUNT =
      Property.of(
          "count",
          ValueTypes.COUNT.optional(),
          Optional.empty(),
          "How many; else all after the start.");

  private VertexProperties() {}

  /** Where the engine would read past a buffer, this stops short and reports it. */
  static Primitive primitive(Node node, Color tint, ProblemReporter reporter) {
    List<Vertex> vertices = node.get(VERTICES).stream().map(v -> vertex(v, tint)).toList();
    List<Integer> indices = node.get(INDICES);
    IndexBuffer.Type type = node.get(INDEX_TYPE);
    int available = indices.isEmpty() ? vertices.size() : indices.size();
    int start = Math.min(node.get(START), available);
    int wanted = node.get(COUNT).orElse(available - start);
    long reachable = Math.min(vertices.size(), 1L << type.bits());
    int count = 0;
    while (count < Math.min(wanted, available - start)
        && (indices.isEmpty() || indices.get(start + count) < reachable)) {
      count++;
    }
    if (count < wanted) {
      String cause =
          start + count < available
              ? "The index %d is beyond the %d vertices that can be reached"
                  .formatted(indices.get(start + count), reachable)
              : "Start and count go past the " + available + " there are";
      reporter.report(
          Severity.ERROR,
          Problem.ENGINE_DIFFERS,
          cause
              + ". The engine reads past its buffer, and may draw anything or crash; Batchscope"
              + " stops there. Keep within the buffer.");
    }
    if (vertices.isEmpty()) {
      return Primitive.of(node.get(MODE), vertices);
    }
    int[] narrowed = indices.stream().mapToInt(index -> index < reachable ? index : 0).toArray();
    return new Primitive(
        node.get(MODE),
        VertexData.interleaved(VertexBuffer.of(vertices)),
        indices.isEmpty() ? null : IndexBuffer.of(type, narrowed),
        start,
        count);
  }

  private static Vertex vertex(Struct fields, Color tint) {
    List<Float> at = fields.get(POSITION);
    Vec2 uv = fields.get(UV);
    float z = at.size() > 2 ? at.get(2) : 0;
    return new Vertex(
        at.get(0), at.get(1), z, fields.get(COLOR).times(tint).rgba(), uv.x(), uv.y());
  }
}
