// Finds the node that issued each command, which the engine does not note. The sure ways go first.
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
    std::map<const char*, int> starts;
    for (const TreeNode& entry : tree_.nodes()) {
      void* object = dynamic_cast<void*>(entry.node);
      starts[static_cast<const char*>(object)] = tree_.indexOf(entry.node);
    }
    for (Command& command : commands_) {
      const auto* address = static_cast<const char*>(command.address);
      auto below = starts.upper_bound(address);
      if (below == starts.begin()) continue;
      --below;
      const auto offset = static_cast<size_t>(address - below->first);
      if (offset < allocatedSize(below->first)) own(command, below->second, "address");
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

  void inferByMv() {
    for (Command& command : commands_) {
      if (command.node >= 0 || !command.hasMv) continue;
      // A child that has no transform of its own has its parent's MV, and is the likelier owner.
      for (int node = static_cast<int>(tree_.nodes().size()) - 1; node >= 0; --node) {
        const TreeNode& entry = tree_.nodes()[node];
        if (entry.shown && mayOwnUnseen(*entry.node) && same(entry.mv(), command.mv)) {
          own(command, node, "mv");
          break;
        }
      }
    }
  }

  void inferByNeighbours() {
    // A group belongs to the node above all its members. Going backwards does inner groups first.
    std::map<int, int> aboveMembers;
    for (int index = static_cast<int>(commands_.size()) - 1; index >= 0; --index) {
      Command& command = commands_[index];
      const auto above = aboveMembers.find(index);
      if (command.node < 0 && above != aboveMembers.end()) own(command, above->second, "neighbour");
      if (command.node < 0 || command.group < 0) continue;
      const int node = tree_.nodes()[command.node].parent;
      const auto known = aboveMembers.emplace(command.group, node);
      known.first->second = tree_.commonAncestor(known.first->second, node);
    }
    for (size_t index = 0; index < commands_.size(); ++index) {
      Command& command = commands_[index];
      if (command.node >= 0) continue;
      own(command, command.group >= 0 ? commands_[command.group].node : nodeAround(index),
          "neighbour");
    }
  }

 private:
  static void own(Command& command, int node, const char* how) {
    command.node = node;
    command.ownerBy = how;
  }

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
        for (const auto* issued : commandsIn(queue, group)) {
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
    own(**match, node, "draw");
    unowned.erase(match);
  }

  // The node above the owners of the commands on either side, in the same pass.
  int nodeAround(size_t index) const {
    const int pass = commands_[index].pass;
    if (index == 0 || commands_[index - 1].pass != pass) return -1;
    size_t next = index + 1;
    while (next < commands_.size() && commands_[next].node < 0) ++next;
    if (next == commands_.size() || commands_[next].pass != pass) return -1;
    return tree_.commonAncestor(commands_[index - 1].node, commands_[next].node);
  }

  const NodeTree& tree_;
  const std::vector<Pass>& passes_;
  std::vector<Command>& commands_;
};

}  // namespace detail
}  // namespace batchscope
