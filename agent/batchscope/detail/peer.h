// One connection. A message is a u32 length, a u8 kind, and a payload of that length.
#pragma once

#include <chrono>
#include <deque>

#include "socket.h"
#include "value.h"

namespace batchscope {
namespace detail {

// The agent's README gives their payloads.
enum class MessageKind : uint8_t {
  kHello = 1,
  kWelcome,
  kRefusal,
  kCapture,
  kFrame,
  kCounts,
  kPause,
  kResume,
  kStep,
  kLook,
  kChanges,
  kTree,
  kTweaks,
};

struct Message {
  MessageKind kind;
  std::string payload;
};

class Peer {
 public:
  explicit Peer(std::unique_ptr<Socket> socket) : socket_(std::move(socket)) {}

  bool trusted() const { return trusted_; }
  void trust() { trusted_ = true; }

  // An attached peer may hold the game, so it has to keep asking to show that it is still there.
  bool attached() const { return attached_; }
  void attach() { attached_ = true; }

  // Takes at most one message, and none before the last answer has gone. So a peer can cost the
  // game neither time nor memory by asking faster than it reads.
  bool receive(Message& message) {
    if (closed_ || !outbox_.empty() || !fillInboxTo(kHeaderBytes)) return false;
    uint32_t length = 0;
    std::memcpy(&length, inbox_.data(), sizeof length);
    if (length > (attached_ ? kMaxTweakBytes : kMaxPayloadBytes)) {
      closed_ = true;
      return false;
    }
    if (!fillInboxTo(kHeaderBytes + length)) return false;
    message = {static_cast<MessageKind>(inbox_[sizeof length]), inbox_.substr(kHeaderBytes)};
    inbox_.clear();
    lastProgress_ = Clock::now();
    return true;
  }

  void send(MessageKind kind, const Pieces& payload) {
    uint32_t length = 0;
    for (const Piece& piece : payload) length += static_cast<uint32_t>(piece->size());
    std::string header;
    appendRaw(header, length);
    appendRaw(header, kind);
    outbox_.push_back(pieceOf(header));
    outbox_.insert(outbox_.end(), payload.begin(), payload.end());
    lastProgress_ = Clock::now();
  }

  void send(MessageKind kind, const std::string& payload) { send(kind, Pieces{pieceOf(payload)}); }

  // The reason is short, and is the first thing sent, so the socket's buffer takes it whole.
  void turnAway(const std::string& reason) {
    send(MessageKind::kRefusal, reason);
    flush();
    closed_ = true;
  }

  void flush() {
    for (; !outbox_.empty(); outbox_.pop_front(), sent_ = 0) {
      for (const std::string& piece = *outbox_.front(); sent_ < piece.size();) {
        const int count = socket_->sendSome(&piece[sent_], piece.size() - sent_);
        if (count == Socket::kClosed) closed_ = true;
        if (count <= 0) return;
        sent_ += static_cast<size_t>(count);
        lastProgress_ = Clock::now();
      }
    }
  }

  // A peer is gone once it has closed, or has kept the agent waiting.
  bool gone() const {
    const bool awaited = !trusted_ || attached_ || !outbox_.empty();
    const std::chrono::seconds patience(attached_ ? 10 : 30);
    return closed_ || (awaited && Clock::now() - lastProgress_ > patience);
  }

 private:
  using Clock = std::chrono::steady_clock;
  enum : size_t { kHeaderBytes = 5, kMaxPayloadBytes = 4096, kMaxTweakBytes = 4 << 20 };

  bool fillInboxTo(size_t size) {
    const size_t had = inbox_.size();
    if (had >= size) return true;
    inbox_.resize(size);
    const int count = socket_->receiveSome(&inbox_[had], static_cast<int>(size - had));
    if (count == Socket::kClosed) closed_ = true;
    inbox_.resize(had + static_cast<size_t>(std::max(count, 0)));
    return inbox_.size() == size;
  }

  std::unique_ptr<Socket> socket_;
  std::string inbox_;
  std::deque<Piece> outbox_;
  size_t sent_ = 0;
  Clock::time_point lastProgress_ = Clock::now();
  bool trusted_ = false;
  bool attached_ = false;
  bool closed_ = false;
};

}  // namespace detail
}  // namespace batchscope
