package batchscope.renderer.gl;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_SHORT;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Attribute;
import batchscope.renderer.geometry.IndexBuffer;
import batchscope.renderer.geometry.Primitive;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.geometry.VertexBuffer;
import batchscope.renderer.geometry.VertexData;
import batchscope.renderer.geometry.VertexStream;

/** Makes the draw calls: from the frame's one buffer of batched triangles, or a primitive's own. */
final class VertexFeed {
  private static final Attribute[] ATTRIBUTES = Attribute.values();

  private final Gl gl;
  private final GlStateCache cache;
  private final Resources resources;
  private final int batchArray;
  private final int batchVertices;
  private final int batchIndices;
  private final int primitiveArray;

  VertexFeed(Gl gl, GlStateCache cache, Resources resources) {
    this.gl = gl;
    this.cache = cache;
    this.resources = resources;
    primitiveArray = gl.createVertexArray();
    batchArray = gl.createVertexArray();
    batchVertices = gl.createBuffer();
    batchIndices = gl.createBuffer();
    cache.bindVertexArray(batchArray);
    gl.bindBuffer(GL_ELEMENT_ARRAY_BUFFER, batchIndices);
    gl.bindBuffer(GL_ARRAY_BUFFER, batchVertices);
    VertexData layout = VertexData.interleaved(VertexBuffer.allocate(Vertex.BYTES, 1));
    layout.streams().forEach(gl::vertexAttribute);
  }

  void uploadVertices(Frame frame) {
    gl.bindBuffer(GL_ARRAY_BUFFER, batchVertices);
    gl.streamData(GL_ARRAY_BUFFER, frame.vertexWords(), frame.vertexCount() * Vertex.WORDS);
  }

  void uploadIndices(Frame frame) {
    cache.bindVertexArray(batchArray);
    gl.streamData(GL_ELEMENT_ARRAY_BUFFER, frame.indices(), frame.firstIndex(frame.commandCount()));
  }

  void drawBatched(int firstIndex, int endIndex) {
    cache.bindVertexArray(batchArray);
    gl.drawElements(
        GL_TRIANGLES, endIndex - firstIndex, GL_UNSIGNED_INT, (long) firstIndex * Integer.BYTES);
  }

  void draw(Primitive primitive) {
    cache.bindVertexArray(primitiveArray);
    for (Attribute attribute : ATTRIBUTES) {
      VertexStream stream = primitive.vertices().streams().get(attribute);
      if (stream != null) {
        gl.bindBuffer(GL_ARRAY_BUFFER, resources.buffer(stream.buffer()));
      }
      gl.vertexAttribute(attribute, stream);
    }
    int mode = primitive.mode().glValue();
    IndexBuffer indices = primitive.indices();
    if (indices == null) {
      gl.drawArrays(mode, primitive.start(), primitive.count());
    } else {
      gl.bindBuffer(GL_ELEMENT_ARRAY_BUFFER, resources.buffer(indices));
      int type = indices.type() == IndexBuffer.Type.SHORT ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT;
      long offset = (long) primitive.start() * indices.elementBytes();
      gl.drawElements(mode, primitive.count(), type, offset);
    }
  }

  void delete() {
    gl.deleteVertexArray(batchArray);
    gl.deleteVertexArray(primitiveArray);
    gl.deleteBuffer(batchVertices);
    gl.deleteBuffer(batchIndices);
  }
}
