// What one Batchscope has asked of the game. It all ends with the connection.
#pragma once

#include <climits>

#include "frame_delta.h"
#include "frame_meter.h"
#include "peer.h"
#include "tweaks.h"

namespace batchscope {
namespace detail {

class Client {
 public:
  explicit Client(std::unique_ptr<Socket> socket) : peer(std::move(socket)) {}

  Peer peer;

  void answer(const Message& request) {
    const MessageKind kind = request.kind;
    if (kind == MessageKind::kCapture && request.payload.size() == sizeof wantsOver_) {
      std::memcpy(&wantsOver_, request.payload.data(), sizeof wantsOver_);
    } else if (kind == MessageKind::kCounts) {
      peer.attach();
      peer.send(kind, counts_);
      counts_.clear();
    } else if (!peer.attached() || !control(request)) {
      peer.send(MessageKind::kRefusal,
                "its agent does not know this request; update it with 'batchscope agent'");
    }
  }

  void count(const FrameCounts& frame) {
    if (peer.attached() && counts_.size() < kMaxCountBytes) appendRaw(counts_, frame);
  }

  // Whether the next frame is to be held. Asking uses up a step.
  bool holdsNextFrame() {
    if (steps_ == 0) return paused_;
    --steps_;
    return false;
  }

  bool wantsFrameOf(int draws) const { return looksNow() || draws > wantsOver_; }

  void sendFrame(int draws, const Map& content) {
    if (!wantsFrameOf(draws)) return;
    std::string changes(1, takeRequests(draws));
    if (peer.attached()) {
      appendRaw(changes, uint32_t{director().getTotalFrames()});
      delta_.append(content, changes);
      peer.send(MessageKind::kChanges, Pieces{pieceOf(std::move(changes))});
    } else {
      peer.send(MessageKind::kFrame, content.pieces());
    }
  }

  void refuseFrame(int draws, const std::string& reason) {
    if (!wantsFrameOf(draws)) return;
    takeRequests(draws);
    peer.send(MessageKind::kRefusal, reason);
  }

 private:
  enum : size_t { kMaxCountBytes = 1 << 20 };

  bool control(const Message& request) {
    switch (request.kind) {
      case MessageKind::kPause:
      case MessageKind::kResume:
        paused_ = request.kind == MessageKind::kPause;
        steps_ = 0;
        return true;
      case MessageKind::kStep:
        ++steps_;
        return true;
      case MessageKind::kLook:
        wantsNext_ = true;
        return true;
      case MessageKind::kTree: {
        TextureNames textures;
        peer.send(request.kind, Map().put("nodes", NodeTree().describe(textures)).pieces());
        return true;
      }
      case MessageKind::kTweaks:
        peer.send(request.kind, applyTweaks(request.payload));
        return true;
      default:
        return false;
    }
  }

  // A look is at the last of the steps that came before it.
  bool looksNow() const { return wantsNext_ && steps_ == 0; }

  // Returns which requests the frame answers: 1 for a look, and 2 for a capture.
  char takeRequests(int draws) {
    const bool over = draws > wantsOver_;
    const auto answered = static_cast<char>((looksNow() ? 1 : 0) | (over ? 2 : 0));
    if (looksNow()) wantsNext_ = false;
    if (over) wantsOver_ = INT_MAX;
    return answered;
  }

  int32_t wantsOver_ = INT_MAX;
  bool wantsNext_ = false;
  bool paused_ = false;
  unsigned steps_ = 0;
  std::string counts_;
  FrameDelta delta_;
};

}  // namespace detail
}  // namespace batchscope
