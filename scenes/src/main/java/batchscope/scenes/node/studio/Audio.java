package batchscope.scenes.node.studio;

import batchscope.scenes.file.AssetKind;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;

/** Studio's sound node. It draws nothing, and Batchscope does not play it. */
public final class Audio extends Node {
  public static final Property<String> FILE =
      Property.of("file", ValueTypes.file(AssetKind.SOUND), "", "A sound file.");
  public static final Property<Boolean> LOOP =
      Property.of("loop", ValueTypes.FLAG, false, "Whether the game repeats it.");
  public static final Property<Float> VOLUME =
      Property.of("volume", ValueTypes.NUMBER, 1f, "0 to 1.");

  public static final NodeType TYPE =
      new NodeType("Audio", Audio::new, Node.TYPE.table().with(FILE, LOOP, VOLUME));

  @Override
  public NodeType type() {
    return TYPE;
  }

  @Override
  protected void build(BuildContext out) {
    if (!get(FILE).isEmpty()) {
      out.assets().find(get(FILE), out);
    }
  }
}
