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
    inWindow([this] {
      targets_.push_back({describeBound(true, windowSize()), windowSize(), true});
    });
  }

  // Returns the index of the bound framebuffer, without counting that as a use.
  int bound() {
    const GLuint framebuffer = getName(GL_FRAMEBUFFER_BINDING);
    if (framebuffer == window_) return 0;
    // From 4.0 on one framebuffer serves many textures, so the attachment is what counts.
    const Attachment color{attachment(GL_COLOR_ATTACHMENT0, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE),
                           attachment(GL_COLOR_ATTACHMENT0, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME)};
    const int texture =
        color.first == GL_TEXTURE ? textures_.useAsTarget(static_cast<GLuint>(color.second)) : -1;
    const auto added = indices_.emplace(texture < 0 ? color : Attachment(GL_TEXTURE, texture),
                                        static_cast<int>(targets_.size()));
    if (added.second) {
      const PixelSize size =
          texture < 0 ? renderbufferSize(color.second) : textures_.sizeOf(texture);
      targets_.push_back(
          {describeBound(false, size).putIndex("texture", texture), size, texture < 0});
    }
    return added.first->second;
  }

  // What earlier frames left matters unless the first call covers it all.
  int use(bool coversAll) {
    const int index = bound();
    Target& target = targets_[index];
    if (target.unread && !coversAll)
      target.facts.put("pixels", Bytes{readFramebuffer(target.size)});
    target.unread = false;
    return index;
  }

  std::string readWindow() const {
    std::string pixels;
    inWindow([&] { pixels = readFramebuffer(targets_[0].size); });
    return pixels;
  }

  List describe() const {
    List list;
    for (const Target& target : targets_) list.add(target.facts);
    return list;
  }

 private:
  using Attachment = std::pair<GLint, GLint>;

  struct Target {
    Map facts;
    PixelSize size;
    bool unread;
  };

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

  Map describeBound(bool window, PixelSize size) const {
    // A core profile has these sizes only by attachment, and the window's have names of their own.
    const GLenum redSize = 0x8212;
    const GLenum windowPoints[3] = {0x0402, 0x1801, 0x1802};
    const GLenum points[3] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT, GL_STENCIL_ATTACHMENT};
    List bits;
    for (GLenum channel = 0; channel < 6; ++channel) {
      const GLenum point = (window ? windowPoints : points)[channel < 4 ? 0 : channel - 3];
      bits.add(profile_.core ? attachment(point, redSize + channel) : getInt(kGlRedBits + channel));
    }
    return Map()
        .put("window", window)
        .put("width", size.width)
        .put("height", size.height)
        .put("samples", getInt(GL_SAMPLES))
        .put("bits", bits);
  }

  const GlProfile& profile_;
  Textures& textures_;
  GLuint window_ = 0;
  std::vector<Target> targets_;
  std::map<Attachment, int> indices_;
};

}  // namespace detail
}  // namespace batchscope
