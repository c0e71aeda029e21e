package batchscope.renderer.capture;

import batchscope.renderer.command.Source;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.IndexBuffer;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.geometry.VertexBuffer;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Program;
import batchscope.renderer.material.ProgramState;
import batchscope.renderer.material.Texture;
import batchscope.renderer.material.Uniform;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the items that commands refer to, and writes the record of each on first use. Textures,
 * programs and states are told apart by identity, as the batcher tells them apart.
 */
final class ItemWriter {
  private final CaptureOutput out;
  private final Map<ProgramState, Map<String, Uniform>> uniforms = new HashMap<>();

  final Table<Source> nodes = new Table<>(this::writeNode);
  final Table<Texture> textures = new Table<>(this::writeTexture);
  private final Table<Program> programs = new Table<>(this::writeProgram);
  private final Table<ProgramState> states = new Table<>(this::writeState);
  final Table<Material> materials = new Table<>(this::writeMaterial);
  final Table<Triangles> triangles = new Table<>(this::writeTriangles);
  final Table<VertexBuffer> vertexBuffers = new Table<>(this::writeVertexBuffer);
  final Table<IndexBuffer> indexBuffers = new Table<>(this::writeIndexBuffer);

  @FunctionalInterface
  private interface Definition<T> {
    void write(T item) throws IOException;
  }

  /** The items of one kind. */
  static final class Table<T> {
    private final Map<T, Integer> numbers = new HashMap<>();
    private final Definition<T> definition;

    private Table(Definition<T> definition) {
      this.definition = definition;
    }

    /** The item's number. A new item is written, so ask before starting the record that uses it. */
    int define(@Nullable T item) throws IOException {
      if (item == null) {
        return FormatCodes.NONE;
      }
      Integer number = numbers.get(item);
      if (number == null) {
        definition.write(item);
        number = numbers.size();
        numbers.put(item, number);
      }
      return number;
    }
  }

  ItemWriter(Frame frame, CaptureOutput out) {
    this.out = out;
    for (int draw = 0; draw < frame.drawCount(); draw++) {
      uniforms.put(frame.drawMaterial(draw).state(), frame.drawUniforms(draw));
    }
  }

  private void writeNode(Source node) throws IOException {
    out.u8(FormatCodes.NODE).i64(node.id()).text(node.name());
  }

  private void writeTexture(Texture texture) throws IOException {
    CaptureLimits.checkSize(texture.key(), texture.width(), texture.height());
    out.u8(FormatCodes.TEXTURE)
        .text(texture.key())
        .u8(FormatCodes.ORIGINS.indexOf(texture.origin()));
    out.i32(texture.width()).i32(texture.height());
    out.flag(texture.sampling().nearest()).flag(texture.sampling().repeats());
    out.u16(texture.bitsPerPixel());
    Pixels pixels = texture.pixels();
    if (pixels != null) {
      out.flag(texture.premultiplied()).bytes(pixels.bytes());
    }
  }

  private void writeProgram(Program program) throws IOException {
    out.u8(FormatCodes.PROGRAM).text(program.name());
    out.text(program.vertex().file()).text(program.vertex().source());
    out.text(program.fragment().file()).text(program.fragment().source());
  }

  private void writeState(ProgramState state) throws IOException {
    int program = programs.define(state.program());
    Map<String, Uniform> values = uniforms.getOrDefault(state, Map.of());
    CaptureLimits.checkUniforms(values.size());
    for (Uniform value : values.values()) {
      if (value instanceof Uniform.Sampler sampler) {
        textures.define(sampler.texture());
      }
    }
    String owner = state.owner();
    out.u8(FormatCodes.STATE).i32(program).flag(owner != null);
    if (owner != null) {
      out.text(owner);
    }
    out.i32(values.size());
    for (Map.Entry<String, Uniform> uniform : values.entrySet()) {
      out.text(uniform.getKey());
      writeUniform(uniform.getValue());
    }
  }

  private void writeUniform(Uniform value) throws IOException {
    if (value instanceof Uniform.Sampler sampler) {
      out.flag(true).i32(textures.define(sampler.texture()));
    } else if (value instanceof Uniform.Numbers numbers) {
      out.flag(false).i32(numbers.values().size());
      for (float number : numbers.values()) {
        out.f32(number);
      }
    }
  }

  private void writeMaterial(Material material) throws IOException {
    int state = states.define(material.state());
    int texture = textures.define(material.texture());
    int alphaTexture = textures.define(material.alphaTexture());
    out.u8(FormatCodes.MATERIAL).i32(state).i32(texture).i32(alphaTexture);
    out.u16(material.blend().source().glValue()).u16(material.blend().destination().glValue());
  }

  private void writeTriangles(Triangles geometry) throws IOException {
    out.u8(FormatCodes.TRIANGLES).i32(geometry.vertexCount());
    for (int index = 0; index < geometry.vertexCount(); index++) {
      Vertex vertex = geometry.vertex(index);
      out.f32(vertex.x()).f32(vertex.y()).f32(vertex.z());
      out.color(vertex.color()).f32(vertex.u()).f32(vertex.v());
    }
    out.flag(geometry.areQuads());
    if (!geometry.areQuads()) {
      out.i32(geometry.count());
      for (int element = 0; element < geometry.count(); element++) {
        out.u16(geometry.index(element));
      }
    }
  }

  private void writeVertexBuffer(VertexBuffer buffer) throws IOException {
    out.u8(FormatCodes.VERTEX_BUFFER).i32(buffer.elementBytes()).bytes(buffer.bytes());
  }

  private void writeIndexBuffer(IndexBuffer buffer) throws IOException {
    out.u8(FormatCodes.INDEX_BUFFER).u16(buffer.type().bits()).i32(buffer.capacity());
    for (int element = 0; element < buffer.capacity(); element++) {
      if (buffer.type() == IndexBuffer.Type.SHORT) {
        out.u16(buffer.get(element));
      } else {
        out.i32(buffer.get(element));
      }
    }
  }
}
