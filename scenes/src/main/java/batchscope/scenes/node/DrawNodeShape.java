package batchscope.scenes.node;

import batchscope.renderer.geometry.Vertex;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.PropertyTable;
import batchscope.scenes.property.Struct;
import batchscope.scenes.property.ValueType;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** One shape of a {@link DrawNode}: its fields, and its vertices. */
public final class DrawNodeShape {
  /** What is drawn. */
  public enum Kind {
    RECT,
    POLYGON,
    CIRCLE,
    DOT,
    POINT,
    LINE
  }

  public static final Property<Kind> KIND =
      Property.of(
              "shape",
              ValueTypes.choice(
                  List.of(Kind.values()), kind -> kind.name().toLowerCase(Locale.ROOT)),
              Kind.RECT,
              "What is drawn.")
          .required();
  public static final Property<Rect> RECT =
      Property.of("rect", ValueTypes.RECT, Rect.ZERO, "Of a rect.");
  public static final Property<List<Vec2>> POINTS =
      Property.of(
          "points", ValueTypes.list(ValueTypes.VEC2), List.of(), "Of a polygon, filled as a fan.");
  public static final Property<Vec2> CENTER =
      Property.of("center", ValueTypes.VEC2, Vec2.ZERO, "Of a circle, dot or point.");
  public static final Property<Float> RADIUS =
      Property.of("radius", ValueTypes.LENGTH, 0f, "Of a circle or dot.");
  public static final Property<Integer> SEGMENTS =
      Property.of("segments", ValueTypes.whole(3, 4096), 32, "Of a circle.");
  public static final Property<Float> SIZE =
      Property.of("size", ValueTypes.LENGTH, 1f, "Of a point, in pixels.");
  public static final Property<Vec2> FROM =
      Property.of("from", ValueTypes.VEC2, Vec2.ZERO, "Of a line.");
  public static final Property<Vec2> TO =
      Property.of("to", ValueTypes.VEC2, Vec2.ZERO, "Of a line.");
  public static final Property<Color> COLOR =
      Property.of("color", ValueTypes.COLOR_WITH_ALPHA, Color.WHITE, "With straight alpha.");

  public static final PropertyTable FIELDS =
      PropertyTable.of(KIND, RECT, POINTS, CENTER, RADIUS, SEGMENTS, SIZE, FROM, TO, COLOR);

  static final ValueType<Struct> TYPE = ValueTypes.struct(FIELDS);

  private DrawNodeShape() {}

  /** Whole triangles, or for a point one vertex and for a line two. */
  static List<Vertex> vertices(Struct shape) {
    int color = shape.get(COLOR).rgba();
    return switch (shape.get(KIND)) {
      case RECT -> fan(corners(shape.get(RECT)), color);
      case POLYGON -> fan(shape.get(POINTS), color);
      case CIRCLE -> fan(rim(shape), color);
      case DOT -> dot(shape.get(CENTER), shape.get(RADIUS), color);
      case POINT -> List.of(vertex(shape.get(CENTER), color, shape.get(SIZE)));
      case LINE -> List.of(vertex(shape.get(FROM), color, 0), vertex(shape.get(TO), color, 0));
    };
  }

  private static List<Vec2> corners(Rect rect) {
    float right = rect.x() + rect.width();
    float top = rect.y() + rect.height();
    return List.of(
        new Vec2(rect.x(), rect.y()),
        new Vec2(right, rect.y()),
        new Vec2(right, top),
        new Vec2(rect.x(), top));
  }

  private static List<Vec2> rim(Struct circle) {
    Vec2 center = circle.get(CENTER);
    float radius = circle.get(RADIUS);
    int segments = circle.get(SEGMENTS);
    return IntStream.range(0, segments)
        .mapToDouble(i -> 2 * Math.PI * i / segments)
        .mapToObj(
            angle ->
                new Vec2(
                    center.x() + radius * (float) Math.cos(angle),
                    center.y() + radius * (float) Math.sin(angle)))
        .toList();
  }

  private static List<Vertex> fan(List<Vec2> points, int color) {
    List<Vertex> vertices = new ArrayList<>();
    for (int last = 2; last < points.size(); last++) {
      vertices.add(vertex(points.get(0), color, 0));
      vertices.add(vertex(points.get(last - 1), color, 0));
      vertices.add(vertex(points.get(last), color, 0));
    }
    return vertices;
  }

  /** A square whose UVs run from -1 to 1, which the shader cuts to a disc. */
  private static List<Vertex> dot(Vec2 center, float radius, int color) {
    return fan(corners(new Rect(-1, -1, 2, 2)), color).stream()
        .map(
            unit ->
                new Vertex(
                    center.x() + unit.x() * radius,
                    center.y() + unit.y() * radius,
                    0,
                    color,
                    unit.x(),
                    unit.y()))
        .toList();
  }

  private static Vertex vertex(Vec2 at, int color, float u) {
    return new Vertex(at.x(), at.y(), 0, color, u, 0);
  }
}
