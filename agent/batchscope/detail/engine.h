// All that differs between the engines, and the way to their protected members.
#pragma once

#include <deque>
#include <functional>

#if defined(__has_include)
#if __has_include("axmol.h")
#define BATCHSCOPE_AXMOL
#endif
#endif

#ifdef BATCHSCOPE_AXMOL
#include "axmol.h"
#else
#include "cocos2d.h"
#endif

// From 4.0 on the engines draw through a back end, which is Metal on Apple's systems.
#if defined(BATCHSCOPE_AXMOL) || COCOS2D_VERSION >= 0x00040000
#define BATCHSCOPE_BACKEND
#include "renderer/backend/Texture.h"
#if defined(CC_USE_METAL) || defined(AX_USE_METAL)
#define BATCHSCOPE_METAL
#endif
#endif

#if defined(BATCHSCOPE_BACKEND) && !defined(BATCHSCOPE_AXMOL) && !defined(BATCHSCOPE_METAL)
#include "renderer/backend/opengl/TextureGL.h"
#endif

#include "system.h"
#include "value.h"

namespace batchscope {
namespace detail {

#ifdef BATCHSCOPE_AXMOL
namespace cc = ::ax;
#else
namespace cc = ::cocos2d;
#endif

// A derived class may make a protected member public. A pointer to that member, such as
// &OpenNode::_children, then works on every object of the base class. None of these is ever made.
struct OpenRenderer : cc::Renderer {
  using Renderer::_renderGroups;
  using Renderer::processRenderCommand;
};

struct OpenDirector : cc::Director {
  using Director::_drawnBatchesLabel;
  using Director::_drawnVerticesLabel;
  using Director::_FPSLabel;
  using Director::_nextScene;
};

struct OpenNode : cc::Node {
  using Node::_children;
  using Node::_modelViewTransform;
};

struct OpenCamera : cc::Camera {
  using Camera::_visitingCamera;
};

struct OpenTextureCache : cc::TextureCache {
  using TextureCache::_textures;
};

inline cc::Director& director() { return *cc::Director::getInstance(); }

inline cc::Renderer& renderer() { return *director().getRenderer(); }

inline std::vector<cc::RenderQueue>& renderQueues() {
  return renderer().*&OpenRenderer::_renderGroups;
}

constexpr int kQueueGroups = cc::RenderQueue::QUEUE_COUNT;

inline std::vector<cc::RenderCommand*>& commandsIn(cc::RenderQueue& queue, int group) {
  return queue.getSubQueue(static_cast<cc::RenderQueue::QUEUE_GROUP>(group));
}

// Axmol returns views where Cocos2d-x returns strings.
template <class Text>
std::string toString(const Text& text) {
  return std::string(text.data(), text.size());
}

inline List toList(const cc::Mat4& matrix) { return listOf(matrix.m, 16); }

inline std::string engineVersion() {
#ifdef BATCHSCOPE_AXMOL
  return "axmol-" AX_VERSION_STR;
#else
  return cc::cocos2dVersion();
#endif
}

inline void logLine(const std::string& line) {
#ifdef BATCHSCOPE_AXMOL
  ax::print("Batchscope: %s", line.c_str());
#else
  cocos2d::log("Batchscope: %s", line.c_str());
#endif
}

inline bool showsStatistics() {
#ifdef BATCHSCOPE_AXMOL
  return director().isStatsDisplay();
#else
  return director().isDisplayStats();
#endif
}

struct PixelSize {
  int width;
  int height;

  size_t bytes() const { return size_t{4} * static_cast<size_t>(width) * height; }
};

inline PixelSize windowSize() {
#ifdef BATCHSCOPE_AXMOL
  auto* view = director().getGLView();
#else
  auto* view = director().getOpenGLView();
#endif
  const float scale = view->getFrameZoomFactor() * static_cast<float>(view->getRetinaFactor());
  return {static_cast<int>(view->getFrameSize().width * scale),
          static_cast<int>(view->getFrameSize().height * scale)};
}

// A texture's GL name, or on Metal the address of its back end.
using TextureHandle = uintptr_t;

#ifdef BATCHSCOPE_BACKEND
inline TextureHandle handleOf(cc::backend::TextureBackend* texture) {
#if defined(BATCHSCOPE_METAL)
  return reinterpret_cast<uintptr_t>(texture);
#elif defined(BATCHSCOPE_AXMOL)
  return texture ? texture->getHandler() : 0;
#else
  return texture ? static_cast<cc::backend::Texture2DGL*>(texture)->getHandler() : 0;
#endif
}

inline TextureHandle handleOf(cc::Texture2D& texture) {
  return handleOf(texture.getBackendTexture());
}
#else
inline TextureHandle handleOf(cc::Texture2D& texture) { return texture.getName(); }
#endif

// Makes commands that call a function. They must outlive the queues that hold them.
class Callbacks {
 public:
  cc::RenderCommand* make(float globalZ, std::function<void()> function) {
#ifdef BATCHSCOPE_AXMOL
    // Axmol takes every callback that it has run into its pool, so they must come from there.
    auto* command = renderer().nextCallbackCommand();
#else
    commands_.emplace_back();
    auto* command = &commands_.back();
#endif
    command->init(globalZ);
    command->func = std::move(function);
    return command;
  }

 private:
#if !defined(BATCHSCOPE_BACKEND)
  std::deque<cc::CustomCommand> commands_;
#elif !defined(BATCHSCOPE_AXMOL)
  std::deque<cc::CallbackCommand> commands_;
#endif
};

}  // namespace detail
}  // namespace batchscope
