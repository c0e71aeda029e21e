package batchscope.renderer.capture;

import batchscope.renderer.command.Source;
import batchscope.renderer.geometry.IndexBuffer;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.geometry.VertexBuffer;
import batchscope.renderer.material.BlendFactor;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Program;
import batchscope.renderer.material.ProgramState;
import batchscope.renderer.material.Shader;
import batchscope.renderer.material.Texture;
import batchscope.renderer.material.Uniform;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads what {@link ItemWriter} writes. Each record makes one object, so identities survive. */
final class ItemReader {
  private final CaptureInput in;

  final Table<Source> nodes = new Table<>("node");
  final Table<Texture> textures = new Table<>("texture");
  private final Table<Program> programs = new Table<>("program");
  private final Table<ProgramState> states = new Table<>("program state");
  final Table<Material> materials = new Table<>("material");
  final Table<Triangles> triangles = new Table<>("set of triangles");
  final Table<VertexBuffer> vertexBuffers = new Table<>("vertex buffer");
  final Table<IndexBuffer> indexBuffers = new Table<>("index buffer");

  /** The items of one kind so far. */
  final class Table<T> {
    private final String kind;
    private final List<T> items = new ArrayList<>();

    private Table(String kind) {
      this.kind = kind;
    }

    /** Reads a reference. */
    T next() throws BadCaptureException {
      return get(in.i32());
    }

    @Nullable T nextOrNone() throws BadCaptureException {
      int number = in.i32();
      return number == FormatCodes.NONE ? null : get(number);
    }

    private T get(int number) throws BadCaptureException {
      if (number < 0 || number >= items.size()) {
        throw CaptureInput.unknown(kind, number);
      }
      return items.get(number);
    }
  }

  ItemReader(CaptureInput in) {
    this.in = in;
  }

  /** Reads the rest of a record that began with {@code tag}. */
  void define(int tag) throws BadCaptureException {
    switch (tag) {
      case FormatCodes.NODE -> nodes.items.add(new Source(in.i64(), in.text()));
      case FormatCodes.TEXTURE -> textures.items.add(texture());
      case FormatCodes.PROGRAM -> programs.items.add(new Program(in.text(), shader(), shader()));
      case FormatCodes.STATE -> states.items.add(state());
      case FormatCodes.MATERIAL -> materials.items.add(material());
      case FormatCodes.TRIANGLES -> triangles.items.add(triangles());
      case FormatCodes.VERTEX_BUFFER ->
          vertexBuffers.items.add(VertexBuffer.of(in.i32(), ByteBuffer.wrap(in.bytes())));
      case FormatCodes.INDEX_BUFFER -> indexBuffers.items.add(indexBuffer());
      default -> throw CaptureInput.unknown("kind of record", tag);
    }
  }

  private Texture texture() throws BadCaptureException {
    String key = in.text();
    Texture.Origin origin = in.choice("texture origin", FormatCodes.ORIGINS);
    int width = in.i32();
    int height = in.i32();
    CaptureLimits.checkSize(key, width, height);
    Texture.Sampling sampling = new Texture.Sampling(in.flag(), in.flag());
    int bitsPerPixel = in.u16();
    Texture texture;
    if (origin == Texture.Origin.RENDER_TARGET) {
      texture = Texture.renderTarget(key, width, height);
    } else {
      boolean premultiplied = in.flag();
      Pixels pixels = new Pixels(width, height, in.bytes());
      texture =
          origin == Texture.Origin.FILE
              ? Texture.ofFile(key, pixels, premultiplied)
              : Texture.generated(key, pixels, premultiplied);
    }
    return texture.withSampling(sampling).withBitsPerPixel(bitsPerPixel);
  }

  private Shader shader() throws BadCaptureException {
    return new Shader(in.text(), in.text());
  }

  private ProgramState state() throws BadCaptureException {
    Program program = programs.next();
    ProgramState state = in.flag() ? program.newState(in.text()) : program.sharedState();
    for (int left = in.count(Integer.BYTES); left > 0; left--) {
      state.set(in.text(), in.flag() ? new Uniform.Sampler(textures.next()) : numbers());
      CaptureLimits.checkUniforms(state.uniforms().size());
    }
    return state;
  }

  private Uniform numbers() throws BadCaptureException {
    float[] numbers = new float[in.count(Float.BYTES)];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = in.f32();
    }
    return Uniform.of(numbers);
  }

  private Material material() throws BadCaptureException {
    return new Material(
        states.next(),
        textures.nextOrNone(),
        textures.nextOrNone(),
        new BlendFunc(factor(), factor()));
  }

  private BlendFactor factor() throws BadCaptureException {
    return in.constant("blend factor", BlendFactor.values(), BlendFactor::glValue);
  }

  private Triangles triangles() throws BadCaptureException {
    List<Vertex> vertices = new ArrayList<>();
    for (int left = in.count(Vertex.BYTES); left > 0; left--) {
      vertices.add(new Vertex(in.f32(), in.f32(), in.f32(), in.color(), in.f32(), in.f32()));
    }
    return in.flag()
        ? Triangles.quads(vertices)
        : Triangles.of(vertices, indices(IndexBuffer.Type.SHORT));
  }

  private IndexBuffer indexBuffer() throws BadCaptureException {
    IndexBuffer.Type type =
        in.constant("index width", IndexBuffer.Type.values(), IndexBuffer.Type::bits);
    return IndexBuffer.of(type, indices(type));
  }

  private int[] indices(IndexBuffer.Type type) throws BadCaptureException {
    int[] indices = new int[in.count(type.bits() / Byte.SIZE)];
    for (int i = 0; i < indices.length; i++) {
      indices[i] = type == IndexBuffer.Type.SHORT ? in.u16() : in.i32();
    }
    return indices;
  }
}
