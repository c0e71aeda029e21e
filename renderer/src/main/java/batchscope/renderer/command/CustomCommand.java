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

  /**
   * One of the GL calls of a game's command. Each is a command of the frame, so that it can be
   * stepped to.
   */
  public record Part(int index, int count) {
    public static final Part WHOLE = new Part(0, 1);
  }

  private final Action action;
  private final CommandType type;
  private final Part part;

  public CustomCommand(Source source, Order order, Action action) {
    this(source, order, CommandType.CUSTOM, Part.WHOLE, action, drawOf(action));
  }

  /**
   * What a game's command of any type that does not merge was seen to do.
   *
   * @param draw the draw call that it made, if any
   */
  public CustomCommand(
      Source source,
      Order order,
      CommandType type,
      Part part,
      Action action,
      Action.@Nullable Draw draw) {
    super(
        source,
        order,
        draw == null ? null : draw.material(),
        draw == null ? null : draw.primitive());
    this.action = action;
    this.type = type;
    this.part = part;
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
    return type;
  }

  @Override
  public Part part() {
    return part;
  }
}
