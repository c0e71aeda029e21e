// The container of a .bscap file. The agent leaves the content unpacked.
#pragma once

#include <array>

#include "system.h"
#include "value.h"

namespace batchscope {
namespace detail {

constexpr uint32_t kFormatVersion = 2;

inline uint32_t crc32Of(const std::string& data) {
  std::array<uint32_t, 256> table{};
  for (uint32_t byte = 0; byte < table.size(); ++byte) {
    uint32_t remainder = byte;
    for (int bit = 0; bit < 8; ++bit) remainder = (remainder >> 1) ^ (remainder & 1) * 0xEDB88320U;
    table[byte] = remainder;
  }
  // Plain pointers keep this loop quick in a build without optimisation.
  const uint32_t* remainders = table.data();
  uint32_t crc = 0xFFFFFFFFU;
  for (const char *at = data.data(), *end = at + data.size(); at != end; ++at) {
    crc = remainders[(crc ^ static_cast<uint8_t>(*at)) & 0xFF] ^ (crc >> 8);
  }
  return ~crc;
}

inline bool writeCaptureFile(const std::string& path, const std::string& content) {
  std::string header = "\211BSCAP\r\n";
  appendRaw(header, kFormatVersion);
  appendRaw(header, static_cast<uint32_t>(content.size()));
  appendRaw(header, static_cast<uint32_t>(content.size()));
  appendRaw(header, crc32Of(content));
  return replaceFile(path, header + content);
}

}  // namespace detail
}  // namespace batchscope
