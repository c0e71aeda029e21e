package batchscope.renderer.command;

import batchscope.renderer.geometry.Primitive;
import batchscope.renderer.material.Material;

/** 3D geometry. Neighbours with one material share their set-up, but each makes its own draw. */
public final class MeshCommand extends UnbatchedCommand {
  public MeshCommand(Source source, Order order, Material material, Primitive mesh) {
    super(source, order, material, mesh);
  }

  @Override
  public CommandType type() {
    return CommandType.MESH;
  }
}
