// Finds the node that issued each command, which the engine does not note. Batchscope infers the
// rest.
#pragma once

#ifdef __APPLE__
#include <malloc/malloc.h>
#else
#include <malloc.h>
#endif

#include "command_trace.h"
#include "node_tree.h"

namespace batchscope {
namespace detail {

// Define BATCHSCOPE_CUSTOM_ALLOCATOR if the game's nodes do not come from malloc.
inline size_t allocatedSize(const void* object) {
#if defined(BATCHSCOPE_CUSTOM_ALLOCATOR) || (defined(CC_ENABLE_ALLOCATOR) && CC_ENABLE_ALLOCATOR)
  static_cast<void>(object);
  return 0;
#elif defined(_WIN32)
  return _msize(const_cast<void*>(object));
#elif defined(__APPLE__)
  return malloc_size(object);
#else
  return malloc_usable_size(const_cast<void*>(object));
#endif
}

class Owners {
 public:
  Owners(const NodeTree& tree, CommandTrace& trace)
      : tree_(tree), passes_(trace.passes), commands_(trace.commands) {}

  // Most nodes hold their commands as members.
  void findByAddress() {
    std::map<const void*, int> holders;
    int index = 0;
    for (const TreeNode& entry : tree_.nodes()) {
      holders[dynamic_cast<void*>(entry.node)] = index;
      if (const void* helper = helperOf(entry.node)) holders[helper] = index;
      ++index;
    }
    for (Command& command : commands_) {
      for (const void* word : command.boundWords) {
        if (holders.count(word) != 0) command.node = holders[word];
      }
      auto below = holders.upper_bound(command.address);
      if (command.node >= 0 || below == holders.begin()) continue;
      --below;
      const auto offset =
          reinterpret_cast<uintptr_t>(command.address) - reinterpret_cast<uintptr_t>(below->first);
      if (offset < allocatedSize(below->first)) command.node = below->second;
    }
  }

  // Lets the nodes draw again into empty queues, and sees which commands they issue.
  void findByAsking() {
    const std::vector<cc::RenderQueue> queued = renderQueues();
    auto* const visiting = OpenCamera::_visitingCamera;
    for (size_t pass = 0; pass < passes_.size(); ++pass) askAbout(static_cast<int>(pass));
    OpenCamera::_visitingCamera = visiting;
    // A node may have added a queue, which must stay.
    emptyQueues();
    std::copy(queued.begin(), queued.end(), renderQueues().begin());
  }

 private:
  // The engine's DLL does not export RenderQueue::clear.
  static void emptyQueues() {
    for (cc::RenderQueue& queue : renderQueues()) {
      for (int group = 0; group < kQueueGroups; ++group) commandsIn(queue, group).clear();
    }
  }

  static bool same(const cc::Mat4& first, const cc::Mat4& second) {
    return std::equal(first.m, first.m + 16, second.m);
  }

  // These hold all their commands, or draw other nodes, so their address has said all there is.
  static bool mayOwnUnseen(cc::Node& node) {
    const bool heldSprite = typeid(node) == typeid(cc::Sprite) && allocatedSize(&node) > 0;
    return typeid(node) != typeid(cc::Node) && !heldSprite && !dynamic_cast<cc::Scene*>(&node) &&
           !dynamic_cast<cc::RenderTexture*>(&node);
  }

  void askAbout(int pass) {
    std::vector<Command*> unowned;
    for (Command& command : commands_) {
      if (command.pass == pass && command.node < 0 && !command.drawsNothing()) {
        unowned.push_back(&command);
      }
    }
    const int camera = tree_.indexOf(passes_[pass].camera);
    if (camera < 0) return;
    OpenCamera::_visitingCamera = static_cast<cc::Camera*>(tree_.nodes()[camera].node);
    for (const TreeNode& entry : tree_.nodes()) {
      if (unowned.empty()) return;
      const bool seen = (entry.node->getCameraMask() & passes_[pass].cameraFlag) != 0;
      if (entry.shown && seen && mayOwnUnseen(*entry.node)) ask(entry, unowned);
    }
  }

  void ask(const TreeNode& entry, std::vector<Command*>& unowned) {
    emptyQueues();
    entry.node->draw(&renderer(), entry.mv(), 0);
    for (cc::RenderQueue& queue : renderQueues()) {
      for (int group = 0; group < kQueueGroups; ++group) {
        for (auto* issued : commandsIn(queue, group)) {
          claim(readCommand(*issued), tree_.indexOf(entry.node), unowned);
        }
      }
    }
  }

  // Triangles may come from a pool, as Spine's do, so they are known by what they hold.
  static void claim(const Command& issued, int node, std::vector<Command*>& unowned) {
    const auto match = std::find_if(unowned.begin(), unowned.end(), [&issued](const Command* seen) {
      if (!issued.batched) return seen->address == issued.address;
      return seen->batched && seen->texture == issued.texture &&
             seen->indexCount == issued.indexCount && same(seen->mv, issued.mv);
    });
    if (match == unowned.end()) return;
    (*match)->node = node;
    unowned.erase(match);
  }

  const NodeTree& tree_;
  const std::vector<Pass>& passes_;
  std::vector<Command>& commands_;
};

}  // namespace detail
}  // namespace batchscope
