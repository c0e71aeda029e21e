package batchscope.app.properties.model;

import batchscope.scenes.node.Label;
import batchscope.scenes.node.MaterialProperties;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.node.widget.Widget;
import batchscope.scenes.property.Property;
import batchscope.scenes.tree.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Fields that belong together, under a heading. */
public record FieldGroup(String title, List<PropertyField> fields) {
  /** The groups that are closed until the user opens them. */
  public static final List<String> RARE = List.of("Skew and depth", "Game and editor");

  private static final String OWN = "";
  private static final Map<String, List<Property<?>>> PLAN = plan();

  private static Map<String, List<Property<?>>> plan() {
    Map<String, List<Property<?>>> plan = new LinkedHashMap<>();
    plan.put(
        "Node",
        List.of(Node.NAME, Node.POSITION, Node.SIZE, Node.SCALE, Node.ROTATION, Node.ANCHOR));
    plan.put(OWN, List.of());
    plan.put(
        "Outline and shadow",
        List.of(Label.OUTLINE_SIZE, Label.OUTLINE_COLOR, Label.SHADOW_COLOR, Label.SHADOW_OFFSET));
    plan.put(
        "Appearance",
        List.of(Node.VISIBLE, Node.COLOR, Node.OPACITY, Node.CASCADE_COLOR, Node.CASCADE_OPACITY));
    plan.put("Layout", List.of(Node.LAYOUT));
    plan.put("Order", List.of(Node.LOCAL_Z, Node.GLOBAL_Z, Sprite.AS_3D));
    plan.put(
        "Material",
        List.of(
            MaterialProperties.BLEND,
            MaterialProperties.PROGRAM,
            MaterialProperties.UNIFORMS,
            Sprite.SKIP_BATCHING));
    plan.put(RARE.get(0), List.of(Node.ROTATION_SKEW, Node.SKEW, Node.POSITION_Z));

    plan.put(
        RARE.get(1),
        List.of(
            Node.TAG,
            Node.USER_DATA,
            Node.CUSTOM_CLASS,
            Widget.TOUCHABLE,
            Widget.CALLBACK_TYPE,
            Widget.CALLBACK_NAME,
            Node.LOCKED,
            Node.STUDIO_MARKUP));
    return plan;
  }

  /** The fields whose label has {@code search}. What the plan leaves out is the type's own. */
  public static List<FieldGroup> of(EditedObjects subject, String search) {
    String sought = search.strip().toLowerCase(Locale.ROOT);
    List<PropertyField> found =
        subject.fields().stream()
            .filter(field -> sought.isEmpty() ? Relevance.isListed(field) : has(field, sought))
            .toList();
    List<FieldGroup> groups = new ArrayList<>();
    PLAN.forEach(
        (title, order) -> {
          List<PropertyField> fields =
              found.stream()
                  .filter(field -> titleOf(field.property()).equals(title))
                  .sorted(Comparator.comparingInt(field -> order.indexOf(field.property())))
                  .toList();
          if (!fields.isEmpty()) {
            groups.add(new FieldGroup(title.equals(OWN) ? subject.typeName() : title, fields));
          }
        });
    return groups;
  }

  private static boolean has(PropertyField field, String sought) {
    Property<?> property = field.property();
    String parts = property == Node.LAYOUT ? "pins margins stretch percent" : "";
    return String.join(" ", PropertyLabels.of(property), property.key(), parts)
        .toLowerCase(Locale.ROOT)
        .contains(sought);
  }

  private static String titleOf(Property<?> property) {
    return PLAN.entrySet().stream()
        .filter(group -> group.getValue().contains(property))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(OWN);
  }
}
