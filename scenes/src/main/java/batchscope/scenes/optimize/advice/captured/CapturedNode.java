package batchscope.scenes.optimize.advice.captured;

import batchscope.renderer.command.Source;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.GameNode;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Texture;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A node of one capture, with the commands that it issued. Compared by identity. */
public final class CapturedNode {
  /**
   * The roles of children that their parent makes and owns, as {@link GameNode#role} names them.
   */
  public static final String PROTECTED = "protected";

  public static final String PART = "part";

  private final GameNode node;
  private final @Nullable CapturedNode parent;
  private final List<Integer> commands;
  private final List<CapturedNode> children = new ArrayList<>();
  private final NodeFamily family;

  CapturedNode(GameNode node, @Nullable CapturedNode parent, List<Integer> commands, Frame frame) {
    this.node = node;
    this.parent = parent;
    this.commands = commands;
    family = familyIn(frame);
    if (parent != null) {
      parent.children.add(this);
    }
  }

  private NodeFamily familyIn(Frame frame) {
    Material material =
        commands.stream()
            .map(command -> frame.command(command).material())
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
    String stem = node.source().name().replaceFirst("[\\s_-]*\\d+$", "");
    // A sprite that is culled or hidden now belongs with those that are drawn.
    String image =
        material == null ? node.properties().getOrDefault("Texture", "") : imageOf(material);
    boolean toldByLook = !node.className().isEmpty() && (material != null || !image.isEmpty());
    List<NodeFamily.Step> path = new ArrayList<>(parent == null ? List.of() : parent.family.path());
    path.add(new NodeFamily.Step(node.className(), toldByLook ? "" : stem));
    return new NodeFamily(
        List.copyOf(path), node.role(), image, material == null ? null : ownBlend(material));
  }

  private static String imageOf(Material material) {
    Texture texture = material.texture();
    return texture != null && texture.origin() == Texture.Origin.FILE ? texture.key() : "";
  }

  private static @Nullable BlendFunc ownBlend(Material material) {
    Texture texture = material.texture();
    return texture == null || material.blend().equals(BlendFunc.forAlpha(texture.premultiplied()))
        ? null
        : material.blend();
  }

  GameNode stated() {
    return node;
  }

  public Source source() {
    return node.source();
  }

  public NodeFamily family() {
    return family;
  }

  /** A label's text, or empty. */
  public String text() {
    return node.properties().getOrDefault("Text", "");
  }

  public int localZ() {
    return node.localZ();
  }

  /** Whether the game's own code added it to its parent. */
  public boolean isOrdinaryChild() {
    return parent != null && node.role().isEmpty();
  }

  public @Nullable CapturedNode parent() {
    return parent;
  }

  /** In the order of the visit. */
  public List<CapturedNode> children() {
    return Collections.unmodifiableList(children);
  }

  /** The positions of its own commands. */
  public List<Integer> commands() {
    return commands;
  }

  /** Those of its descendants too. */
  public List<Integer> allCommands() {
    List<Integer> all = new ArrayList<>();
    collect(all);
    return all;
  }

  private void collect(List<Integer> all) {
    all.addAll(commands);
    children.forEach(child -> child.collect(all));
  }
}
