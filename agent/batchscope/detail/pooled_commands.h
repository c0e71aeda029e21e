// Axmol's clips and render textures take their commands from a pool, so an address names no node.
// The object that a callback is bound to does.
#pragma once

#include "engine.h"

#ifdef BATCHSCOPE_AXMOL
#include "base/StencilStateManager.h"
#include "ui/UILayout.h"
#endif

namespace batchscope {
namespace detail {

#ifdef BATCHSCOPE_AXMOL

struct OpenClippingNode : cc::ClippingNode {
  using ClippingNode::_stencilStateManager;
};

struct OpenLayout : cc::ui::Layout {
  using Layout::_stencilStateManager;
};

// Adds all words of a callback that is a method of Owner. The object is one of them, but which one
// depends on the standard library.
template <class Owner>
void addWordsOf(const std::function<void()>& callback, std::vector<const void*>& words) {
  using Method = decltype(std::bind(std::declval<void (Owner::*)()>(), std::declval<Owner*>()));
  if (const Method* method = callback.target<Method>()) {
    words.resize(sizeof(Method) / sizeof(void*));
    std::memcpy(words.data(), method, words.size() * sizeof(void*));
  }
}

inline std::vector<const void*> boundWordsOf(const cc::RenderCommand& command) {
  std::vector<const void*> words;
  if (command.getType() != cc::RenderCommand::Type::CALLBACK_COMMAND) return words;
  const auto& callback = static_cast<const cc::CallbackCommand&>(command).func;
  addWordsOf<cc::StencilStateManager>(callback, words);
  addWordsOf<cc::ClippingRectangleNode>(callback, words);
  addWordsOf<cc::RenderTexture>(callback, words);
  addWordsOf<cc::ui::Layout>(callback, words);
  return words;
}

#endif

// The object that holds commands for a node, if there is one.
inline const void* helperOf(cc::Node* node) {
#ifdef BATCHSCOPE_AXMOL
  if (auto* clip = dynamic_cast<cc::ClippingNode*>(node)) {
    return clip->*&OpenClippingNode::_stencilStateManager;
  }
  if (auto* layout = dynamic_cast<cc::ui::Layout*>(node))
    return layout->*&OpenLayout::_stencilStateManager;
#endif
#ifdef BATCHSCOPE_BACKEND
  if (auto* grid = dynamic_cast<cc::NodeGrid*>(node)) return grid->getGrid();
#endif
  static_cast<void>(node);
  return nullptr;
}

}  // namespace detail
}  // namespace batchscope
