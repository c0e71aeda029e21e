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

  // Axmol takes groups and callbacks from pools, so only their neighbours tell whose they are.
  void inferByNeighbours() {
    inferGroups();
    std::map<const void*, int> seenBefore;
    for (size_t index = 0; index < commands_.size(); ++index) {
      Command& command = commands_[index];
      // A clip runs for every camera, even one that sees none of its content.
      const auto earlier = seenBefore.find(command.address);
      if (command.node < 0 && command.group >= 0 && earlier != seenBefore.end()) {
        own(command, earlier->second, "neighbour");
        Command& group = commands_[command.group];
        if (group.node != command.node) own(group, command.node, "neighbour");
      }
      if (command.node < 0) own(command, nodeAround(index), "neighbour");
      if (!command.drawsNothing() && command.node >= 0) seenBefore[command.address] = command.node;
    }
  }

 private:
  static void own(Command& command, int node, const char* how) {
    command.node = node;
    command.ownerBy = how;
  }

  // A group belongs to the node above all its members. Going backwards does inner groups first.
  void inferGroups() {
    std::map<int, int> aboveMembers;
    for (int index = static_cast<int>(commands_.size()) - 1; index >= 0; --index) {
      Command& command = commands_[index];
      const auto above = aboveMembers.find(index);
      const bool inferred = command.node < 0 && above != aboveMembers.end();
      if (inferred) own(command, above->second, "neighbour");
      if (command.node < 0 || command.group < 0) continue;
      // One node may open several groups inside each other.
      const int node = inferred ? command.node : tree_.nodes()[command.node].parent;
      int& known = aboveMembers.emplace(command.group, node).first->second;
      known = tree_.commonAncestor(known, node);
    }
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

  // A scissor that begins or ends here, else the group's owner, else the node above both sides.
  int nodeAround(size_t index) const {
    const Command& command = commands_[index];
    size_t next = index + 1;
    while (next < commands_.size() && commands_[next].node < 0) ++next;
    const auto ownerAt = [&](size_t other) {
      const bool beside = other < commands_.size() && commands_[other].pass == command.pass &&
                          (commands_[other].group == command.group || command.group < 0);
      return beside ? commands_[other].node : -1;
    };
    const int before = ownerAt(index - 1);
    const int after = ownerAt(next);
    const int above = tree_.commonAncestor(before, after);
    for (const int side : {before, after}) {
      if (above < 0 || side == above || !command.drawsNothing()) continue;
      for (int node = tree_.nodes()[side].parent; node != above;
           node = tree_.nodes()[node].parent) {
        if (dynamic_cast<cc::ClippingRectangleNode*>(tree_.nodes()[node].node)) return node;
      }
    }
    return command.group >= 0 ? commands_[command.group].node : above;
  }

  const NodeTree& tree_;
  const std::vector<Pass>& passes_;
  std::vector<Command>& commands_;
};

}  // namespace detail
}  // namespace batchscope
