package batchscope.renderer.gl;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.GpuBuffer;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Program;
import batchscope.renderer.material.Shader;
import batchscope.renderer.material.Texture;
import batchscope.renderer.material.TextureStorage;
import batchscope.renderer.material.Uniform;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Uploads textures, buffers and programs on first use, and deletes those that fall out of use. */
final class GpuResources {
  /** Long enough that a blinking sprite keeps its texture. */
  private static final int IDLE_FRAMES_KEPT = 120;

  private final Gl gl;
  private final GlStateCache cache;
  private final UploadCache<Texture, Integer> images;
  private final UploadCache<Texture, RenderTarget> targets;
  private final UploadCache<GpuBuffer, Integer> buffers;
  private final UploadCache<Uniform.Block, Integer> blocks;
  private final UploadCache<Program, LinkedProgram> programs;

  private final Map<Program, Program> standIns = new WeakHashMap<>();
  private Map<Shader, Shader> replacements = Map.of();

  GpuResources(Gl gl, GlStateCache cache) {
    this.gl = gl;
    this.cache = cache;
    images = new UploadCache<>(this::uploadImage, gl::deleteTexture);
    targets = new UploadCache<>(texture -> newTarget(texture, false), target -> target.delete(gl));
    buffers = new UploadCache<>(buffer -> upload(buffer.bytes()), gl::deleteBuffer);
    blocks = new UploadCache<>(block -> upload(block.bytes().duplicate()), gl::deleteBuffer);
    programs =
        new UploadCache<>(program -> LinkedProgram.build(gl, program), LinkedProgram::delete);
  }

  int texture(Texture texture) {
    if (texture.origin() == Texture.Origin.RENDER_TARGET) {
      return target(texture).colorTexture();
    }
    return texture.pixels() == null ? 0 : images.get(texture);
  }

  /** Decodes on all cores the images that the frame will upload, so that none waits its turn. */
  void decodeNewImages(Frame frame) {
    // Most frames have none, and this search allocates nothing.
    for (int number = 0; number < frame.materialNumbers(); number++) {
      if (awaitsDecoding(frame.texture(number))) {
        frame.textures().stream()
            .filter(this::awaitsDecoding)
            .map(texture -> requireNonNull(texture.pixels()))
            .toList()
            .parallelStream()
            .forEach(Pixels::decode);
        return;
      }
    }
  }

  private boolean awaitsDecoding(@Nullable Texture texture) {
    return texture != null
        && texture.pixels() != null
        && texture.pixels().isDeferred()
        && !images.holds(texture);
  }

  /** Counts as a use of those of the frame's images that OpenGL holds. */
  void touchImages(Frame frame) {
    frame.textures().forEach(images::touch);
  }

  RenderTarget target(Texture texture) {
    return targets.get(texture);
  }

  int buffer(GpuBuffer buffer) {
    return buffers.get(buffer);
  }

  int buffer(Uniform.Block block) {
    return blocks.get(block);
  }

  LinkedProgram program(Program program) {
    boolean replaced =
        !replacements.isEmpty()
            && (replacements.containsKey(program.vertex())
                || replacements.containsKey(program.fragment()));
    return programs.get(replaced ? standIns.computeIfAbsent(program, this::standInFor) : program);
  }

  private Program standInFor(Program own) {
    return new Program(
        own.name(),
        replacements.getOrDefault(own.vertex(), own.vertex()),
        replacements.getOrDefault(own.fragment(), own.fragment()));
  }

  void replaceShaders(Map<Shader, Shader> byOriginal) {
    replacements = Map.copyOf(byOriginal);
    standIns.clear();
  }

  /** A transparent target that the caller must delete. */
  RenderTarget newTarget(Texture like, boolean isWindow) {
    requireFits(like.key(), like.width(), like.height());
    RenderTarget target = RenderTarget.create(gl, like, isWindow);
    cache.forgetBindings();
    cache.wipe();
    return target;
  }

  void nextFrame() {
    sweep(1, IDLE_FRAMES_KEPT);
  }

  /** Deletes what has not been used since {@link #nextFrame}. */
  void deleteIdle() {
    sweep(0, 0);
  }

  void deleteIdleImages() {
    images.sweep(0, 0);
    cache.forgetBindings();
  }

  void deleteAll() {
    sweep(1, 0);
  }

  private void sweep(int frames, int most) {
    images.sweep(frames, most);
    targets.sweep(frames, most);
    buffers.sweep(frames, most);
    blocks.sweep(frames, most);
    programs.sweep(frames, most);
    cache.forgetBindings();
  }

  private int uploadImage(Texture texture) {
    requireFits(texture.key(), texture.width(), texture.height());
    cache.forgetBindings();
    Pixels pixels = requireNonNull(texture.pixels());
    TextureStorage storage = texture.storage();
    if (storage.isCube()) {
      return gl.createCubeMap(
          Stream.concat(Stream.of(pixels), storage.otherFaces().stream()).toList(),
          texture.sampling());
    }
    int name =
        gl.createTexture(texture.width(), texture.height(), pixels.bytes(), texture.sampling());
    if (texture.sampling().usesMipLevels()) {
      gl.mipLevels(storage.mipLevels());
    }
    pixels.release();
    return name;
  }

  private int upload(ByteBuffer bytes) {
    int name = gl.createBuffer();
    gl.bindBuffer(GL_ARRAY_BUFFER, name);
    gl.bufferData(GL_ARRAY_BUFFER, bytes);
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
