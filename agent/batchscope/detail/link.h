// The link to Batchscope. It has no thread: the game polls it once in a frame.
#pragma once

#include <list>

#include "client.h"

namespace batchscope {
namespace detail {

class Link {
 public:
  using Log = void (*)(const std::string&);

  explicit Link(Log log) : log_(log) {}

  void open(const std::string& engine) {
    if (server_) return;
    token_ = newToken();
    if (!token_.empty()) server_ = Socket::listenLocally(token_);
    if (!server_) {
      log_("cannot listen, so only batchscope::capture() will work");
    } else if (announce(engine)) {
      log_("ready. To see its frames: batchscope attach");
    } else {
      logHowToConnect();
    }
  }

  void poll() {
    if (!server_) return;
    admit(server_->acceptPeer());
    for (Client& client : clients_) serve(client);
    clients_.remove_if([](const Client& client) { return client.peer.gone(); });
  }

  bool isWatched() const {
    return std::any_of(clients_.begin(), clients_.end(),
                       [](const Client& client) { return client.peer.attached(); });
  }

  void count(const FrameCounts& frame) {
    for (Client& client : clients_) client.count(frame);
  }

  bool holdsNextFrame() {
    bool holds = false;
    for (Client& client : clients_) holds |= client.holdsNextFrame();
    return holds;
  }

  bool wantsFrameOf(int draws) const {
    return std::any_of(clients_.begin(), clients_.end(),
                       [draws](const Client& client) { return client.wantsFrameOf(draws); });
  }

  void sendFrame(int draws, const Map& content) {
    for (Client& client : clients_) client.sendFrame(draws, content);
  }

  void refuseFrame(int draws, const std::string& reason) {
    for (Client& client : clients_) client.refuseFrame(draws, reason);
  }

 private:
  enum : uint32_t { kProtocolVersion = 1, kMaxClients = 8, kMaxRequestsInFrame = 8 };

  static std::string newToken() {
    uint32_t words[4] = {};
    if (!fillRandomly(words, 4)) return "";
    char hex[33];
    std::snprintf(hex, sizeof hex, "%08x%08x%08x%08x", words[0], words[1], words[2], words[3]);
    return hex;
  }

  static std::string& announcement() {
    static std::string path;
    return path;
  }

  // Writes the file by which Batchscope finds the game. Only this user can read it.
  bool announce(const std::string& engine) const {
    const std::string folder = userDataFolder();
    if (folder.empty()) return false;
    announcement() = folder + "/games/" + decimal(processId()) + ".game";
    std::atexit([] { removeFile(announcement()); });
    return replaceFile(announcement(),
                       {pieceOf("port=" + server_->address() + "\ntoken=" + token_ +
                                "\nengine=" + engine + "\nname=" + programName() + "\n")});
  }

  void logHowToConnect() const {
#ifdef __ANDROID__
    log_("ready. To see its frames through adb: batchscope attach");
#else
    const std::string& port = server_->address();
    log_("ready. From a device, first forward port " + port);
    log_("batchscope attach localhost:" + port + " --token " + token_);
#endif
  }

  // When all places are taken, the oldest stranger makes room, so strangers cannot lock the user
  // out.
  void admit(std::unique_ptr<Socket> socket) {
    if (!socket) return;
    if (clients_.size() == kMaxClients) {
      const auto stranger = std::find_if(clients_.begin(), clients_.end(),
                                         [](const Client& other) { return !other.peer.trusted(); });
      if (stranger == clients_.end()) return;
      clients_.erase(stranger);
    }
    clients_.emplace_back(std::move(socket));
  }

  // A few requests are taken at once, so that a step and the look at it meet the same frame.
  void serve(Client& client) const {
    Message message{};
    for (uint32_t i = 0; i < kMaxRequestsInFrame && client.peer.receive(message); ++i) {
      if (client.peer.trusted()) {
        client.answer(message);
      } else {
        greet(client.peer, message);
      }
      client.peer.flush();
    }
    client.peer.flush();
  }

  void greet(Peer& peer, const Message& hello) const {
    uint32_t version = 0;
    if (hello.kind != MessageKind::kHello || hello.payload.size() < sizeof version ||
        !isToken(hello.payload.substr(sizeof version))) {
      peer.turnAway("the token is wrong; the game makes a new one each time that it starts");
      return;
    }
    std::memcpy(&version, hello.payload.data(), sizeof version);
    if (version != kProtocolVersion) {
      peer.turnAway("its agent is from another release; update it with 'batchscope agent'");
      return;
    }
    peer.trust();
    peer.send(MessageKind::kWelcome, "");
  }

  // It takes as long wherever the first difference lies.
  bool isToken(const std::string& shown) const {
    if (shown.size() != token_.size()) return false;
    int difference = 0;
    for (size_t i = 0; i < shown.size(); ++i) difference |= shown[i] ^ token_[i];
    return difference == 0;
  }

  Log log_;
  std::string token_;
  std::unique_ptr<Socket> server_;
  std::list<Client> clients_;
};

}  // namespace detail
}  // namespace batchscope
