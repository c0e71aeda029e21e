package batchscope.app.properties.model;

import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.material.Material;
import batchscope.scenes.asset.particle.EmitterSetting;
import batchscope.scenes.node.MaterialProperties;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.node.VertexProperties;
import batchscope.scenes.node.widget.TextField;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.PropertyOwner;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.Node;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The values that are in effect, or are a good start, for properties that are left out. */
public final class EffectiveDefaults {
  private static final float BURST_SECONDS = 0.2f;

  private EffectiveDefaults() {}

  /** Whether leaving the property out means "work it out", and not "none". */
  public static boolean isWorkedOut(Property<?> property) {
    return List.of(Node.SIZE, MaterialProperties.BLEND, VertexProperties.COUNT).contains(property);
  }

  static Optional<Object> valueOf(PropertyOwner owner, Property<?> property) {
    if (property.equals(EmitterSetting.DURATION)) {
      return Optional.of(BURST_SECONDS);
    }
    if (!(owner instanceof Node node)) {
      return Optional.empty();
    }
    if (property.equals(Node.SIZE)) {
      return Optional.of(PlainData.of(ValueTypes.VEC2, node.content().size()));
    }
    if (property.equals(MaterialProperties.BLEND)) {
      return materials(node)
          .reduce((a, b) -> b)
          .map(last -> PlainData.of(ValueTypes.BLEND, last.blend()));
    }
    if (property.equals(VertexProperties.COUNT)) {
      List<?> indices = node.get(VertexProperties.INDICES);
      int all = indices.isEmpty() ? node.get(VertexProperties.VERTICES).size() : indices.size();
      return Optional.of(Math.max(0, all - node.get(VertexProperties.START)));
    }
    if (property.equals(Sprite.RECT)) {
      Vec2 size = NineSliceSource.of(node).size();
      return Optional.of(List.of(0f, 0f, size.x(), size.y()));
    }
    if (property.equals(Sprite.CAP_INSETS)) {
      return Optional.of(PlainData.of(ValueTypes.RECT, NineSliceSource.of(node).centre(Rect.ZERO)));
    }
    return property.equals(TextField.PASSWORD_MASK) ? Optional.of("*") : Optional.empty();
  }

  private static Stream<Material> materials(Node node) {
    return Stream.concat(
        node.content().parts().stream().flatMap(EffectiveDefaults::materials),
        node.content().commands().stream().map(RenderCommand::material).filter(Objects::nonNull));
  }
}
