package batchscope.renderer.gl;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;

import batchscope.renderer.geometry.GpuBuffer;
import batchscope.renderer.material.Program;
import batchscope.renderer.material.Texture;

/** Uploads textures, buffers and programs on first use, and deletes those that fall out of use. */
final class GpuResources {
  /** Long enough that a blinking sprite keeps its texture. */
  private static final int IDLE_FRAMES_KEPT = 120;

  private final Gl gl;
  private final GlStateCache cache;
  private final UploadCache<Texture, Integer> images;
  private final UploadCache<Texture, RenderTarget> targets;
  private final UploadCache<GpuBuffer, Integer> buffers;
  private final UploadCache<Program, LinkedProgram> programs;

  GpuResources(Gl gl, GlStateCache cache) {
    this.gl = gl;
    this.cache = cache;
    images = new UploadCache<>(this::uploadImage, gl::deleteTexture);
    targets =
        new UploadCache<>(
            texture -> newTarget(texture.key(), texture.width(), texture.height()),
            target -> target.delete(gl));
    buffers = new UploadCache<>(this::uploadBuffer, gl::deleteBuffer);
    programs =
        new UploadCache<>(program -> LinkedProgram.build(gl, program), LinkedProgram::delete);
  }

  int texture(Texture texture) {
    return texture.pixels() == null ? target(texture).colorTexture() : images.get(texture);
  }

  RenderTarget target(Texture texture) {
    return targets.get(texture);
  }

  int buffer(GpuBuffer buffer) {
    return buffers.get(buffer);
  }

  LinkedProgram program(Program program) {
    return programs.get(program);
  }

  /** A transparent target that the caller must delete. */
  RenderTarget newTarget(String name, int width, int height) {
    requireFits(name, width, height);
    RenderTarget target = RenderTarget.create(gl, width, height, Texture.Sampling.LINEAR);
    cache.forgetBindings();
    cache.clear(0, null);
    return target;
  }

  void nextFrame() {
    sweep(1, IDLE_FRAMES_KEPT);
  }

  /** Deletes what has not been used since {@link #nextFrame}. */
  void deleteIdle() {
    sweep(0, 0);
  }

  void deleteAll() {
    sweep(1, 0);
  }

  private void sweep(int frames, int most) {
    images.sweep(frames, most);
    targets.sweep(frames, most);
    buffers.sweep(frames, most);
    programs.sweep(frames, most);
    cache.forgetBindings();
  }

  private int uploadImage(Texture texture) {
    requireFits(texture.key(), texture.width(), texture.height());
    cache.forgetBindings();
    return gl.createTexture(
        texture.width(),
        texture.height(),
        requireNonNull(texture.pixels()).bytes(),
        texture.sampling());
  }

  private int uploadBuffer(GpuBuffer buffer) {
    int name = gl.createBuffer();
    gl.bindBuffer(GL_ARRAY_BUFFER, name);
    gl.bufferData(GL_ARRAY_BUFFER, buffer.bytes());
    return name;
  }

  private void requireFits(String name, int width, int height) {
    int most = gl.maxTextureSize();
    if (width > most || height > most) {
      throw new GlLimitException(
          name + " is " + width + "x" + height + ", but this OpenGL driver stops at " + most);
    }
  }
}
