package batchscope.scenes.tree;

import batchscope.renderer.command.TrianglesCommand;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.PropertyOwner;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.value.Vec2;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The part of a {@link Node} that places it in its parent. The numbers are kept in {@link
 * TransformArrays}.
 */
public abstract class NodeTransform extends PropertyOwner {
  public static final Property<Vec2> POSITION =
      Property.of("position", ValueTypes.VEC2, Vec2.ZERO, "Where the anchor sits in the parent.");
  public static final Property<Float> POSITION_Z =
      Property.of("positionZ", ValueTypes.NUMBER, 0f, "Distance towards the camera.");
  public static final Property<Vec2> ANCHOR =
      Property.of("anchor", ValueTypes.VEC2, Vec2.ZERO, "The pivot, as a fraction of the size.");
  public static final Property<Optional<Vec2>> SIZE =
      Property.of(
          "size",
          ValueTypes.VEC2.optional(),
          Optional.empty(),
          "Content size; else the natural one.");
  public static final Property<Vec2> SCALE =
      Property.of("scale", ValueTypes.VEC2, Vec2.ONE, "Factors along x and y.");
  public static final Property<Float> ROTATION =
      Property.of("rotation", ValueTypes.NUMBER, 0f, "Degrees, clockwise.");
  public static final Property<Vec2> ROTATION_SKEW =
      Property.of(
          "rotationSkew",
          ValueTypes.VEC2,
          Vec2.ZERO,
          "Further degrees for the y axis and the x axis alone, as in Cocos Studio.");
  public static final Property<Vec2> SKEW =
      Property.of("skew", ValueTypes.VEC2, Vec2.ZERO, "Shear along x and y, in degrees.");

  static final int FROM_THE_START = -1;

  /** The timeline's frame at which the node took its local Z. */
  int arrival = FROM_THE_START;

  /** What moves a node without changing its commands. */
  static final Set<Property<?>> SHAPE = Set.of(POSITION_Z, ANCHOR, SCALE, ROTATION_SKEW, SKEW);

  /** Its own, until the node's parent gathers those of its children. */
  private TransformArrays poses = new TransformArrays(1);

  int place;
  private @Nullable ChildDrawList siblings;

  // Declared here so that all which a move touches lies in one cache line.
  @Nullable Scene scene;

  /**
   * The layout that the parent gives this node, or null. With one, the parent must hear of changes.
   */
  @Nullable Vec2 placement;

  NodeTransform() {}

  /** Like setting {@link #POSITION}, without allocating. */
  public final void setPosition(float x, float y) {
    endAnimation(POSITION);
    poses.setPosition(place, x, y);
    moved();
  }

  /** Like setting {@link #ROTATION}, without allocating. */
  public final void setRotation(float degrees) {
    endAnimation(ROTATION);
    poses.setRotation(place, degrees);
    moved();
  }

  abstract void moved();

  /** Takes a look that the parent has kept for the node into its own properties. */
  abstract void settleLook();

  @Override
  protected final void animationBegan() {
    requestVisit();
  }

  /** Whether a move changes the pose and nothing else. */
  final boolean movesFreely() {
    return placement == null && !mayBeAnimated();
  }

  /** Its index among {@code among}, or -1 if it is not one of them. */
  final int placeIn(ChildDrawList among) {
    return siblings == among ? place : -1;
  }

  @Override
  @SuppressWarnings("unchecked") // The property is known, and with it T.
  public <T> T get(Property<T> property) {
    if (property == POSITION) {
      return (T) poses.position(place);
    }
    return property == ROTATION ? (T) Float.valueOf(poses.rotation(place)) : super.get(property);
  }

  @Override
  protected List<Property<?>> keptInFields() {
    return List.of(POSITION, ROTATION);
  }

  @Override
  protected <T> void write(Property<T> property, T value) {
    if (property == POSITION) {
      poses.setPosition(place, ((Vec2) value).x(), ((Vec2) value).y());
      moved();
    } else if (property == ROTATION) {
      poses.setRotation(place, (Float) value);
      moved();
    } else {
      super.write(property, value);
    }
  }

  /** The scale in the matrix. A node that flips its children with it negates it here. */
  protected Vec2 signedScale() {
    return get(SCALE);
  }

  /**
   * Works out the part of the pose that follows from other properties than position and rotation.
   */
  final void reshape(Vec2 size, Vec2 anchor, boolean positionIsCorner, Vec2 placement) {
    Vec2 pivot = new Vec2(anchor.x() * size.x(), anchor.y() * size.y());
    Vec2 shift =
        positionIsCorner
            ? new Vec2(placement.x() + pivot.x(), placement.y() + pivot.y())
            : placement;
    poses.setBasis(
        place,
        LocalBasis.of(
            get(ROTATION_SKEW), signedScale(), get(SKEW), pivot, shift, get(POSITION_Z), size));
  }

  /**
   * Sets the planar MV {@code result} to {@code parent} times the local matrix, as {@link
   * TransformArrays#concatenate} does.
   */
  final void concatenate(float[] parent, float[] cos, float[] sin, float[] result) {
    poses.concatenate(parent, place, 1, cos, sin, result, 0);
  }

  /** Moves the pose to its place among {@code joined}, or for null to arrays of its own. */
  final void join(@Nullable ChildDrawList joined, int newPlace) {
    settleLook();
    TransformArrays target = joined == null ? new TransformArrays(1) : joined.poses;
    poses.copy(place, target, newPlace);
    poses = target;
    place = newPlace;
    siblings = joined;
  }

  /** Tells the parent's draw list that more than the transform has changed. */
  final void requestVisit() {
    settleLook();
    offer(null);
  }

  /** Gives the parent's draw list a command to issue in place of a visit. Null takes it back. */
  final void offer(@Nullable TrianglesCommand leafCommand) {
    if (siblings != null) {
      siblings.setLeaf(place, leafCommand);
    }
  }
}
