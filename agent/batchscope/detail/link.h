// The link to Batchscope. It has no thread: the game polls it once in a frame.
#pragma once

#include <climits>
#include <list>

#include "peer.h"

namespace batchscope {
namespace detail {

class Link {
 public:
  using Log = void (*)(const std::string&);

  explicit Link(Log log) : log_(log) {}

  void open(const std::string& engine) {
    if (server_) return;
    token_ = newToken();
    if (!token_.empty()) server_ = Socket::listenLocally();
    if (!server_) {
      log_("cannot listen, so only batchscope::capture() will work");
    } else if (announce(engine)) {
      log_("ready. To capture a frame: batchscope capture --game -o frame.bscap");
    } else {
      logHowToConnect();
    }
  }

  void poll() {
    if (!server_) return;
    admit(server_->acceptPeer());
    for (Client& client : clients_) {
      Message message{};
      if (client.peer.receive(message)) answer(client, message);
      client.peer.flush();
    }
    clients_.remove_if([](const Client& client) { return client.peer.gone(); });
  }

  bool wantsFrameOf(int draws) const {
    return std::any_of(clients_.begin(), clients_.end(),
                       [draws](const Client& client) { return draws > client.wantsOver; });
  }

  void sendFrame(int draws, const Map& content) {
    answerCaptures(draws, MessageKind::kFrame, content.pieces());
  }

  void refuseFrame(int draws, const std::string& reason) {
    answerCaptures(draws, MessageKind::kRefusal, {pieceOf(reason)});
  }

 private:
  enum : uint32_t { kProtocolVersion = 1, kMaxClients = 8 };

  struct Client {
    explicit Client(std::unique_ptr<Socket> socket) : peer(std::move(socket)) {}
    Peer peer;
    int32_t wantsOver = INT_MAX;
  };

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
    const std::string port = "7317";
    log_("ready. First: adb forward tcp:" + port + " localabstract:" + server_->address());
#else
    const std::string& port = server_->address();
    log_("ready. From a device, first forward port " + port);
#endif
    log_("batchscope capture --game localhost:" + port + " --token " + token_ + " -o frame.bscap");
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

  void answer(Client& client, const Message& message) const {
    if (!client.peer.trusted()) {
      greet(client.peer, message);
    } else if (message.kind == MessageKind::kCapture && message.payload.size() == sizeof(int32_t)) {
      std::memcpy(&client.wantsOver, message.payload.data(), sizeof(int32_t));
    } else {
      client.peer.send(MessageKind::kRefusal,
                       "its agent does not know this request; update it with 'batchscope agent'");
    }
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

  void answerCaptures(int draws, MessageKind kind, const Pieces& payload) {
    for (Client& client : clients_) {
      if (draws <= client.wantsOver) continue;
      client.wantsOver = INT_MAX;
      client.peer.send(kind, payload);
    }
  }

  Log log_;
  std::string token_;
  std::unique_ptr<Socket> server_;
  std::list<Client> clients_;
};

}  // namespace detail
}  // namespace batchscope
