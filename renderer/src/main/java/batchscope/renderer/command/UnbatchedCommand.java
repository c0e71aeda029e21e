package batchscope.renderer.command;

import batchscope.renderer.geometry.Primitive;
import batchscope.renderer.material.Material;
import org.jspecify.annotations.Nullable;

/** A command that ends the batch before it and makes at most one draw, with its MV on the GPU. */
public abstract sealed class UnbatchedCommand extends RenderCommand
    permits PrimitiveCommand, BatchCommand, MeshCommand, CustomCommand {
  private final @Nullable Material material;
  private final @Nullable Primitive primitive;

  UnbatchedCommand(
      Source source, Order order, @Nullable Material material, @Nullable Primitive primitive) {
    super(source, order);
    this.material = material;
    this.primitive = primitive;
  }

  @Override
  public final @Nullable Material material() {
    return material;
  }

  @Override
  public final @Nullable Primitive geometry() {
    return primitive;
  }
}
