package batchscope.renderer.command;

import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.material.Material;

/**
 * The only command that merges with its neighbours. Its vertices are multiplied by its MV on the
 * CPU, so its program must apply the projection alone.
 */
public sealed class TrianglesCommand extends RenderCommand permits QuadCommand {
  private final Material material;
  private final Triangles triangles;
  private final boolean skipsBatching;

  public TrianglesCommand(Source source, Order order, Material material, Triangles triangles) {
    this(source, order, material, triangles, false);
  }

  public TrianglesCommand(
      Source source, Order order, Material material, Triangles triangles, boolean skipsBatching) {
    super(source, order);
    this.material = material;
    this.triangles = triangles;
    this.skipsBatching = skipsBatching;
  }

  @Override
  public CommandType type() {
    return CommandType.TRIANGLES;
  }

  /** A command that differs from this one only in its global Z. */
  public TrianglesCommand atGlobalZ(float globalZ) {
    return new TrianglesCommand(source(), order().at(globalZ), material, triangles, skipsBatching);
  }

  /** A command that differs from this one only in its vertices. */
  public TrianglesCommand withGeometry(Triangles other) {
    return new TrianglesCommand(source(), order(), material, other, skipsBatching);
  }

  @Override
  public final Material material() {
    return material;
  }

  @Override
  public final Triangles geometry() {
    return triangles;
  }

  /** Whether it is drawn alone, whatever its neighbours are. */
  public final boolean skipsBatching() {
    return skipsBatching;
  }
}
