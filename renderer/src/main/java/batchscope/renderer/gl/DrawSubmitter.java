package batchscope.renderer.gl;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_SHORT;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.TriangleStreams;
import batchscope.renderer.geometry.Attribute;
import batchscope.renderer.geometry.IndexBuffer;
import batchscope.renderer.geometry.Primitive;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.geometry.VertexBuffer;
import batchscope.renderer.geometry.VertexData;
import batchscope.renderer.geometry.VertexStream;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the draw calls: from the frame's buffers of batched triangles, or a primitive's own. */
final class DrawSubmitter {
  private static final Attribute[] ATTRIBUTES = Attribute.values();

  private final Gl gl;
  private final GlStateCache cache;
  private final GpuResources resources;
  private final int batchArray;
  private final TriangleStreams streams = new TriangleStreams();
  private final StreamBuffer positions;
  private final StreamBuffer colorsAndUvs;
  private final StreamBuffer indices;
  private final int primitiveArray;
  private int positionComponents;
  private long geometryVersion;
  private long orderVersion;

  DrawSubmitter(Gl gl, GlStateCache cache, GpuResources resources) {
    this.gl = gl;
    this.cache = cache;
    this.resources = resources;
    primitiveArray = gl.createVertexArray();
    batchArray = gl.createVertexArray();
    positions = new StreamBuffer(gl, GL_ARRAY_BUFFER);
    colorsAndUvs = new StreamBuffer(gl, GL_ARRAY_BUFFER);
    indices = new StreamBuffer(gl, GL_ELEMENT_ARRAY_BUFFER);
    cache.bindVertexArray(batchArray);
    indices.bind();
    colorsAndUvs.bind();
    VertexBuffer colorAndUv = VertexBuffer.allocate(Triangles.COLOR_UV_INTS * Integer.BYTES, 1);
    gl.vertexAttribute(
        Attribute.COLOR, new VertexStream(colorAndUv, 0, VertexStream.Type.UNSIGNED_BYTE, 4, true));
    gl.vertexAttribute(Attribute.TEX_COORD, VertexStream.floats(colorAndUv, Integer.BYTES, 2));
    unbind();
  }

  /** Uploads the frame's positions, and those of its other streams that OpenGL does not hold. */
  void upload(Frame frame, boolean sameFrame) {
    cache.bindVertexArray(batchArray);
    int components = streams.positions(frame, positions);
    if (components != positionComponents) {
      // OpenGL takes a z that is left out as 0.
      positionComponents = components;
      VertexBuffer position = VertexBuffer.allocate(components * Float.BYTES, 1);
      gl.vertexAttribute(Attribute.POSITION, VertexStream.floats(position, 0, components));
    }
    if (!sameFrame || frame.geometryVersion() != geometryVersion) {
      streams.colorsAndUvs(frame, colorsAndUvs);
    }
    if (!sameFrame || frame.orderVersion() != orderVersion) {
      streams.indices(frame, indices);
    }
    geometryVersion = frame.geometryVersion();
    orderVersion = frame.orderVersion();
    unbind();
  }

  /** Other code that binds an index buffer would change whichever vertex array is left bound. */
  void unbind() {
    cache.bindVertexArray(0);
  }

  void drawBatched(int firstIndex, int endIndex) {
    cache.bindVertexArray(batchArray);
    gl.drawElements(
        GL_TRIANGLES, endIndex - firstIndex, GL_UNSIGNED_INT, (long) firstIndex * Integer.BYTES);
    if (endIndex - firstIndex >= Frame.INDEX_VBO_SIZE) {
      // The GPU can then draw this batch while the driver takes in the next.
      gl.flush();
    }
  }

  void draw(Primitive primitive, LinkedProgram program) {
    Map<String, VertexStream> named = primitive.vertices().named();
    feedAttributes(primitive.vertices());
    if (!named.isEmpty()) {
      named.forEach((name, stream) -> feed(program.locationOf(name), stream));
    }
    submit(primitive);
    if (!named.isEmpty()) {
      named.keySet().forEach(name -> feed(program.locationOf(name), null));
    }
  }

  private void feed(int location, @Nullable VertexStream stream) {
    if (location < 0) {
      return;
    }
    if (stream != null) {
      gl.bindBuffer(GL_ARRAY_BUFFER, resources.buffer(stream.buffer()));
    }
    gl.namedAttribute(location, stream);
  }

  private void feedAttributes(VertexData vertices) {
    cache.bindVertexArray(primitiveArray);
    for (Attribute attribute : ATTRIBUTES) {
      VertexStream stream = vertices.streams().get(attribute);
      if (stream != null) {
        gl.bindBuffer(GL_ARRAY_BUFFER, resources.buffer(stream.buffer()));
      }
      gl.vertexAttribute(attribute, stream);
    }
  }

  private void submit(Primitive primitive) {
    int mode = primitive.mode().glValue();
    IndexBuffer own = primitive.indices();
    if (own == null) {
      gl.drawArrays(mode, primitive.start(), primitive.count());
    } else {
      gl.bindBuffer(GL_ELEMENT_ARRAY_BUFFER, resources.buffer(own));
      int type = own.type() == IndexBuffer.Type.SHORT ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT;
      long offset = (long) primitive.start() * own.elementBytes();
      gl.drawElements(mode, primitive.count(), type, offset);
    }
  }

  void delete() {
    gl.deleteVertexArray(batchArray);
    gl.deleteVertexArray(primitiveArray);
    positions.delete();
    colorsAndUvs.delete();
    indices.delete();
  }
}
