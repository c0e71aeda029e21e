// The few numbers that the live graph shows of every frame.
#pragma once

#include <chrono>

#include "engine.h"

#ifndef BATCHSCOPE_METAL
#include "gl_hooks.h"
#endif

namespace batchscope {
namespace detail {

// It is sent as it lies in memory.
struct FrameCounts {
  enum : uint32_t { kNewScene = 1, kHeld = 2, kRecorded = 4 };
  uint32_t frame;
  uint32_t draws;
  uint32_t engineDraws;
  uint32_t vertices;
  uint32_t textureKilobytes;
  uint32_t microseconds;
  uint32_t flags;
};

// What the agent does between end() and begin() counts for no frame.
class FrameMeter {
 public:
  void begin() {
    begun_ = Clock::now();
    scene_ = director().getRunningScene();
#ifndef BATCHSCOPE_METAL
    GlHooks::instance().takeTally();
#endif
  }

  FrameCounts end(uint32_t flags) {
    const Clock::time_point now = Clock::now();
    const bool newScene = director().getRunningScene() != scene_;
    if (newScene || now - texturesWeighed_ > std::chrono::milliseconds(250)) {
      texturesWeighed_ = now;
      textureKilobytes_ = static_cast<uint32_t>(textureBytes() >> 10);
    }
    const auto engineDraws = static_cast<uint32_t>(renderer().getDrawnBatches());
#ifdef BATCHSCOPE_METAL
    const uint32_t draws = engineDraws;
    const auto vertices = static_cast<uint32_t>(renderer().getDrawnVertices());
#else
    const DrawTally tally = GlHooks::instance().takeTally();
    const uint32_t draws = tally.draws;
    const uint32_t vertices = tally.vertices;
#endif
    const auto time = std::chrono::duration_cast<std::chrono::microseconds>(now - begun_);
    if (newScene) flags |= FrameCounts::kNewScene;
    return {director().getTotalFrames(),         draws, engineDraws, vertices, textureKilobytes_,
            static_cast<uint32_t>(time.count()), flags};
  }

 private:
  using Clock = std::chrono::steady_clock;

  static uint64_t textureBytes() {
#ifdef BATCHSCOPE_METAL
    uint64_t bits = 0;
    for (const auto& cached : director().getTextureCache()->*&OpenTextureCache::_textures) {
      const cc::Texture2D& texture = *cached.second;
      bits += uint64_t{texture.getBitsPerPixelForFormat()} * texture.getPixelsWide() *
              texture.getPixelsHigh();
    }
    return bits / 8;
#else
    return GlHooks::instance().textureBytes();
#endif
  }

  Clock::time_point begun_;
  Clock::time_point texturesWeighed_;
  const void* scene_ = nullptr;  // It is only compared, and may be gone.
  uint32_t textureKilobytes_ = 0;
};

}  // namespace detail
}  // namespace batchscope
