package batchscope.scenes.tree;

import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.problem.Problem;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Vec2;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a node last built.
 *
 * @param size the content size in effect
 * @param color the displayed colour, with the displayed opacity as its alpha
 * @param cascade what the children's colour and opacity are multiplied by
 * @param culled whether the camera tests the content box before the commands are issued
 * @param positionIsCorner whether the anchor is only the pivot, as for a layer
 */
public record BuiltContent(
    List<RenderCommand> commands,
    List<Node> parts,
    List<Problem> problems,
    Vec2 size,
    @Nullable Vec2 naturalAnchor,
    Color color,
    Color cascade,
    boolean culled,
    boolean positionIsCorner) {

  static final BuiltContent NONE =
      new BuiltContent(
          List.of(), List.of(), List.of(), Vec2.ZERO, null, Color.WHITE, Color.WHITE, false, false);

  /** For content that is one {@link TrianglesCommand}: the same, at another global Z. */
  BuiltContent atGlobalZ(float globalZ) {
    RenderCommand moved = ((TrianglesCommand) commands.get(0)).atGlobalZ(globalZ);
    return new BuiltContent(
        List.of(moved),
        parts,
        problems,
        size,
        naturalAnchor,
        color,
        cascade,
        culled,
        positionIsCorner);
  }
}
