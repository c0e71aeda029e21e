// The stand-in engine's values, reference counting and GL resources.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#ifdef STAND_IN_ES
#include <GLES2/gl2.h>
#else
#define CC_ENABLE_SCRIPT_BINDING 1  // The ES build tries the agent without it.
#define GL_GLEXT_PROTOTYPES
#include <GL/gl.h>
#endif

namespace cocos2d {

struct Vec2 {
  float x, y;
};

struct Vec3 {
  float x, y, z;
};

struct Size {
  float width, height;
};

struct Color3B {
  uint8_t r, g, b;
};

struct Color4B {
  uint8_t r, g, b, a;
};

struct BlendFunc {
  GLenum src, dst;
};

struct V3F_C4B_T2F {
  Vec3 position;
  Color4B color;
  Vec2 uv;
};

// Only scales and translations are needed.
struct Mat4 {
  float m[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

  Vec3 apply(Vec3 point) const { return {m[0] * point.x + m[12], m[5] * point.y + m[13], point.z}; }

  Mat4 placed(Vec2 position, Vec2 scale) const {
    Mat4 result = *this;
    result.m[12] += m[0] * position.x;
    result.m[13] += m[5] * position.y;
    result.m[0] *= scale.x;
    result.m[5] *= scale.y;
    return result;
  }

  static Mat4 orthographic(Size size) {
    return Mat4().placed({-1, -1}, {2 / size.width, 2 / size.height});
  }
};

// Nothing is ever freed, so the count is only kept.
class Ref {
 public:
  virtual ~Ref() = default;
  void retain() { ++references_; }
  void release() { --references_; }
  int getReferenceCount() const { return references_; }

#if CC_ENABLE_SCRIPT_BINDING
  unsigned _ID = ++objectCount();
#endif

 private:
  static unsigned& objectCount() {
    static unsigned count = 0;
    return count;
  }

  int references_ = 0;
};

template <class T>
class Vector : public std::vector<T> {
 public:
  void pushBack(T item) {
    item->retain();
    this->push_back(item);
  }

  void eraseObject(T item) {
    this->erase(std::remove(this->begin(), this->end(), item), this->end());
  }
};

template <class T>
class RefPtr {
 public:
  RefPtr& operator=(T* pointer) {
    pointer_ = pointer;
    return *this;
  }
  T* get() const { return pointer_; }
  explicit operator bool() const { return pointer_ != nullptr; }

 private:
  T* pointer_ = nullptr;
};

class Texture2D {
 public:
  // The function gives the premultiplied colour at a texture coordinate.
  Texture2D(int width, int height, const std::function<Color4B(float, float)>& paint);
  GLuint getName() const { return name_; }
  bool hasPremultipliedAlpha() const { return premultiplied_; }

 private:
  GLuint name_ = 0;
  bool premultiplied_ = true;
};

class TextureCache {
 public:
  Texture2D* add(const std::string& path, Texture2D* texture) { return _textures[path] = texture; }

 protected:
  std::map<std::string, Texture2D*> _textures;
};

class GLProgram {
 public:
  GLProgram(const std::string& vertex, const std::string& fragment);
  GLuint getProgram() const { return name_; }
  // Uses the program, with the director's projection.
  void use(const Mat4& mv) const;

 private:
  GLuint name_;
};

class GLProgramCache {
 public:
  static GLProgramCache* getInstance();
  GLProgram* getGLProgram(const std::string& key) { return programs_[key]; }

 private:
  GLProgramCache();
  std::map<std::string, GLProgram*> programs_;
};

class FileUtils {
 public:
  static FileUtils* getInstance();
  const std::vector<std::string>& getSearchPaths() const { return searchPaths_; }
  const std::string& getWritablePath() const { return writablePath_; }
  bool isAbsolutePath(const std::string& path) const { return path.find(root_) == 0; }

 private:
  std::vector<std::string> searchPaths_{"/home/author/game/Resources/"};
  std::string writablePath_ = "./";
  std::string root_ = "/";
};

const char* cocos2dVersion();
void log(const char* format, const char* text);

}  // namespace cocos2d
