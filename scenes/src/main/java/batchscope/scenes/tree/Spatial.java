package batchscope.scenes.tree;

import batchscope.scenes.property.Property;
import batchscope.scenes.property.PropertyOwner;
import batchscope.scenes.property.Types;
import batchscope.scenes.value.Vec2;
import java.util.Optional;
import java.util.Set;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;

/**
 * The half of a {@link Node} that places it in its parent:
 *
 * <pre>translate(position) · rotate · [rotationSkew · scale · skew · translate(-anchor × size)]
 * </pre>
 *
 * <p>Position and rotation change every frame, so they are fields. The bracket, here called the
 * shape, seldom does, and is kept multiplied out beside them.
 */
public abstract class Spatial extends PropertyOwner {
  public static final Property<Vec2> POSITION =
      Property.of("position", Types.VEC2, Vec2.ZERO, "Where the anchor sits in the parent.");
  public static final Property<Float> POSITION_Z =
      Property.of("positionZ", Types.NUMBER, 0f, "Distance towards the camera.");
  public static final Property<Vec2> ANCHOR =
      Property.of("anchor", Types.VEC2, Vec2.ZERO, "The pivot, as a fraction of the size.");
  public static final Property<Optional<Vec2>> SIZE =
      Property.of(
          "size", Types.VEC2.optional(), Optional.empty(), "Content size; else the natural one.");
  public static final Property<Vec2> SCALE =
      Property.of("scale", Types.VEC2, Vec2.ONE, "Factors along x and y.");
  public static final Property<Float> ROTATION =
      Property.of("rotation", Types.NUMBER, 0f, "Degrees, clockwise.");
  public static final Property<Vec2> ROTATION_SKEW =
      Property.of(
          "rotationSkew",
          Types.VEC2,
          Vec2.ZERO,
          "Further degrees for the y axis and the x axis alone, as in Cocos Studio.");
  public static final Property<Vec2> SKEW =
      Property.of("skew", Types.VEC2, Vec2.ZERO, "Shear along x and y, in degrees.");

  /** What moves a node without changing its commands. */
  static final Set<Property<?>> SHAPE = Set.of(POSITION_Z, ANCHOR, SCALE, ROTATION_SKEW, SKEW);

  private float x;
  private float y;
  private float rotation;
  private float z;
  private float shape00;
  private float shape01;
  private float shape10;
  private float shape11;
  private float shapeX;
  private float shapeY;

  /** Non-zero where the position is the corner's, or the parent places the node. */
  private float shiftX;

  private float shiftY;

  Spatial() {}

  /** Like setting {@link #POSITION}, without allocating. */
  public final void setPosition(float newX, float newY) {
    endAnimation(POSITION);
    x = newX;
    y = newY;
    moved();
  }

  /** Like setting {@link #ROTATION}, without allocating. */
  public final void setRotation(float degrees) {
    endAnimation(ROTATION);
    rotation = degrees;
    moved();
  }

  abstract void moved();

  @Override
  @SuppressWarnings("unchecked") // The property is known, and with it T.
  public final <T> T get(Property<T> property) {
    if (property == POSITION) {
      return (T) new Vec2(x, y);
    }
    return property == ROTATION ? (T) Float.valueOf(rotation) : super.get(property);
  }

  @Override
  protected final <T> void write(Property<T> property, T value) {
    if (property == POSITION) {
      x = ((Vec2) value).x();
      y = ((Vec2) value).y();
      moved();
    } else if (property == ROTATION) {
      rotation = (Float) value;
      moved();
    } else {
      super.write(property, value);
    }
  }

  /** The scale in the matrix. A node that flips its children with it negates it here. */
  protected Vec2 signedScale() {
    return get(SCALE);
  }

  /** Multiplies the shape out, for a pivot in the node's own pixels. */
  final void reshape(float pivotX, float pivotY, boolean positionIsCorner, Vec2 placement) {
    Vec2 turn = get(ROTATION_SKEW);
    Vec2 scale = signedScale();
    Vec2 skew = get(SKEW);
    float m00 = Degrees.cos(turn.y()) * scale.x();
    float m01 = -Degrees.sin(turn.y()) * scale.x();
    float m10 = Degrees.sin(turn.x()) * scale.y();
    float m11 = Degrees.cos(turn.x()) * scale.y();
    float shearX = (float) Math.tan(Math.toRadians(skew.x()));
    float shearY = (float) Math.tan(Math.toRadians(skew.y()));
    shape00 = m00 + m10 * shearY;
    shape01 = m01 + m11 * shearY;
    shape10 = m10 + m00 * shearX;
    shape11 = m11 + m01 * shearX;
    shapeX = -(shape00 * pivotX + shape10 * pivotY);
    shapeY = -(shape01 * pivotX + shape11 * pivotY);
    shiftX = placement.x() + (positionIsCorner ? pivotX : 0);
    shiftY = placement.y() + (positionIsCorner ? pivotY : 0);
    z = get(POSITION_Z);
  }

  /** Sets {@code result} to {@code parent}, which must not turn out of the plane, times local. */
  final Matrix4x3f concatenate(Matrix4x3fc parent, Matrix4x3f result) {
    float cos = Degrees.cos(rotation);
    float sin = Degrees.sin(rotation);
    float turned00 = parent.m00() * cos - parent.m10() * sin;
    float turned01 = parent.m01() * cos - parent.m11() * sin;
    float turned10 = parent.m00() * sin + parent.m10() * cos;
    float turned11 = parent.m01() * sin + parent.m11() * cos;
    float placeX = parent.m00() * (x + shiftX) + parent.m10() * (y + shiftY) + parent.m30();
    float placeY = parent.m01() * (x + shiftX) + parent.m11() * (y + shiftY) + parent.m31();
    return result.set(
        turned00 * shape00 + turned10 * shape01,
        turned01 * shape00 + turned11 * shape01,
        0,
        turned00 * shape10 + turned10 * shape11,
        turned01 * shape10 + turned11 * shape11,
        0,
        0,
        0,
        1,
        turned00 * shapeX + turned10 * shapeY + placeX,
        turned01 * shapeX + turned11 * shapeY + placeY,
        parent.m32() + z);
  }
}
