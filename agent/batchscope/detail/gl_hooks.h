// Puts the agent between the game and the few GL functions that draw, clear and upload.
#pragma once

#include <atomic>
#include <map>
#include <mutex>
#include <thread>

#include "gl_queries.h"

#if defined(glDrawElements)
#define BATCHSCOPE_HOOK_POINTERS  // A loader keeps all of GL in variables, as Axmol's does.
#elif defined(_WIN32)
#include "import_tables.h"
#else
#include <dlfcn.h>
#define BATCHSCOPE_HOOK_SYMBOLS
#endif

#ifdef _WIN32
#define BATCHSCOPE_GLAPI __stdcall
#else
#define BATCHSCOPE_GLAPI
#endif

namespace batchscope {
namespace detail {

struct DrawCall {
  GLenum mode;
  GLint first;
  GLsizei count;
  GLenum indexType;  // It is 0 for a draw of arrays.
  const void* indices;
  GLsizei instances;
};

// Hears of each call before GL does.
class GlObserver {
 public:
  virtual ~GlObserver() = default;
  // These two return whether GL should get the call.
  virtual bool onDraw(const DrawCall& draw) = 0;
  virtual bool onClear(GLbitfield mask) = 0;
  virtual void onUpload(GLuint texture) = 0;
};

// ES 2 cannot be asked for any of this, so it is noted as the textures are uploaded.
struct TextureStorage {
  PixelSize size;
  GLenum format;
  int bitsPerPixel;
};

// The game's draws, and the vertices that they take.
struct DrawTally {
  uint32_t draws;
  uint32_t vertices;
};

class GlHooks {
 public:
  static GlHooks& instance() {
    static auto* hooks = new GlHooks();
    return *hooks;
  }

  // The observer hears only the calling thread, and none of the calls that it makes itself.
  void observe(GlObserver* observer) {
    if (observer) thread_ = std::this_thread::get_id();
    observer_ = observer;
  }

  template <class Question>
  bool allows(Question question) {
    GlObserver* observer = observer_;
    if (!observer || thread_ != std::this_thread::get_id()) return true;
    observer_ = nullptr;
    const DrawTally games = takeTally();
    const bool allowed = question(*observer);
    draws_ = games.draws;
    vertices_ = games.vertices;
    observer_ = observer;
    return allowed;
  }

  // Returns what has been drawn since it was last taken.
  DrawTally takeTally() { return {draws_.exchange(0), vertices_.exchange(0)}; }

  bool allowsDraw(const DrawCall& draw) {
    ++draws_;
    vertices_ += static_cast<uint32_t>(draw.count);
    return !observer_ || allows([&draw](GlObserver& observer) { return observer.onDraw(draw); });
  }

  void beforeUpload(GLenum face) {
    allows([face](GlObserver& observer) {
      observer.onUpload(boundTexture(face));
      return true;
    });
  }

  void beforeAllocation(GLenum face, GLint level, const TextureStorage& storage) {
    beforeUpload(face);
    if (level != 0) return;
    const std::lock_guard<std::mutex> lock(mutex_);
    storage_[boundTexture(face)] = storage;
  }

  TextureStorage storageOf(GLuint texture) {
    const std::lock_guard<std::mutex> lock(mutex_);
    return storage_[texture];
  }

  // The first levels of all the textures that still exist.
  uint64_t textureBytes() {
    const std::lock_guard<std::mutex> lock(mutex_);
    uint64_t bits = 0;
    for (const auto& texture : storage_) {
      const TextureStorage& storage = texture.second;
      if (glIsTexture(texture.first))
        bits += storage.size.bytes() / 4 * uint64_t(storage.bitsPerPixel);
    }
    return bits / 8;
  }

 private:
  std::atomic<GlObserver*> observer_{nullptr};
  std::atomic<uint32_t> draws_{0};
  std::atomic<uint32_t> vertices_{0};
  std::thread::id thread_;
  std::mutex mutex_;
  std::map<GLuint, TextureStorage> storage_;
};

inline int bitsPerPixelOf(GLenum format, GLenum type) {
  if (type != GL_UNSIGNED_BYTE) return type == GL_FLOAT ? 128 : 16;
  const GLenum rg = 0x8227;
  const GLenum bgra = 0x80E1;
  if (format == GL_RGBA || format == bgra) return 32;
  if (format == GL_RGB) return 24;
  return format == kGlLuminanceAlpha || format == rg ? 16 : 8;
}

// Each hook is a type with the function that stands in for GL's, which it then calls as `real`.
template <class Hook, class... Arguments>
struct Forwarder {  // NOLINT(bugprone-crtp-constructor-accessibility): none is ever made.
  using Function = void(BATCHSCOPE_GLAPI*)(Arguments...);
  static Function real;

