// The textures of a frame. Each is read as late as it can be: before it changes, or at the end. A
// frame that turns out not to be wanted then costs little.
#pragma once

#include "gl_programs.h"
#include "texture_names.h"

namespace batchscope {
namespace detail {

class Textures {
 public:
  explicit Textures(ReadBack& readBack) : readBack_(readBack) {}

  // How many could not be read, because they were gone or their size was never seen.
  int unread() const { return unread_; }

  int use(GLenum target, GLuint name) {
    const auto added = current_.emplace(name, static_cast<int>(textures_.size()));
    if (added.second) textures_.push_back({target, name, false, {}, {}});
    return added.first->second;
  }

  // Reads it now, as it is about to be drawn into.
  int useAsTarget(GLuint name) {
    const int index = use(GL_TEXTURE_2D, name);
    read(textures_[index]);
    return index;
  }

  void beforeUpload(GLuint name) {
    const auto used = current_.find(name);
    if (used == current_.end()) return;
    read(textures_[used->second]);
    current_.erase(used);
  }

  PixelSize sizeOf(int index) const { return textures_[index].storage.size; }

  int indexOf(TextureHandle name) const {
    for (size_t i = 0; i < textures_.size(); ++i) {
      if (textures_[i].name == name) return static_cast<int>(i);
    }
    return -1;
  }

  List describeSamplers(const Program& program) {
    const GLenum activeUnit = getName(GL_ACTIVE_TEXTURE);
    List samplers;
    for (const Variable& uniform : program.uniforms) {
      if (uniform.type != GL_SAMPLER_2D && uniform.type != GL_SAMPLER_CUBE) continue;
      for (const GLint location : uniform.locations) {
        GLint unit = 0;
        glGetUniformiv(program.name, location, &unit);
        glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
        Map sampler;
        sampler.put("name", uniform.name).put("unit", unit);
        putBound(uniform.type == GL_SAMPLER_2D ? GL_TEXTURE_2D : GL_TEXTURE_CUBE_MAP, sampler);
        samplers.add(sampler);
      }
    }
    glActiveTexture(activeUnit);
    return samplers;
  }

  List describe(const TextureNames& names) {
    List list;
    for (Texture& texture : textures_) {
      if (list.encodedSize() > kMaxContentBytes) break;  // The capture will be refused.
      read(texture);
      Map out;
      names.describe(texture.name, out);
      list.add(out.put("name", texture.name)
                   .put("width", texture.storage.size.width)
                   .put("height", texture.storage.size.height)
                   .put("format", texture.storage.format)
                   .put("bitsPerPixel", texture.storage.bitsPerPixel)
                   .put("cube", texture.target != GL_TEXTURE_2D)
                   .put("levels", texture.levels));
      texture.levels = List();
    }
    return list;
  }

 private:
  struct Texture {
    GLenum target;
    GLuint name;
    bool isRead;
    TextureStorage storage;
    List levels;
  };

  void putBound(GLenum target, Map& sampler) {
    const GLuint name = boundTexture(target);
    if (name == 0) return;
    sampler.put("texture", use(target, name))
        .put("minFilter", getTextureParameter(target, GL_TEXTURE_MIN_FILTER))
        .put("magFilter", getTextureParameter(target, GL_TEXTURE_MAG_FILTER))
        .put("wrapS", getTextureParameter(target, GL_TEXTURE_WRAP_S))
        .put("wrapT", getTextureParameter(target, GL_TEXTURE_WRAP_T));
  }

  void read(Texture& texture) {
    if (texture.isRead) return;
    texture.isRead = true;
    if (glIsTexture(texture.name)) {
      const GLuint bound = boundTexture(texture.target);
      glBindTexture(texture.target, texture.name);
      readLevels(texture);
      glBindTexture(texture.target, bound);
    }
    if (texture.levels.size() > 0) return;
    // GL samples a texture with no image as opaque black, so that stands in for it.
    ++unread_;
    texture.storage = {{1, 1}, GL_RGBA, 32};
    std::string black;
    for (GLenum face = 0; face < facesOf(texture); ++face) black.append("\0\0\0\377", 4);
    texture.levels.add(Bytes{black});
  }

  static GLenum facesOf(const Texture& texture) { return texture.target == GL_TEXTURE_2D ? 1 : 6; }

  void readLevels(Texture& texture) {
    const GLenum firstFace = facesOf(texture) == 1 ? GL_TEXTURE_2D : GL_TEXTURE_CUBE_MAP_POSITIVE_X;
    texture.storage = readBack_.storageOf(firstFace);
    const GLint filter = getTextureParameter(texture.target, GL_TEXTURE_MIN_FILTER);
    const bool mipmapped = filter != GL_NEAREST && filter != GL_LINEAR;
    const int longest = std::max(texture.storage.size.width, texture.storage.size.height);
    for (int level = 0; (longest >> level) > 0 && (level == 0 || mipmapped); ++level) {
      const PixelSize size = levelSize(texture.storage.size, level);
      std::string pixels = readBack_.readLevel(firstFace, level, size);
      for (GLenum face = 1; face < facesOf(texture); ++face) {
        pixels += readBack_.readLevel(firstFace + face, level, size);
      }
      if (pixels.size() != size.bytes() * facesOf(texture)) return;
      texture.levels.add(Bytes{std::move(pixels)});
    }
  }

  ReadBack& readBack_;
  std::vector<Texture> textures_;
  std::map<GLuint, int> current_;
  int unread_ = 0;
};

}  // namespace detail
}  // namespace batchscope
