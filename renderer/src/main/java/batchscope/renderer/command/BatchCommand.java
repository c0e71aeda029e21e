package batchscope.renderer.command;

import batchscope.renderer.geometry.Primitive;
import batchscope.renderer.material.Material;

/** A whole atlas of quads in one draw: a SpriteBatchNode, or a classic tile layer. */
public final class BatchCommand extends UnbatchedCommand {
  public BatchCommand(Source source, Order order, Material material, Primitive quads) {
    super(source, order, material, quads);
  }

  @Override
  public CommandType type() {
    return CommandType.BATCH;
  }
}
