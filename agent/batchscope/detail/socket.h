// Sockets that never block, and that no other machine can reach.
#pragma once

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <winsock2.h>
#ifdef _MSC_VER
#pragma comment(lib, "ws2_32")
#endif
#else
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <cerrno>
#endif

#include <algorithm>
#include <cstddef>
#include <memory>

#include "system.h"

namespace batchscope {
namespace detail {

class Socket {
 public:
  static constexpr int kClosed = -1;

  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;

  ~Socket() {
#ifdef _WIN32
    closesocket(handle_);
#else
    close(handle_);
#endif
  }

#ifdef __ANDROID__
  // Every app on a device can reach its loopback ports, so this is a named socket, which can tell
  // who connects. It also needs no permission. Batchscope reads the name through adb. Another app
  // that read it could not use the token, since it may not connect.
  static std::unique_ptr<Socket> listenLocally(const std::string& token) {
    std::unique_ptr<Socket> server = adopt(socket(AF_UNIX, SOCK_STREAM, 0));
    if (!server) return nullptr;
    sockaddr_un address{};
    address.sun_family = AF_UNIX;
    server->address_ = "batchscope." + token + "." + programName().substr(0, 63);
    const size_t length = server->address_.copy(address.sun_path + 1, sizeof address.sun_path - 1);
    const auto size = static_cast<socklen_t>(offsetof(sockaddr_un, sun_path) + 1 + length);
    return server->listenAt(&address, size) ? std::move(server) : nullptr;
  }
#else
  static std::unique_ptr<Socket> listenLocally(const std::string& /*token*/) {
#ifdef _WIN32
    WSADATA ignored;
    if (WSAStartup(MAKEWORD(2, 2), &ignored) != 0) return nullptr;
#endif
    std::unique_ptr<Socket> server = adopt(socket(AF_INET, SOCK_STREAM, 0));
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    Length size = sizeof address;
    if (!server || !server->listenAt(&address, size) ||
        getsockname(server->handle_, reinterpret_cast<sockaddr*>(&address), &size) != 0) {
      return nullptr;
    }
    server->address_ = decimal(ntohs(address.sin_port));
    return server;
  }
#endif

  // A listener's port, or its name on Android.
  const std::string& address() const { return address_; }

  // Returns null if nobody is waiting.
  std::unique_ptr<Socket> acceptPeer() const {
    std::unique_ptr<Socket> peer = adopt(accept(handle_, nullptr, nullptr));
    if (!peer || !peer->mayConnect()) return nullptr;
    // A frame is sent between the game's frames, so a large buffer means fewer of them.
    peer->setOption(SO_SNDBUF, 4 << 20);
#ifdef SO_NOSIGPIPE
    peer->setOption(SO_NOSIGPIPE, 1);
#endif
    return peer;
  }

  // Both return how many bytes moved, which may be none, or kClosed.
  int receiveSome(char* into, int size) const {
    const auto count = recv(handle_, into, size, 0);
    return count == 0 ? kClosed : outcome(count);
  }

  int sendSome(const char* data, size_t size) const {
#ifdef MSG_NOSIGNAL
    const int flags = MSG_NOSIGNAL;
#else
    const int flags = 0;
#endif
    return outcome(send(handle_, data, static_cast<int>(std::min<size_t>(size, 1 << 20)), flags));
  }

 private:
#ifdef _WIN32
  using Handle = SOCKET;
  using Length = int;

  static bool wouldBlock() { return WSAGetLastError() == WSAEWOULDBLOCK; }

  bool configure() const {
    u_long on = 1;
    SetHandleInformation(reinterpret_cast<HANDLE>(handle_), HANDLE_FLAG_INHERIT, 0);
    return ioctlsocket(handle_, FIONBIO, &on) == 0;
  }
#else
  using Handle = int;
  using Length = socklen_t;

  static bool wouldBlock() { return errno == EAGAIN || errno == EINTR; }

  bool configure() const {
    return fcntl(handle_, F_SETFD, FD_CLOEXEC) == 0 && fcntl(handle_, F_SETFL, O_NONBLOCK) == 0;
  }
#endif

  explicit Socket(Handle handle) : handle_(handle) {}

  static std::unique_ptr<Socket> adopt(Handle handle) {
    if (handle == static_cast<Handle>(-1)) return nullptr;
    std::unique_ptr<Socket> adopted(new Socket(handle));
    return adopted->configure() ? std::move(adopted) : nullptr;
  }

  static int outcome(std::ptrdiff_t count) {
    if (count >= 0) return static_cast<int>(count);
    return wouldBlock() ? 0 : kClosed;
  }

  bool listenAt(const void* address, Length size) const {
    return ::bind(handle_, static_cast<const sockaddr*>(address), size) == 0 &&
           listen(handle_, SOMAXCONN) == 0;
  }

  void setOption(int option, int value) const {
    setsockopt(handle_, SOL_SOCKET, option, reinterpret_cast<const char*>(&value), sizeof value);
  }

  bool mayConnect() const {
#ifdef __ANDROID__
    // adb runs as the shell's user, or as root on an emulator.
    const uid_t shell = 2000;
    ucred peer{};
    socklen_t size = sizeof peer;
    return getsockopt(handle_, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 &&
           (peer.uid == shell || peer.uid == 0);
#else
    return true;
#endif
  }

  Handle handle_;
  std::string address_;
};

}  // namespace detail
}  // namespace batchscope