  static void BATCHSCOPE_GLAPI call(Arguments... arguments) {
    if (Hook::before(GlHooks::instance(), arguments...)) real(arguments...);
  }
};

template <class Hook, class... Arguments>
typename Forwarder<Hook, Arguments...>::Function Forwarder<Hook, Arguments...>::real = nullptr;

struct DrawArrays : Forwarder<DrawArrays, GLenum, GLint, GLsizei> {
  static bool before(GlHooks& hooks, GLenum mode, GLint first, GLsizei count) {
    return hooks.allowsDraw({mode, first, count, 0, nullptr, 1});
  }
};

struct DrawElements : Forwarder<DrawElements, GLenum, GLsizei, GLenum, const void*> {
  static bool before(GlHooks& hooks, GLenum mode, GLsizei count, GLenum type, const void* indices) {
    return hooks.allowsDraw({mode, 0, count, type, indices, 1});
  }
};

struct DrawElementsInstanced
    : Forwarder<DrawElementsInstanced, GLenum, GLsizei, GLenum, const void*, GLsizei> {
  static bool before(GlHooks& hooks, GLenum mode, GLsizei count, GLenum type, const void* indices,
                     GLsizei instances) {
    return hooks.allowsDraw({mode, 0, count, type, indices, instances});
  }
};

struct DrawArraysInstanced : Forwarder<DrawArraysInstanced, GLenum, GLint, GLsizei, GLsizei> {
  static bool before(GlHooks& hooks, GLenum mode, GLint first, GLsizei count, GLsizei instances) {
    return hooks.allowsDraw({mode, first, count, 0, nullptr, instances});
  }
};

struct Clear : Forwarder<Clear, GLbitfield> {
  static bool before(GlHooks& hooks, GLbitfield mask) {
    return hooks.allows([mask](GlObserver& observer) { return observer.onClear(mask); });
  }
};

struct TexImage : Forwarder<TexImage, GLenum, GLint, GLint, GLsizei, GLsizei, GLint, GLenum, GLenum,
                            const void*> {
  static bool before(GlHooks& hooks, GLenum face, GLint level, GLint /*internalFormat*/,
                     GLsizei width, GLsizei height, GLint /*border*/, GLenum format, GLenum type,
                     const void* /*pixels*/) {
    hooks.beforeAllocation(face, level, {{width, height}, format, bitsPerPixelOf(format, type)});
    return true;
  }
};

struct CompressedTexImage : Forwarder<CompressedTexImage, GLenum, GLint, GLenum, GLsizei, GLsizei,
                                      GLint, GLsizei, const void*> {
  static bool before(GlHooks& hooks, GLenum face, GLint level, GLenum format, GLsizei width,
                     GLsizei height, GLint /*border*/, GLsizei bytes, const void* /*data*/) {
    const int64_t pixels = std::max<int64_t>(1, int64_t{width} * height);
    const int bits = static_cast<int>(std::max<int64_t>(1, int64_t{8} * bytes / pixels));
    hooks.beforeAllocation(face, level, {{width, height}, format, bits});
    return true;
  }
};

struct TexSubImage : Forwarder<TexSubImage, GLenum, GLint, GLint, GLint, GLsizei, GLsizei, GLenum,
                               GLenum, const void*> {
  template <class... Rest>
  static bool before(GlHooks& hooks, GLenum face, Rest... /*rest*/) {
    hooks.beforeUpload(face);
    return true;
  }
};

template <class Hook>
void hookPointer(typename Hook::Function& pointer) {
  if (!pointer || pointer == &Hook::call) return;
  Hook::real = pointer;
  pointer = &Hook::call;
}

#if defined(BATCHSCOPE_HOOK_SYMBOLS)
template <class Hook, class... Arguments>
void callThrough(const char* name, Arguments... arguments) {
  if (!Hook::real) {
#ifdef __ANDROID__
    void* library = dlopen("libGLESv2.so", RTLD_NOW);
#else
    void* library = RTLD_NEXT;
#endif
    Hook::real = reinterpret_cast<typename Hook::Function>(dlsym(library, name));
  }
  Hook::call(arguments...);
}
#elif !defined(BATCHSCOPE_HOOK_POINTERS)
template <class Hook>
void hookImport(const char* name) {
  if (Hook::real) return;
  void* real = reinterpret_cast<void*>(GetProcAddress(GetModuleHandleW(L"opengl32"), name));
  Hook::real = reinterpret_cast<typename Hook::Function>(real);
  if (real) replaceImports(real, reinterpret_cast<void*>(&Hook::call));
}
#endif

// It may be called at any time, and again once a loader has filled its pointers.
inline void installHooks() {
#if defined(BATCHSCOPE_HOOK_POINTERS)
  hookPointer<DrawArrays>(glDrawArrays);
  hookPointer<DrawElements>(glDrawElements);
  hookPointer<Clear>(glClear);
  hookPointer<TexImage>(glTexImage2D);
  hookPointer<TexSubImage>(glTexSubImage2D);
#elif !defined(BATCHSCOPE_HOOK_SYMBOLS)
  hookImport<DrawArrays>("glDrawArrays");
  hookImport<DrawElements>("glDrawElements");
  hookImport<Clear>("glClear");
  hookImport<TexImage>("glTexImage2D");
  hookImport<TexSubImage>("glTexSubImage2D");
#endif
#ifdef glCompressedTexImage2D
  hookPointer<CompressedTexImage>(glCompressedTexImage2D);
#endif
#ifdef glDrawElementsInstanced
  hookPointer<DrawArraysInstanced>(glDrawArraysInstanced);
  hookPointer<DrawElementsInstanced>(glDrawElementsInstanced);
#endif
}

}  // namespace detail
}  // namespace batchscope

