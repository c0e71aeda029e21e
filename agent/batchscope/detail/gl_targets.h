// The framebuffers that a frame draws into, each as it was when the frame first touched it.
#pragma once

#include "gl_textures.h"

namespace batchscope {
namespace detail {

class Targets {
 public:
  Targets(const GlProfile& profile, Textures& textures) : profile_(profile), textures_(textures) {
#if defined(__APPLE__) && TARGET_OS_IPHONE
    window_ = getName(GL_FRAMEBUFFER_BINDING);  // On iOS the window is a framebuffer like others.
#endif
    targets_.push_back({true, -1, windowSize(), {}, {}});
    inWindow([this] { bound(); });
  }

  // Returns the index of the target that is this texture, or for 0 the window.
  int ofTexture(GLuint name) {
    if (name == 0) return 0;
    const int texture = textures_.useAsTarget(name);
    return indexOf({GL_TEXTURE, texture}, texture, textures_.sizeOf(texture));
  }

  // Returns the index of the bound framebuffer, without counting that as a use.
  int bound() {
    const int index = getName(GL_FRAMEBUFFER_BINDING) == window_ ? 0 : attached();
    Target& target = targets_[index];
    if (target.facts.size() == 0) putFormat(target);
    return index;
  }

  // What earlier frames left matters unless the first call covers it all.
  int use(bool coversAll) {
    const int index = bound();
    Target& target = targets_[index];
    if (!target.used && target.texture < 0 && !coversAll) {
      target.facts.put("pixels", Bytes{readFramebuffer(target.size)});
    }
    target.used = true;
    return index;
  }

  std::string readWindow() const {
    std::string pixels;
    inWindow([&] { pixels = readFramebuffer(targets_[0].size); });
    return pixels;
  }

  List describe() const {
    List list;
    for (const Target& target : targets_) {
      list.add(Map(target.facts)
                   .put("window", target.window)
                   .putIndex("texture", target.texture)
                   .put("width", target.size.width)
                   .put("height", target.size.height));
    }
    return list;
  }

 private:
  using Attachment = std::pair<GLint, GLint>;

  struct Target {
    bool window;
    int texture;
    PixelSize size;
    Map facts;  // These can be asked for only once it is bound.
    bool used;
  };

  // From 4.0 on one framebuffer serves many textures, so the attachment is what counts.
  int attached() {
    const GLint type = attachment(GL_COLOR_ATTACHMENT0, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE);
    const GLint name = attachment(GL_COLOR_ATTACHMENT0, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME);
    return type == GL_TEXTURE ? ofTexture(static_cast<GLuint>(name))
                              : indexOf({type, name}, -1, renderbufferSize(name));
  }

  int indexOf(Attachment color, int texture, PixelSize size) {
    const auto added = indices_.emplace(color, static_cast<int>(targets_.size()));
    if (added.second) targets_.push_back({false, texture, size, {}, {}});
    return added.first->second;
  }

  void inWindow(const std::function<void()>& action) const {
    const GLuint framebuffer = getName(GL_FRAMEBUFFER_BINDING);
    if (framebuffer != window_) glBindFramebuffer(GL_FRAMEBUFFER, window_);
    action();
    if (framebuffer != window_) glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  }

  // An empty attachment point can be asked nothing but its type.
  static GLint attachment(GLenum point, GLenum name) {
    GLint value = GL_NONE;
    glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, point,
                                          GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &value);
    if (value != GL_NONE)
      glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, point, name, &value);
    return value;
  }

  static PixelSize renderbufferSize(GLint renderbuffer) {
    if (renderbuffer == 0) return windowSize();
    const GLuint bound = getName(GL_RENDERBUFFER_BINDING);
    PixelSize size{0, 0};
    glBindRenderbuffer(GL_RENDERBUFFER, static_cast<GLuint>(renderbuffer));
    glGetRenderbufferParameteriv(GL_RENDERBUFFER, GL_RENDERBUFFER_WIDTH, &size.width);
    glGetRenderbufferParameteriv(GL_RENDERBUFFER, GL_RENDERBUFFER_HEIGHT, &size.height);
    glBindRenderbuffer(GL_RENDERBUFFER, bound);
    return size;
  }

  void putFormat(Target& target) const {
    // A core profile has these sizes only by attachment, and the window's have names of their own.
    const GLenum redSize = 0x8212;
    const GLenum windowPoints[3] = {0x0402, 0x1801, 0x1802};
    const GLenum points[3] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT, GL_STENCIL_ATTACHMENT};
    List bits;
    for (GLenum channel = 0; channel < 6; ++channel) {
      const GLenum point = (target.window ? windowPoints : points)[channel < 4 ? 0 : channel - 3];
      bits.add(profile_.core ? attachment(point, redSize + channel) : getInt(kGlRedBits + channel));
    }
    target.facts.put("samples", getInt(GL_SAMPLES)).put("bits", bits);
  }

  const GlProfile& profile_;
  Textures& textures_;
  GLuint window_ = 0;
  std::vector<Target> targets_;
  std::map<Attachment, int> indices_;
};

}  // namespace detail
}  // namespace batchscope
