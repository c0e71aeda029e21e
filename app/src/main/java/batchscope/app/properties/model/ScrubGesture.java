package batchscope.app.properties.model;

import static java.util.Objects.requireNonNull;

import batchscope.scenes.edit.Edit;
import batchscope.scenes.edit.History;
import batchscope.scenes.property.BadValueException;
import batchscope.scenes.property.PropertyOwner;
import batchscope.scenes.property.ValueType;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** A drag that changes a field from the values that it began with, as one step. */
public final class ScrubGesture {
  private static final Set<String> FRACTIONS =
      Set.of(
          "scale",
          "anchor",
          "uv",
          "alphaThreshold",
          "volume",
          "speed",
          "prewarm",
          "lifespan",
          "stopsAfter",
          "uniforms",
          "gradientDirection");
  private static final int HALVINGS = 24;

  private final PropertyField field;
  private final Map<PropertyOwner, Object> start = new HashMap<>();
  private final History.Gesture gesture;

  public ScrubGesture(PropertyField field) {
    this.field = field;
    field.subject().owners().forEach(owner -> start.put(owner, field.read(owner)));
    gesture = field.subject().history().begin(field.stepName());
  }

  /** A number so many steps on. A step is 1, or a hundredth for factors and shares. */
  public static Object stepped(PropertyField field, Object number, double steps) {
    BigDecimal old = new BigDecimal(number.toString());
    if (field.type().kind() == ValueType.Kind.WHOLE_NUMBER) {
      return old.longValue() + Math.round(steps);
    }
    int decimals = FRACTIONS.contains(field.property().key()) ? 3 : 1;
    return old.add(BigDecimal.valueOf(Math.round(steps * 10), decimals)).floatValue();
  }

  /** Moves each owner's number by {@code steps}, or as far towards that as is allowed. */
  public void moveBy(double steps) {
    double allowed = allows(steps) ? steps : 0;
    double refused = steps;
    for (int i = 0; i < HALVINGS && allowed != steps; i++) {
      double middle = (allowed + refused) / 2;
      if (allows(middle)) {
        allowed = middle;
      } else {
        refused = middle;
      }
    }
    gesture.update(moved(allowed));
  }

  private boolean allows(double steps) {
    try {
      moved(steps);
      return true;
    } catch (BadValueException outOfRange) {
      return false;
    }
  }

  private Edit moved(double steps) {
    return steps == 0
        ? Edit.NONE
        : field.edit(owner -> stepped(field, requireNonNull(start.get(owner)), steps));
  }

  public void show(Object data) {
    gesture.update(field.edit(owner -> data));
  }

  public void finish() {
    gesture.commit();
  }
}
