// ES 2 can read nothing but a framebuffer, so buffers and textures are drawn into one.
#pragma once

#include <memory>
#include <numeric>

#include "gl_read_back.h"

namespace batchscope {
namespace detail {

// Clears the state that would alter a plain copy, and puts everything back at the end.
class PlainState {
 public:
  PlainState() {
    glGetIntegerv(GL_VIEWPORT, viewport_);
    glGetBooleanv(GL_COLOR_WRITEMASK, colorMask_);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    for (const GLenum capability :
         {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_DITHER, GL_SCISSOR_TEST, GL_STENCIL_TEST}) {
      if (isOn(capability)) switchedOff_.push_back(capability);
      glDisable(capability);
    }
  }

  PlainState(const PlainState&) = delete;
  PlainState& operator=(const PlainState&) = delete;

  ~PlainState() {
    for (GLuint location = 0; location < 2; ++location) {
      const AttributeArray& array = arrays_[location];
      glBindBuffer(GL_ARRAY_BUFFER, array.buffer);
      glVertexAttribPointer(location, array.size, array.type, array.normalized, array.stride,
                            array.pointer);
      if (!array.enabled) glDisableVertexAttribArray(location);
      if (array.enabled) glEnableVertexAttribArray(location);
    }
    for (const GLenum capability : switchedOff_) glEnable(capability);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glUseProgram(program_);
    glViewport(viewport_[0], viewport_[1], viewport_[2], viewport_[3]);
    glColorMask(colorMask_[0], colorMask_[1], colorMask_[2], colorMask_[3]);
  }

 private:
  GLuint buffer_ = getName(GL_ARRAY_BUFFER_BINDING);
  GLuint framebuffer_ = getName(GL_FRAMEBUFFER_BINDING);
  GLuint program_ = getName(GL_CURRENT_PROGRAM);
  AttributeArray arrays_[2] = {AttributeArray(0), AttributeArray(1)};
  GLint viewport_[4] = {};
  GLboolean colorMask_[4] = {};
  std::vector<GLenum> switchedOff_;
};

class EsReadBack : public ReadBack {
 public:
  EsReadBack() {
    glGenFramebuffers(1, &framebuffer_);
    glGenTextures(1, &canvas_);
    glGenBuffers(1, &places_);
    glGenBuffers(1, &corners_);
  }

  EsReadBack(const EsReadBack&) = delete;
  EsReadBack& operator=(const EsReadBack&) = delete;

  ~EsReadBack() override {
    glDeleteFramebuffers(1, &framebuffer_);
    glDeleteTextures(1, &canvas_);
    glDeleteBuffers(1, &places_);
    glDeleteBuffers(1, &corners_);
    for (const GLuint program : {bytesProgram_, flatProgram_, cubeProgram_})
      glDeleteProgram(program);
  }

  // Each four bytes become the colour of one point.
  void readBuffer(size_t offset, size_t size, size_t capacity, char* into) override {
    const GLuint source = getName(GL_ARRAY_BUFFER_BINDING);
    const PlainState plain;
    drawInto({kSide, kSide});
    usePlaces();
    glBindBuffer(GL_ARRAY_BUFFER, source);
    glEnableVertexAttribArray(1);
    const size_t start = offset / 4 * 4;
    const size_t end = std::min(capacity, (offset + size + 3) / 4 * 4);
    std::string bytes;
    while (start + bytes.size() < end) {
      const size_t at = start + bytes.size();
      // The last bytes of a buffer may be fewer than four.
      const int width = static_cast<int>(std::min<size_t>(4, end - at));
      const int points =
          static_cast<int>(std::min<size_t>(size_t{kSide} * kSide, (end - at) / width));
      // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset as a pointer.
      glVertexAttribPointer(1, width, GL_UNSIGNED_BYTE, GL_TRUE, 4, reinterpret_cast<void*>(at));
      glDrawArrays(GL_POINTS, 0, points);
      bytes.append(readFramebuffer({kSide, (points + kSide - 1) / kSide}), 0,
                   static_cast<size_t>(points) * width);
    }
    bytes.copy(into, size, offset - start);
  }

  TextureStorage storageOf(GLenum face) override {
    return GlHooks::instance().storageOf(boundTexture(face));
  }

  // Drawn at a level's own size with the nearest filters, a texture gives exactly that level.
  std::string readLevel(GLenum face, int level, PixelSize size) override {
    const GLenum target = face == GL_TEXTURE_2D ? GL_TEXTURE_2D : GL_TEXTURE_CUBE_MAP;
    const GLint minFilter = getTextureParameter(target, GL_TEXTURE_MIN_FILTER);
    const GLint magFilter = getTextureParameter(target, GL_TEXTURE_MAG_FILTER);
    const PlainState plain;
    drawInto(size);
    useCorners(face);
    setFilters(target, level == 0 ? GL_NEAREST : GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    setFilters(target, minFilter, magFilter);
    return readFramebuffer(size);
  }

 private:
  enum : int { kSide = 256 };

  static void setFilters(GLenum target, GLint minFilter, GLint magFilter) {
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, minFilter);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, magFilter);
  }

