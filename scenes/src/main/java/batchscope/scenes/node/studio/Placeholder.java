package batchscope.scenes.node.studio;

import batchscope.renderer.problem.Severity;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;

/** A Studio node that is not drawn, such as a Spine skeleton. It keeps its place and children. */
public final class Placeholder extends Node {
  public static final Property<String> STUDIO_TYPE =
      Property.of("studioType", ValueTypes.TEXT, "", "Its ctype in a .csd.").required();
  public static final Property<String> FILE =
      Property.of("file", ValueTypes.file(AssetKind.SKELETON), "", "The file that it would show.");

  public static final NodeType TYPE =
      new NodeType("Placeholder", Placeholder::new, Node.TYPE.table().with(STUDIO_TYPE, FILE));

  /** The code of the problem that each of these nodes reports. */
  public static final String UNSUPPORTED_NODE = "unsupported-node";

  @Override
  public NodeType type() {
    return TYPE;
  }

  @Override
  protected void build(BuildContext out) {
    String message =
        "Batchscope does not draw nodes of type %s, so this one's draws are not counted. Its place"
            + " and its children are kept.";
    out.report(Severity.WARNING, UNSUPPORTED_NODE, message.formatted(get(STUDIO_TYPE)));
    if (!get(FILE).isEmpty()) {
      out.assets().find(get(FILE), out);
    }
  }
}
