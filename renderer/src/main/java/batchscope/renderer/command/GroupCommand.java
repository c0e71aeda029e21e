package batchscope.renderer.command;

import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.material.Material;
import org.jspecify.annotations.Nullable;

/** Runs a queue of its own, sorted separately, at the place that its own order gives it. */
public final class GroupCommand extends RenderCommand {
  public GroupCommand(Source source, Order order) {
    super(source, order);
  }

  @Override
  public CommandType type() {
    return CommandType.GROUP;
  }

  @Override
  public @Nullable Material material() {
    return null;
  }

  @Override
  public @Nullable Geometry geometry() {
    return null;
  }
}