  static GLuint link(const std::string& vertex, const std::string& fragment) {
    const GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, "attribute vec2 place;\n" + vertex);
    attach(program, GL_FRAGMENT_SHADER,
           "#ifdef GL_FRAGMENT_PRECISION_HIGH\nprecision highp float;\n"
           "#else\nprecision mediump float;\n#endif\n" +
               fragment);
    glBindAttribLocation(program, 0, "place");
    glBindAttribLocation(program, 1, "bytes");
    glLinkProgram(program);
    return program;
  }

  static void attach(GLuint program, GLenum stage, const std::string& source) {
    const GLuint shader = glCreateShader(stage);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
  }

  void drawInto(PixelSize size) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glViewport(0, 0, size.width, size.height);
    if (size.width <= canvasSize_.width && size.height <= canvasSize_.height) return;
    canvasSize_ = {std::max(size.width, canvasSize_.width),
                   std::max(size.height, canvasSize_.height)};
    const GLuint bound = boundTexture(GL_TEXTURE_2D);
    glBindTexture(GL_TEXTURE_2D, canvas_);
    setFilters(GL_TEXTURE_2D, GL_NEAREST, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, canvasSize_.width, canvasSize_.height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, nullptr);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, canvas_, 0);
    glBindTexture(GL_TEXTURE_2D, bound);
  }

  void usePlaces() {
    glBindBuffer(GL_ARRAY_BUFFER, places_);
    if (bytesProgram_ == 0) {
      bytesProgram_ = link(
          "attribute vec4 bytes; varying vec4 color;\n"
          "void main() {\n"
          "  color = bytes; gl_PointSize = 1.0;\n"
          "  gl_Position = vec4((place + 0.5) / 128.0 - 1.0, 0.0, 1.0);\n"
          "}",
          "varying vec4 color; void main() { gl_FragColor = color; }");
      // The low byte of a point's number is its column, and the next is its row.
      std::vector<uint32_t> numbers(size_t{kSide} * kSide);
      std::iota(numbers.begin(), numbers.end(), 0U);
      glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(4 * numbers.size()), numbers.data(),
                   GL_STATIC_DRAW);
    }
    glUseProgram(bytesProgram_);
    glVertexAttribPointer(0, 2, GL_UNSIGNED_BYTE, GL_FALSE, 4, nullptr);
    glEnableVertexAttribArray(0);
  }

  void useCorners(GLenum face) {
    // These turn a corner of the canvas into a texture coordinate, or a direction from the centre.
    static const GLfloat flat[9] = {0.5F, 0, 0, 0, 0.5F, 0, 0.5F, 0.5F, 0};
    static const GLfloat faces[6][9] = {
        {0, 0, -1, 0, -1, 0, 1, 0, 0}, {0, 0, 1, 0, -1, 0, -1, 0, 0},
        {1, 0, 0, 0, 0, 1, 0, 1, 0},   {1, 0, 0, 0, 0, -1, 0, -1, 0},
        {1, 0, 0, 0, -1, 0, 0, 0, 1},  {-1, 0, 0, 0, -1, 0, 0, 0, -1}};
    static const GLfloat corners[8] = {-1, -1, 1, -1, -1, 1, 1, 1};
    const bool cube = face != GL_TEXTURE_2D;
    GLuint& program = cube ? cubeProgram_ : flatProgram_;
    if (program == 0) {
      program = link(
          "uniform mat3 turn; varying vec3 at;\n"
          "void main() { at = turn * vec3(place, 1.0); gl_Position = vec4(place, 0.0, 1.0); }",
          cube ? "uniform samplerCube image; varying vec3 at;\n"
                 "void main() { gl_FragColor = textureCube(image, at); }"
               : "uniform sampler2D image; varying vec3 at;\n"
                 "void main() { gl_FragColor = texture2D(image, at.xy); }");
    }
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "image"), getInt(GL_ACTIVE_TEXTURE) - GL_TEXTURE0);
    glUniformMatrix3fv(glGetUniformLocation(program, "turn"), 1, GL_FALSE,
                       cube ? faces[face - GL_TEXTURE_CUBE_MAP_POSITIVE_X] : flat);
    glBindBuffer(GL_ARRAY_BUFFER, corners_);
    glBufferData(GL_ARRAY_BUFFER, sizeof corners, corners, GL_STATIC_DRAW);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, nullptr);
    glEnableVertexAttribArray(0);
    glDisableVertexAttribArray(1);
  }

  GLuint framebuffer_ = 0;
  GLuint canvas_ = 0;
  PixelSize canvasSize_{0, 0};
  GLuint places_ = 0;
  GLuint corners_ = 0;
  GLuint bytesProgram_ = 0;
  GLuint flatProgram_ = 0;
  GLuint cubeProgram_ = 0;
};

inline std::unique_ptr<ReadBack> readBackFor(const GlProfile& profile) {
#ifdef BATCHSCOPE_DESKTOP_GL
  if (!profile.es) return std::unique_ptr<ReadBack>(new DesktopReadBack(profile));
#endif
  static_cast<void>(profile);
  return std::unique_ptr<ReadBack>(new EsReadBack());
}

}  // namespace detail
}  // namespace batchscope
