package batchscope.scenes.optimize.rule;

import batchscope.scenes.asset.Picture;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.node.SpriteBatchNode;
import batchscope.scenes.node.widget.Panel;
import batchscope.scenes.optimize.change.EditStep;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.value.Vec2;
import java.util.List;
import java.util.stream.Stream;

/** Commands that colour no pixel, yet cost a draw and split the batch around them. */
public final class IdleDrawRule {
  private IdleDrawRule() {}

  /** An empty sprite without children stays, since it is there for the game to fill. */
  public static List<EditStep> emptySprites(Scene scene, boolean isStudio) {
    AnimatedChannels tracks = new AnimatedChannels(scene);
    return scene
        .root()
        .subtree()
        .filter(node -> isEmptyContainer(node) && !tracks.animate(node, Channel.PICTURE))
        .flatMap(node -> toPlainNode(node, isStudio))
        .toList();
  }

  private static Stream<EditStep> toPlainNode(Node sprite, boolean isStudio) {
    long id = sprite.id();
    EditStep replace = new EditStep(id, target -> target.replace(id, new Node()));
    // The engine's reader drops an anchor in the very middle of a plain node, but not one beside
    // it.
    boolean losesItsAnchor =
        isStudio
            && sprite.stored(Node.SIZE).isPresent()
            && sprite.stored(Node.ANCHOR).equals(Vec2.HALF);
    return losesItsAnchor
        ? Stream.of(
            replace,
            EditStep.set(sprite, Node.ANCHOR, new Vec2(Math.nextUp(0.5f), Math.nextUp(0.5f))))
        : Stream.of(replace);
  }

  private static boolean isEmptyContainer(Node node) {

    return node instanceof Sprite
        && Picture.storedIn(node).isEmpty()
        && node.stored(Sprite.RECT).isEmpty()
        && node.stored(Node.CUSTOM_CLASS).isEmpty()
        && !node.children().isEmpty()
        && node.parent() != null
        && !SpriteBatchNode.holds(node);
  }

  public static List<EditStep> invisibleBackgrounds(Scene scene) {
    return scene
        .root()
        .subtree()
        .filter(node -> node.stored(Panel.BACKGROUND) != Panel.Background.NONE)
        .filter(node -> node.stored(Panel.BACKGROUND_OPACITY) == 0)
        .map(node -> EditStep.set(node, Panel.BACKGROUND, Panel.Background.NONE))
        .toList();
  }
}
