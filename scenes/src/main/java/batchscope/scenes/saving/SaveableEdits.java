package batchscope.scenes.saving;

import batchscope.scenes.edit.structure.FormatRules;
import batchscope.scenes.edit.structure.StructureEdits;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.property.Property;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.Scene;
import java.nio.file.Path;
import java.util.Optional;

/** Gives an editor the tree edits that a scene's file can hold. */
public final class SaveableEdits {
  private record RulesOf(SceneFormat format) implements FormatRules {
    @Override
    public Optional<String> whyNot(NodeType type) {
      return Capabilities.whyNot(format, type);
    }

    @Override
    public Optional<String> whyNot(Node node, Property<?> property) {
      return Capabilities.whyNot(format, node, property);
    }
  }

  private SaveableEdits() {}

  public static StructureEdits of(Scene scene, Path file) {
    return new StructureEdits(
        scene, file, new RulesOf(SceneFormat.of(file).orElse(SceneFormat.SCENE_JSON)));
  }
}
