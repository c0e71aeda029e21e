// Small questions to GL, and the constants that the headers of ES 2 lack.
#pragma once

#include "engine.h"

#if defined(BATCHSCOPE_AXMOL)
#include "platform/GL.h"
#elif defined(BATCHSCOPE_BACKEND)
#include "platform/CCGL.h"
#endif

#ifdef GL_VERSION_2_0
#define BATCHSCOPE_DESKTOP_GL
#endif
#if defined(GL_VERSION_3_1) || defined(GL_ES_VERSION_3_0)
#define BATCHSCOPE_GL3
#endif

namespace batchscope {
namespace detail {

enum : GLenum {
  kGlPointSize = 0x0B11,
  kGlAlphaTest = 0x0BC0,
  kGlAlphaTestFunc = 0x0BC1,
  kGlAlphaTestRef = 0x0BC2,
  kGlRedBits = 0x0D52,  // Green, blue, alpha, depth and stencil follow.
  kGlHalfFloat = 0x140B,
  kGlLuminanceAlpha = 0x190A,
  kGlProgramPointSize = 0x8642,
  kGlLuminanceSize = 0x8060,
  kGlAttributeDivisor = 0x88FE,
  kGlProfileMask = 0x9126,
};

inline GLint getInt(GLenum name) {
  GLint value = 0;
  glGetIntegerv(name, &value);
  return value;
}

inline GLuint getName(GLenum binding) { return static_cast<GLuint>(getInt(binding)); }

inline float getFloat(GLenum name) {
  GLfloat value = 0;
  glGetFloatv(name, &value);
  return value;
}

inline List getInts(GLenum name, size_t count) {
  GLint values[4] = {};
  glGetIntegerv(name, values);
  return listOf(values, count);
}

inline List getFloats(GLenum name, size_t count) {
  GLfloat values[4] = {};
  glGetFloatv(name, values);
  return listOf(values, count);
}

inline List getEach(std::initializer_list<GLenum> names) {
  List list;
  for (const GLenum name : names) list.add(getInt(name));
  return list;
}

inline std::string getText(GLenum name) {
  const GLubyte* text = glGetString(name);
  return text ? reinterpret_cast<const char*>(text) : "";
}

inline bool isOn(GLenum capability) { return glIsEnabled(capability) != GL_FALSE; }

inline GLint getAttribute(GLuint location, GLenum name) {
  GLint value = 0;
  glGetVertexAttribiv(location, name, &value);
  return value;
}

inline GLint getTextureParameter(GLenum target, GLenum name) {
  GLint value = 0;
  glGetTexParameteriv(target, name, &value);
  return value;
}

inline GLuint boundTexture(GLenum target) {
  return getName(target == GL_TEXTURE_2D ? GL_TEXTURE_BINDING_2D : GL_TEXTURE_BINDING_CUBE_MAP);
}

// Where an array of vertex attributes lies, and how it is laid out.
struct AttributeArray {
  explicit AttributeArray(GLuint location)
      : enabled(getAttribute(location, GL_VERTEX_ATTRIB_ARRAY_ENABLED) != 0),
        normalized(getAttribute(location, GL_VERTEX_ATTRIB_ARRAY_NORMALIZED) != 0),
        buffer(static_cast<GLuint>(getAttribute(location, GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING))),
        type(static_cast<GLenum>(getAttribute(location, GL_VERTEX_ATTRIB_ARRAY_TYPE))),
        size(getAttribute(location, GL_VERTEX_ATTRIB_ARRAY_SIZE)),
        stride(getAttribute(location, GL_VERTEX_ATTRIB_ARRAY_STRIDE)) {
    glGetVertexAttribPointerv(location, GL_VERTEX_ATTRIB_ARRAY_POINTER, &pointer);
  }

  bool enabled;
  bool normalized;
  GLuint buffer;
  GLenum type;
  GLint size;
  GLint stride;
  void* pointer = nullptr;
};

struct GlProfile {
  GlProfile() : version(getText(GL_VERSION)), es(version.compare(0, 9, "OpenGL ES") == 0) {
    const size_t digit = version.find_first_of("123456789");
    const bool readable = digit != std::string::npos && digit + 2 < version.size();
    const int number = readable ? 10 * (version[digit] - '0') + version[digit + 2] - '0' : 20;
    hasBlocks = number >= (es ? 30 : 31);
    hasDivisors = number >= (es ? 30 : 33);
    core = !es && number >= 32 && (getInt(kGlProfileMask) & 1) != 0;
  }

  std::string version;
  bool es;
  bool core;
  bool hasBlocks;
  bool hasDivisors;
};

inline std::string readFramebuffer(PixelSize size) {
  std::string pixels(size.bytes(), '\0');
  const GLint alignment = getInt(GL_PACK_ALIGNMENT);
  glPixelStorei(GL_PACK_ALIGNMENT, 4);
  glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, &pixels[0]);
  glPixelStorei(GL_PACK_ALIGNMENT, alignment);
  return pixels;
}

}  // namespace detail
}  // namespace batchscope
