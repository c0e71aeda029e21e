// Rebuilds the order in which commands were submitted. The engine keeps it within each queue group
// until it sorts them. Between the groups, the order of their owners in the visit stands in for it.
#pragma once

#include <array>

#include "command.h"
#include "node_tree.h"

namespace batchscope {
namespace detail {

class SubmissionOrder {
 public:
  SubmissionOrder(const NodeTree& tree, const std::vector<Command>& commands)
      : tree_(tree), commands_(commands), order_(commands.size()) {
    for (size_t index = 0; index < commands.size(); ++index) {
      const Command& command = commands[index];
      queues_[{command.pass, command.group}][command.queueGroup].push_back(static_cast<int>(index));
    }
    for (int pass = 0; queues_.count({pass, -1}) != 0; ++pass) {
      next_ = 0;
      number(queues_[{pass, -1}]);
    }
  }

  int of(size_t command) const { return order_[command]; }

 private:
  using Queue = std::array<std::deque<int>, kQueueGroups>;

  void number(Queue& queue) {
    for (std::deque<int>& group : queue) {
      std::stable_sort(group.begin(), group.end(), [this](int first, int second) {
        return commands_[first].submitted < commands_[second].submitted;
      });
    }
    while (std::deque<int>* group = earliestOf(queue)) {
      const int index = group->front();
      group->pop_front();
      order_[index] = next_++;
      if (commands_[index].isGroup()) number(queues_[{commands_[index].pass, index}]);
    }
  }

  std::deque<int>* earliestOf(Queue& queue) const {
    std::deque<int>* earliest = nullptr;
    for (std::deque<int>& group : queue) {
      if (group.empty()) continue;
      if (!earliest || drawOrderOf(group.front()) < drawOrderOf(earliest->front())) {
        earliest = &group;
      }
    }
    return earliest;
  }

  int drawOrderOf(int command) const {
    const int node = commands_[command].node;
    return node < 0 ? -1 : tree_.nodes()[node].drawOrder;
  }

  const NodeTree& tree_;
  const std::vector<Command>& commands_;
  std::map<std::pair<int, int>, Queue> queues_;  // By pass and enclosing group.
  std::vector<int> order_;
  int next_ = 0;
};

}  // namespace detail
}  // namespace batchscope
