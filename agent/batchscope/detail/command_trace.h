// Follows the renderer through its queues, so that each GL call can be given to its commands.
//
// A sentinel command runs first in each pass, when the queues are complete and sorted. It lists
// them, and swaps each command that is not batched for a proxy that says when it runs. Such a
// command ends the batch before it anyway, so the batches stay as they were. Any draw outside a
// proxy is then a batch, and its members are the next commands whose indices add up to it.
#pragma once

#include <cfloat>
#include <climits>
#include <map>
#include <unordered_map>

#include "command.h"

namespace batchscope {
namespace detail {

struct Pass {
  const cc::Camera* camera;
  int cameraFlag;
  cc::Mat4 projection;
};

class CommandTrace {
 public:
  std::vector<Pass> passes;
  std::vector<Command> commands;

  // Called when a command that is not batched has run.
  std::function<void(Command&)> afterCommand;

  // Makes sure that the next pass begins with the sentinel. The later this is called, the more of
  // the order of submission is known.
  void expectPass() {
    submitted_.clear();
    for (cc::RenderQueue& queue : renderQueues()) {
      for (int group = 0; group < kQueueGroups; ++group) {
        int position = 0;
        for (const auto* command : commandsIn(queue, group)) submitted_[command] = position++;
      }
    }
    if (sentinel_ && submitted_.count(sentinel_) != 0) return;
    sentinel_ = callbacks_.make(-FLT_MAX, [this] { beginPass(); });
    renderer().addCommand(sentinel_, 0);
  }

  // Queues a command of the agent's own, which is no part of the frame.
  void addUnlisted(cc::RenderCommand& command) {
    unlisted_ = &command;
    renderer().addCommand(&command, 0);
  }

  // Says of a GL call which pass and which commands made it. Only an indexed draw can be a batch.
  // Returns the last of them, or null.
  const Command* place(Map& call, int count, bool indexed) {
    List members;
    if (running_ >= 0) {
      members.add(member(running_, 0, count));
    } else if (indexed) {
      members = takeBatch(count);
    }
    call.put("before", begun_).put("members", members);
    if (members.size() == 0) return nullptr;
    call.put("pass", commands[begun_ - 1].pass);
    return &commands[begun_ - 1];
  }

  static Map member(size_t command, int first, int count) {
    return Map().put("command", command).put("first", first).put("count", count);
  }

 private:
  // A queue runs twice if its group was added twice, so one proxy may stand for several entries.
  struct Proxy {
    cc::RenderCommand* original;
    std::deque<int> entries;
  };

  void beginPass() {
    const cc::Camera* camera = cc::Camera::getVisitingCamera();
    passes.push_back({camera, camera ? static_cast<int>(camera->getCameraFlag()) : 0,
                      director().getMatrix(cc::MATRIX_STACK_TYPE::MATRIX_STACK_PROJECTION)});
    begun_ = commands.size();
    proxies_.clear();
    listQueue(0, -1);
    sentinel_ = nullptr;
    if (begun_ == commands.size()) passes.pop_back();
  }

  // The renderer is iterating over these vectors, so their elements may change but not their size.
  void listQueue(int queueId, int enclosingGroup) {
    for (int group = 0; group < kQueueGroups; ++group) {
      for (cc::RenderCommand*& slot : commandsIn(renderQueues()[queueId], group)) {
        if (slot != sentinel_ && slot != unlisted_) list(slot, enclosingGroup, group);
      }
    }
  }

  void list(cc::RenderCommand*& slot, int enclosingGroup, int queueGroup) {
    const auto proxy = proxies_.find(&slot);
    cc::RenderCommand* original = proxy == proxies_.end() ? slot : proxy->second.original;
    const auto submitted = submitted_.find(original);
    const int index = static_cast<int>(commands.size());
    commands.push_back(readCommand(*original));
    Command& command = commands.back();
    command.pass = static_cast<int>(passes.size()) - 1;
    command.group = enclosingGroup;
    command.queueGroup = queueGroup;
    command.facts.put("order", submitted == submitted_.end() ? INT_MAX : submitted->second);
    if (command.isGroup()) {
      listQueue(static_cast<const cc::GroupCommand*>(original)->getRenderQueueID(), index);
    } else if (!command.batched) {
      proxyIn(slot).entries.push_back(index);
    }
  }

  Proxy& proxyIn(cc::RenderCommand*& slot) {
    Proxy& proxy = proxies_[&slot];
    if (!proxy.original) {
      proxy.original = slot;
      slot = callbacks_.make(slot->getGlobalOrder(), [this, &proxy] { run(proxy); });
    }
    return proxy;
  }

  void run(Proxy& proxy) {
    if (!proxy.entries.empty()) {
      running_ = proxy.entries.front();
      proxy.entries.pop_front();
      begun_ = static_cast<size_t>(running_) + 1;
    }
    (renderer().*&OpenRenderer::processRenderCommand)(proxy.original);
    if (running_ >= 0 && afterCommand) afterCommand(commands[running_]);
    running_ = -1;
  }

  // Returns no members if the next commands do not add up to the draw, which is then not theirs.
  List takeBatch(int count) {
    size_t next = begun_;
    while (next < commands.size() && precedesBatch(next, count)) ++next;
    List members;
    int taken = 0;
    for (; next < commands.size() && commands[next].batched; ++next) {
      const Command& command = commands[next];
      const bool full = members.size() > 0 && taken >= count;
      if (full && (command.indexCount > 0 || !commands[next - 1].mergesWith(command))) break;
      members.add(member(next, taken, command.indexCount));
      taken += command.indexCount;
    }
    if (members.size() == 0 || taken != count) return {};
    begun_ = next;
    return members;
  }

  // A group makes no draw, and in older engines neither does a batch with no indices.
  bool precedesBatch(size_t index, int count) const {
    const Command& command = commands[index];
    if (command.isGroup()) return true;
    const bool joinsNext = index + 1 < commands.size() && command.mergesWith(commands[index + 1]);
    return command.batched && command.indexCount == 0 && count > 0 && !joinsNext;
  }

  Callbacks callbacks_;
  cc::RenderCommand* sentinel_ = nullptr;
  const cc::RenderCommand* unlisted_ = nullptr;
  std::unordered_map<const cc::RenderCommand*, int> submitted_;
  std::map<cc::RenderCommand**, Proxy> proxies_;
  size_t begun_ = 0;
  int running_ = -1;
};

}  // namespace detail
}  // namespace batchscope
