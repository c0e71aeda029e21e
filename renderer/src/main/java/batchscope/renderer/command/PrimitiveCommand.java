package batchscope.renderer.command;

import batchscope.renderer.geometry.Primitive;
import batchscope.renderer.material.Material;

/** Exactly one draw of a {@link Primitive}, even of count 0. */
public final class PrimitiveCommand extends UnbatchedCommand {
  public PrimitiveCommand(Source source, Order order, Material material, Primitive primitive) {
    super(source, order, material, primitive);
  }

  @Override
  public CommandType type() {
    return CommandType.PRIMITIVE;
  }
}
