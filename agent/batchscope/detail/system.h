// What the agent needs of the operating system, apart from sockets. All text is UTF-8.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <fstream>
#include <random>
#endif

#ifdef __APPLE__
#include <TargetConditionals.h>
#endif

#include "value.h"

namespace batchscope {
namespace detail {

inline std::string fileNameOf(const std::string& path) {
  return path.substr(path.find_last_of("/\\") + 1);
}

// Android's older standard library has no std::to_string.
inline std::string decimal(long number) {
  char text[24];
  std::snprintf(text, sizeof text, "%ld", number);
  return text;
}

#ifdef _WIN32

inline std::wstring widen(const std::string& text) {
  std::wstring wide(text.size() + 1, L'\0');
  MultiByteToWideChar(CP_UTF8, 0, text.c_str(), -1, &wide[0], static_cast<int>(wide.size()));
  return wide.c_str();
}

inline std::string narrow(const wchar_t* wide) {
  std::string text(3 * wcslen(wide) + 1, '\0');
  WideCharToMultiByte(CP_UTF8, 0, wide, -1, &text[0], static_cast<int>(text.size()), nullptr,
                      nullptr);
  return text.c_str();
}

inline long processId() { return static_cast<long>(GetCurrentProcessId()); }

inline std::string programName() {
  wchar_t path[4096] = {};
  GetModuleFileNameW(nullptr, path, 4095);
  const std::string name = fileNameOf(narrow(path));
  return name.substr(0, name.rfind('.'));
}

inline std::string userDataFolder() {
  wchar_t path[4096] = {};
  return GetEnvironmentVariableW(L"APPDATA", path, 4095) ? narrow(path) + "/Batchscope" : "";
}

// Older MinGW's std::random_device gives the same numbers in every run.
inline bool fillRandomly(uint32_t* words, size_t count) {
  using Generator = BOOLEAN(WINAPI*)(void*, ULONG);
  const auto generate = reinterpret_cast<Generator>(
      reinterpret_cast<void*>(GetProcAddress(LoadLibraryW(L"advapi32"), "SystemFunction036")));
  return generate && generate(words, static_cast<ULONG>(count * sizeof *words));
}

inline void makeFolder(const std::string& path) { CreateDirectoryW(widen(path).c_str(), nullptr); }

inline FILE* createPrivateFile(const std::string& path) {
#ifdef _MSC_VER
  FILE* file = nullptr;
  return _wfopen_s(&file, widen(path).c_str(), L"wb") == 0 ? file : nullptr;
#else
  return _wfopen(widen(path).c_str(), L"wb");
#endif
}

inline bool moveFile(const std::string& from, const std::string& to) {
  return MoveFileExW(widen(from).c_str(), widen(to).c_str(), MOVEFILE_REPLACE_EXISTING) != 0;
}

inline void removeFile(const std::string& path) { DeleteFileW(widen(path).c_str()); }

#else

inline long processId() { return getpid(); }

inline std::string programName() {
#ifdef __APPLE__
  return getprogname();
#else
  std::string command;
  std::ifstream arguments("/proc/self/cmdline");
  std::getline(arguments, command, '\0');
  return fileNameOf(command);
#endif
}

// It is empty on a device, whose files Batchscope cannot see.
inline std::string userDataFolder() {
#if defined(__ANDROID__) || (defined(__APPLE__) && TARGET_OS_IPHONE)
  return "";
#else
  const char* home = std::getenv("HOME");
#ifdef __APPLE__
  return home ? home + std::string("/Library/Application Support/Batchscope") : "";
#else
  const char* data = std::getenv("XDG_DATA_HOME");
  if (data && data[0] == '/') return data + std::string("/batchscope");
  return home ? home + std::string("/.local/share/batchscope") : "";
#endif
#endif
}

inline bool fillRandomly(uint32_t* words, size_t count) {
  std::random_device device;
  for (size_t i = 0; i < count; ++i) words[i] = device();
  return true;
}

inline void makeFolder(const std::string& path) { mkdir(path.c_str(), S_IRWXU); }

inline void removeFile(const std::string& path) { unlink(path.c_str()); }

inline FILE* createPrivateFile(const std::string& path) {
  removeFile(path);
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
  return file < 0 ? nullptr : fdopen(file, "wb");
}

inline bool moveFile(const std::string& from, const std::string& to) {
  return std::rename(from.c_str(), to.c_str()) == 0;
}

#endif

// Writes aside and then moves, so that no reader meets half a file. It makes missing folders.
inline bool replaceFile(const std::string& path, const Pieces& pieces) {
  for (size_t end = 0; (end = path.find_first_of("/\\", end + 1)) != std::string::npos;) {
    makeFolder(path.substr(0, end));
  }
  const std::string aside = path + "." + decimal(processId()) + ".part";
  FILE* file = createPrivateFile(aside);
  if (!file) return false;
  for (const Piece& piece : pieces) std::fwrite(piece->data(), 1, piece->size(), file);
  const bool written = std::ferror(file) == 0;
  if (std::fclose(file) == 0 && written && moveFile(aside, path)) return true;
  removeFile(aside);
  return false;
}

}  // namespace detail
}  // namespace batchscope
