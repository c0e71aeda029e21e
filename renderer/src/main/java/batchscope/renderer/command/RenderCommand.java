package batchscope.renderer.command;

import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.material.Material;
import org.jspecify.annotations.Nullable;

/** One entry of a render queue. */
public abstract sealed class RenderCommand
    permits TrianglesCommand, UnbatchedCommand, GroupCommand {
  private final Source source;
  private final Order order;

  RenderCommand(Source source, Order order) {
    this.source = source;
    this.order = order;
  }

  public final Source source() {
    return source;
  }

  public final Order order() {
    return order;
  }

  public abstract CommandType type();

  /** Which of its GL calls this is, if a game's command made several. */
  public CustomCommand.Part part() {
    return CustomCommand.Part.WHOLE;
  }

  /** Null for a command that makes no draw call. */
  public abstract @Nullable Material material();

  /** Null for a command that makes no draw call. */
  public abstract @Nullable Geometry geometry();

  @Override
  public final String toString() {
    return type().className() + " of " + source.label();
  }
}
