package batchscope.renderer.frame;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.command.CommandType;
import batchscope.renderer.command.Order;
import batchscope.renderer.command.QuadCommand;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Texture;
import batchscope.renderer.material.Uniform;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * A command of a {@link FrameRevision}.
 *
 * @param original its position in the frame that was revised
 * @param order takes the place of the command's own
 * @param submitted sorts the commands into the order in which they are issued
 * @param uniforms the values that it is drawn with
 * @param hidden whether it is no longer issued
 */
public record RevisedCommand(
    int original,
    RenderCommand command,
    Order order,
    int submitted,
    Map<String, Uniform> uniforms,
    boolean hidden) {
  public RevisedCommand hide() {
    return new RevisedCommand(original, command, order, submitted, uniforms, true);
  }

  public RevisedCommand atGlobalZ(float globalZ) {
    return new RevisedCommand(
        original, command, new Order(globalZ, order.space()), submitted, uniforms, hidden);
  }

  public RevisedCommand submittedAt(int place) {
    return new RevisedCommand(original, command, order, place, uniforms, hidden);
  }

  public RevisedCommand withUniforms(Map<String, Uniform> values) {
    return new RevisedCommand(original, command, order, submitted, values, hidden);
  }

  /** The material of a command that draws. */
  public Material material() {
    return requireNonNull(command.material());
  }

  /** As a triangle command with this material and these vertices. */
  public RevisedCommand drawing(Material material, Triangles triangles) {
    boolean skips = command instanceof TrianglesCommand was && was.skipsBatching();
    RenderCommand changed =
        triangles.areQuads() && command.type() == CommandType.QUAD
            ? new QuadCommand(command.source(), order, material, triangles)
            : new TrianglesCommand(command.source(), order, material, triangles, skips);
    return new RevisedCommand(original, changed, order, submitted, uniforms, hidden);
  }

  /** A triangle command with another blend and changed vertices. Any other stays as it is. */
  public RevisedCommand blending(BlendFunc blend, UnaryOperator<Vertex> change) {
    return command instanceof TrianglesCommand triangles
        ? drawing(material().withBlend(blend), triangles.geometry().map(change))
        : this;
  }

  /** With each sampler that read the command's texture reading {@code other}. */
  public RevisedCommand sampling(Texture other) {
    Map<String, Uniform> values = new LinkedHashMap<>(uniforms);
    values.replaceAll(
        (name, value) -> samplesOwnTexture(value) ? new Uniform.Sampler(other) : value);
    return withUniforms(values);
  }

  /**
   * A texture is compared by its key, since a game's is copied for each way that it is filtered.
   */
  public boolean samplesOwnTexture(Uniform value) {
    Texture own = material().texture();
    return own != null
        && value instanceof Uniform.Sampler sampler
        && sampler.texture().key().equals(own.key());
  }
}
