package batchscope.renderer.command;

import batchscope.renderer.geometry.DrawMode;
import batchscope.renderer.geometry.Primitive;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Programs;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the engine does in a callback. Here it is an {@link Action}, which can be inspected. */
public final class CustomCommand extends UnbatchedCommand {
  private static final Action.Draw STENCIL_CLEARING_QUAD =
      new Action.Draw(
          new Material(Programs.FULL_SCREEN.sharedState(), null, BlendFunc.DISABLE),
          Primitive.of(
              DrawMode.TRIANGLE_FAN,
              List.of(corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1))));

  private final Action action;

  public CustomCommand(Source source, Order order, Action action) {
    this(source, order, action, drawOf(action));
  }

  private CustomCommand(Source source, Order order, Action action, Action.@Nullable Draw draw) {
    super(
        source,
        order,
        draw == null ? null : draw.material(),
        draw == null ? null : draw.primitive());
    this.action = action;
  }

  private static Action.@Nullable Draw drawOf(Action action) {
    if (action instanceof Action.Draw draw) {
      return draw;
    }
    return action instanceof Action.BeginStencil ? STENCIL_CLEARING_QUAD : null;
  }

  private static Vertex corner(float x, float y) {
    return new Vertex(x, y, 0, 0xffffffff, 0, 0);
  }

  public Action action() {
    return action;
  }

  @Override
  public CommandType type() {
    return CommandType.CUSTOM;
  }
}
