// Metal's calls cannot be observed. The draws follow from the engine's own material IDs instead,
// and the screenshot comes from the engine.
#pragma once

#include <memory>
#include <mutex>

#include "command_trace.h"
#include "texture_names.h"

namespace batchscope {
namespace detail {

inline void installHooks() {}

// gl_recorder.h has a class of the same name and shape.
class Recorder {
 public:
  explicit Recorder(CommandTrace& trace) : trace_(trace) {}

  void beforeLastPass() {
#ifndef BATCHSCOPE_AXMOL
    const std::shared_ptr<Screenshot> screenshot = screenshot_;
    screenCommand_.init(FLT_MAX);
    screenCommand_.func = [screenshot](const unsigned char* pixels, size_t width, size_t height) {
      screenshot->set(pixels, {static_cast<int>(width), static_cast<int>(height)});
    };
    trace_.addUnlisted(screenCommand_);
#endif
  }

  void end() {
    const std::vector<Command>& commands = trace_.commands;
    for (size_t next = 0; next < commands.size();) {
      if (commands[next].drawsNothing()) {
        ++next;
      } else {
        next = addDraw(next);
      }
    }
  }

  int drawCount() const { return calls_.size(); }

  int indexOfTexture(TextureHandle texture) const {
    const auto found = textures_.find(texture);
    return found == textures_.end() ? -1 : found->second;
  }

  void describe(const TextureNames& names, Map& content) {
    content.put("api", "metal")
        .put("calls", calls_)
        .put("targets", List())
        .put("programs", List())
        .put("textures", describeTextures(names))
        .put("notes", List());
#ifdef BATCHSCOPE_AXMOL
    const std::shared_ptr<Screenshot> screenshot = screenshot_;
    renderer().readPixels(
        renderer().getDefaultRenderTarget(),
        [screenshot](const cc::backend::PixelBufferDescriptor& picture) {
          screenshot->set(picture._data.getBytes(), {picture._width, picture._height});
        });
#endif
  }

  // Returns false while the screenshot may still come.
  bool takeScreenshot(Map& content) {
    const int patience = 60;
    const std::lock_guard<std::mutex> lock(screenshot_->mutex);
    if (!screenshot_->arrived) return ++framesWaited_ > patience;
    if (screenshot_->pixels.size() == windowSize().bytes()) {
      content.put("screenshot", Bytes{screenshot_->pixels});
    }
    return true;
  }

  static void withoutDrawing(const std::function<void()>& action) { action(); }

 private:
  // Metal fills it on another thread, perhaps after the recorder is gone.
  struct Screenshot {
    std::mutex mutex;
    std::string pixels;
    bool arrived = false;

    void set(const unsigned char* topRowFirst, PixelSize size) {
      const std::lock_guard<std::mutex> lock(mutex);
      arrived = true;
      const size_t row = PixelSize{size.width, 1}.bytes();
      for (int y = size.height - 1; topRowFirst && y >= 0; --y) {
        pixels.append(reinterpret_cast<const char*>(topRowFirst) + row * y, row);
      }
    }
  };

  // Returns the index of the first command after the draw.
  size_t addDraw(size_t next) {
    const std::vector<Command>& commands = trace_.commands;
    const int pass = commands[next].pass;
    List members;
    int count = 0;
    do {
      members.add(CommandTrace::member(next, count, commands[next].indexCount));
      count += commands[next].indexCount;
      ++next;
    } while (next < commands.size() && commands[next].pass == pass &&
             commands[next - 1].mergesWith(commands[next]));
    calls_.add(Map()
                   .put("kind", "draw")
                   .put("pass", pass)
                   .put("before", next)
                   .put("count", count)
                   .put("members", members));
    return next;
  }

  List describeTextures(const TextureNames& names) {
    List list;
    for (const Command& command : trace_.commands) {
      if (!command.batched || textures_.count(command.texture) != 0) continue;
      Map out;
      const cc::Texture2D* texture = names.describe(command.texture, out);
      if (!texture) continue;
      textures_[command.texture] = list.size();
      list.add(out.put("name", list.size() + 1)
                   .put("width", texture->getPixelsWide())
                   .put("height", texture->getPixelsHigh())
                   .put("format", 0)
                   .put("bitsPerPixel", texture->getBitsPerPixelForFormat())
                   .put("cube", false)
                   .put("levels", List()));
    }
    return list;
  }

  CommandTrace& trace_;
  List calls_;
  std::map<TextureHandle, int> textures_;
  std::shared_ptr<Screenshot> screenshot_ = std::make_shared<Screenshot>();
  int framesWaited_ = 0;
#ifndef BATCHSCOPE_AXMOL
  cc::CaptureScreenCallbackCommand screenCommand_;
#endif
};

}  // namespace detail
}  // namespace batchscope
