package batchscope.scenes.optimize.code;

import batchscope.scenes.optimize.change.ChangeKind;
import batchscope.scenes.project.code.CodeLine;
import batchscope.scenes.project.code.GameCode;
import batchscope.scenes.project.code.NodeIdentity;
import batchscope.scenes.tree.Node;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A change that was not made, because of a line of the game's code.
 *
 * @param subject the name of a node or a file
 */
public record CodeRisk(ChangeKind kind, String subject, CodeLine line) {
  /** A line that would no longer work as it did, were the change made to this node. */
  public static Optional<CodeLine> lineAgainst(ChangeKind kind, Node node, GameCode code) {
    BiFunction<Stream<Node>, String, Optional<CodeLine>> anyOf =
        (nodes, use) ->
            nodes.flatMap(each -> code.using(use, NodeIdentity.of(each)).stream()).findFirst();
    Function<String, Optional<CodeLine>> own = use -> anyOf.apply(Stream.of(node), use);
    return switch (kind) {
      case ATLAS -> code.usingTextureOf(NodeIdentity.of(node));
      case WRONG_BLENDS -> own.apply("BlendFunc");
      case TEXT ->
          own.apply(
              "\\b(Text|Label)\\b|[gs]etString|\\.string\\b|[gs]etText(?!ure)|etTitle|Font|enable(Outline|Shadow|Glow)");
      case EMPTY_SPRITES ->
          own.apply(
              "\\bSprite\\b|etTexture|etSpriteFrame|setFlipped|BlendFunc|[aA]nimate\\b|initWith");
      case INVISIBLE_BACKGROUNDS -> own.apply("BackGroundColor");
      case SCISSORS -> own.apply("ClippingNode|Stencil|setInverted|setRotation|Rotate(To|By)");
      case SHARED_STATES -> own.apply("setUniform|ProgramState");
      case BLENDS ->
          anyOf.apply(
              Stream.iterate(node, Objects::nonNull, Node::parent),
              "[oO]pacity|[fF]ade(In|Out|To)|BlendFunc|setTexture|setSpriteFrame");
      case REORDER ->
          anyOf.apply(
              node.children().stream().flatMap(Node::subtree),
              "setPosition|setScale|setRotation|setContentSize|runAction|ZOrder|addChild|setString");
    };
  }
}
