package batchscope.renderer.gl;

import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_CUBE_MAP;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_CUBE_MAP_POSITIVE_X;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAX_LEVEL;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glReadPixels;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.opengl.GL33C.glTexSubImage2D;

import batchscope.renderer.geometry.Box;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Texture;
import batchscope.renderer.material.TextureStorage;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** The calls of {@link LwjglGl} that fill textures, and read targets. */
final class LwjglTextures {
  /** OpenGL's default for the last level. */
  private static final int ALL_LEVELS = 1000;

  /** Texels cross in bands, since the system takes longer to map a large block than to fill it. */
  private static final int BAND_TEXELS = 1 << 18;

  private LwjglTextures() {}

  static int create(int width, int height, @Nullable ByteBuffer rgba, Texture.Sampling sampling) {
    int texture = generate(GL_TEXTURE_2D, sampling);
    allocate(width, height, TextureStorage.Format.RGBA8);
    if (rgba != null) {
      update(new Box(0, 0, width, height), rgba);
    }
    return texture;
  }

  static int createCubeMap(List<Pixels> faces, Texture.Sampling sampling) {
    int texture = generate(GL_TEXTURE_CUBE_MAP, sampling);
    for (int face = 0; face < faces.size(); face++) {
      image(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, faces.get(face));
    }
    return texture;
  }

  private static int generate(int target, Texture.Sampling sampling) {
    int texture = glGenTextures();
    glBindTexture(target, texture);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, sampling.minify().glValue());
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, sampling.magnify().glValue());
    glTexParameteri(target, GL_TEXTURE_WRAP_S, sampling.wrapS().glValue());
    glTexParameteri(target, GL_TEXTURE_WRAP_T, sampling.wrapT().glValue());
    glTexParameteri(target, GL_TEXTURE_MAX_LEVEL, 0);
    return texture;
  }

  static void allocate(int width, int height, TextureStorage.Format format) {
    glTexImage2D(
        GL_TEXTURE_2D, 0, format.glValue(), width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, 0L);
  }

  static void mipLevels(List<Pixels> levels) {
    for (int level = 0; level < levels.size(); level++) {
      image(GL_TEXTURE_2D, level + 1, levels.get(level));
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, ALL_LEVELS);
  }

  private static void image(int target, int level, Pixels pixels) {
    offHeap(
        pixels.bytes(),
        texels ->
            glTexImage2D(
                target,
                level,
                GL_RGBA8,
                pixels.width(),
                pixels.height(),
                0,
                GL_RGBA,
                GL_UNSIGNED_BYTE,
                texels));
  }

  static void update(Box box, ByteBuffer rgba) {
    int rowBytes = 4 * box.width();
    int rowsAtOnce = rowsAtOnce(box);
    for (int row = 0; row < box.height(); row += rowsAtOnce) {
      int y = box.y() + row;
      int rows = Math.min(rowsAtOnce, box.height() - row);
      offHeap(
          rgba.slice(rgba.position() + row * rowBytes, rows * rowBytes),
          texels ->
              glTexSubImage2D(
                  GL_TEXTURE_2D,
                  0,
                  box.x(),
                  y,
                  box.width(),
                  rows,
                  GL_RGBA,
                  GL_UNSIGNED_BYTE,
                  texels));
    }
  }

  static Pixels read(Box box) {
    int rowBytes = 4 * box.width();
    int rowsAtOnce = rowsAtOnce(box);
    byte[] topDown = new byte[rowBytes * box.height()];
    ByteBuffer band = MemoryUtil.memAlloc(rowBytes * rowsAtOnce);
    try {
      for (int first = 0; first < box.height(); first += rowsAtOnce) {
        int rows = Math.min(rowsAtOnce, box.height() - first);
        glReadPixels(box.x(), box.y() + first, box.width(), rows, GL_RGBA, GL_UNSIGNED_BYTE, band);
        for (int row = 0; row < rows; row++) {
          band.get(row * rowBytes, topDown, (box.height() - 1 - first - row) * rowBytes, rowBytes);
        }
      }
    } finally {
      MemoryUtil.memFree(band);
    }
    return new Pixels(box.width(), box.height(), topDown);
  }

  private static int rowsAtOnce(Box box) {
    return Math.max(1, Math.min(box.height(), BAND_TEXELS / Math.max(1, box.width())));
  }

  static void offHeap(ByteBuffer bytes, Consumer<ByteBuffer> call) {
    ByteBuffer direct = MemoryUtil.memAlloc(bytes.remaining());
    try {
      call.accept(direct.put(bytes).flip());
    } finally {
      MemoryUtil.memFree(direct);
    }
  }
}
