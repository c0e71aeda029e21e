// Reads buffers and textures back from GL. Desktop GL has calls for that; ES has its own file.
#pragma once

#include "gl_hooks.h"

namespace batchscope {
namespace detail {

inline PixelSize levelSize(PixelSize size, int level) {
  return {std::max(1, size.width >> level), std::max(1, size.height >> level)};
}

// Each call reads from what is bound, and leaves GL's state as it found it.
class ReadBack {
 public:
  virtual ~ReadBack() = default;
  // The range lies within the bound array buffer, which has `capacity` bytes.
  virtual void readBuffer(size_t offset, size_t size, size_t capacity, char* into) = 0;
  virtual TextureStorage storageOf(GLenum face) = 0;
  // Returns nothing if the texture lacks that level.
  virtual std::string readLevel(GLenum face, int level, PixelSize size) = 0;

  // Buffer 0 is the program's own memory. What lies past the end of any other reads as zeros.
  std::string bytesOf(GLuint buffer, uintptr_t start, size_t size) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL has one type for offsets and addresses.
    if (buffer == 0) return {reinterpret_cast<const char*>(start), size};
    const GLuint bound = getName(GL_ARRAY_BUFFER_BINDING);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    GLint capacity = 0;
    glGetBufferParameteriv(GL_ARRAY_BUFFER, GL_BUFFER_SIZE, &capacity);
    const auto end = static_cast<size_t>(capacity);
    std::string bytes(size, '\0');
    if (size > 0 && start < end)
      readBuffer(start, std::min<size_t>(size, end - start), end, &bytes[0]);
    glBindBuffer(GL_ARRAY_BUFFER, bound);
    return bytes;
  }
};

#ifdef BATCHSCOPE_DESKTOP_GL

class DesktopReadBack : public ReadBack {
 public:
  explicit DesktopReadBack(const GlProfile& profile) : hasLuminance_(!profile.core) {}

  void readBuffer(size_t offset, size_t size, size_t /*capacity*/, char* into) override {
    glGetBufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(offset),
                       static_cast<GLsizeiptr>(size), into);
  }

  // A driver may store more bits than it was given, so what the game uploaded counts first.
  TextureStorage storageOf(GLenum face) override {
    const TextureStorage uploaded = GlHooks::instance().storageOf(boundTexture(face));
    return {{parameter(face, 0, GL_TEXTURE_WIDTH), parameter(face, 0, GL_TEXTURE_HEIGHT)},
            static_cast<GLenum>(parameter(face, 0, GL_TEXTURE_INTERNAL_FORMAT)),
            uploaded.bitsPerPixel > 0 ? uploaded.bitsPerPixel : 32};
  }

  std::string readLevel(GLenum face, int level, PixelSize size) override {
    if (parameter(face, level, GL_TEXTURE_WIDTH) != size.width ||
        parameter(face, level, GL_TEXTURE_HEIGHT) != size.height) {
      return "";
    }
    std::string pixels(size.bytes(), '\0');
    const GLint alignment = getInt(GL_PACK_ALIGNMENT);
    glPixelStorei(GL_PACK_ALIGNMENT, 4);
    glGetTexImage(face, level, GL_RGBA, GL_UNSIGNED_BYTE, &pixels[0]);
    glPixelStorei(GL_PACK_ALIGNMENT, alignment);
    // GL returns luminance as red alone, where a shader sees it in all three colours.
    if (hasLuminance_ && parameter(face, level, kGlLuminanceSize) > 0) {
      for (char *at = &pixels[0], *end = at + pixels.size(); at != end; at += 4) {
        at[1] = at[2] = at[0];
      }
    }
    return pixels;
  }

 private:
  static GLint parameter(GLenum face, int level, GLenum name) {
    GLint value = 0;
    glGetTexLevelParameteriv(face, level, name, &value);
    return value;
  }

  bool hasLuminance_;
};

#endif

}  // namespace detail
}  // namespace batchscope