#ifdef BATCHSCOPE_HOOK_SYMBOLS

// The engine is linked into the same program, so it calls these in place of the system's.
// In a library that is loaded at run time, as an Android game is, that holds only if they are
// hidden.
#ifdef __ANDROID__
__asm__(
    ".hidden glDrawArrays, glDrawElements, glClear, glTexImage2D, glTexSubImage2D,"
    "glCompressedTexImage2D");
#endif

// NOLINTBEGIN(misc-definitions-in-headers): only batchscope.cpp includes this file.
extern "C" {

void glDrawArrays(GLenum mode, GLint first, GLsizei count) {
  using namespace batchscope::detail;
  callThrough<DrawArrays>(__func__, mode, first, count);
}

void glDrawElements(GLenum mode, GLsizei count, GLenum type, const void* indices) {
  using namespace batchscope::detail;
  callThrough<DrawElements>(__func__, mode, count, type, indices);
}

void glClear(GLbitfield mask) {
  using namespace batchscope::detail;
  callThrough<Clear>(__func__, mask);
}

void glTexImage2D(GLenum target, GLint level, GLint internalformat, GLsizei width, GLsizei height,
                  GLint border, GLenum format, GLenum type, const void* pixels) {
  using namespace batchscope::detail;
  callThrough<TexImage>(__func__, target, level, internalformat, width, height, border, format,
                        type, pixels);
}

void glTexSubImage2D(GLenum target, GLint level, GLint xoffset, GLint yoffset, GLsizei width,
                     GLsizei height, GLenum format, GLenum type, const void* pixels) {
  using namespace batchscope::detail;
  callThrough<TexSubImage>(__func__, target, level, xoffset, yoffset, width, height, format, type,
                           pixels);
}

#ifndef glCompressedTexImage2D
void glCompressedTexImage2D(GLenum target, GLint level, GLenum internalformat, GLsizei width,
                            GLsizei height, GLint border, GLsizei imageSize, const void* data) {
  using namespace batchscope::detail;
  callThrough<CompressedTexImage>(__func__, target, level, internalformat, width, height, border,
                                  imageSize, data);
}
#endif
}
// NOLINTEND(misc-definitions-in-headers)

#endif
