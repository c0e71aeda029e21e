package batchscope.scenes.format.csd;

import batchscope.scenes.asset.Assets;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.node.studio.Placeholder;
import batchscope.scenes.property.Property;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** One {@code ctype} of a {@code .csd}: the node that it is read as, and the table of bindings. */
public final class CsdType {
  private final String ctype;
  private final NodeType nodeType;
  private final List<CsdBinding> bindings = new ArrayList<>();
  private final Set<String> names = new HashSet<>();
  private final Set<Property<?>> bound = new HashSet<>();

  /** A later binding of a property replaces an earlier one. */
  CsdType(String ctype, NodeType nodeType, List<CsdBinding> shared, CsdBinding... own) {
    this.ctype = ctype;
    this.nodeType = nodeType;
    for (CsdBinding binding : CsdBinding.join(shared, own)) {
      int earlier = 0;
      while (earlier < bindings.size()
          && Collections.disjoint(bindings.get(earlier).properties(), binding.properties())) {
        earlier++;
      }
      if (earlier < bindings.size()) {
        bindings.set(earlier, binding);
      } else {
        bindings.add(binding);
      }
    }
    bindings.forEach(binding -> names.addAll(binding.names()));
    bindings.forEach(binding -> bound.addAll(binding.properties()));
  }

  /** Empty for {@link Placeholder}, whose nodes each know their own. */
  public String ctype() {
    return ctype;
  }

  public NodeType nodeType() {
    return nodeType;
  }

  /** Whether a file can store any value of the property. Others always read back the same. */
  public boolean holds(Property<?> property) {
    return nodeType.table().has(property) && bound.contains(property);
  }

  /** Whether an attribute or a child element of that name is read or written. */
  boolean covers(String name) {
    return names.contains(name);
  }

  /** A node, without children, from its element. */
  public Node read(XmlElement element, Assets assets) throws BadFileException {
    Node node = nodeType.create();
    for (CsdBinding binding : bindings) {
      binding.reader().read(element, node, assets);
    }
    return node;
  }

  /**
   * What Studio writes for the stored values of a node that is in a scene. {@code ActionTag} is the
   * node's ID, which for a node from a file is not the tag that it has there.
   */
  public NodeMarkup write(Node node) {
    NodeMarkup out = new NodeMarkup();
    bindings.forEach(binding -> binding.writer().accept(node, out));
    if (!ctype.isEmpty()) {
      out.attribute("ctype", ctype);
    }
    return out;
  }
}
