package batchscope.renderer.command;

import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.material.Material;

/** A {@link TrianglesCommand} of quads: glyphs or particles. */
public final class QuadCommand extends TrianglesCommand {
  /** More quads in one command read past the end of the engine's shared index array. */
  public static final int ENGINE_MAX_QUADS = 10_922;

  public QuadCommand(Source source, Order order, Material material, Triangles quads) {
    super(source, order, material, quads);
    if (!quads.areQuads()) {
      throw new IllegalArgumentException("a QuadCommand takes Triangles.quads");
    }
  }

  @Override
  public QuadCommand atGlobalZ(float globalZ) {
    return new QuadCommand(source(), order().at(globalZ), material(), geometry());
  }

  @Override
  public QuadCommand withGeometry(Triangles other) {
    return new QuadCommand(source(), order(), material(), other);
  }

  @Override
  public CommandType type() {
    return CommandType.QUAD;
  }
}
