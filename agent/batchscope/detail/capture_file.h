// The container of a .bscap file. The agent leaves the content unpacked.
#pragma once

#include "system.h"
#include "value.h"

namespace batchscope {
namespace detail {

constexpr uint32_t kFormatVersion = 2;

// It takes eight bytes at a step, with plain arrays, because debug builds are not optimised.
inline uint32_t crc32Of(const Pieces& pieces) {
  uint32_t table[8][256];
  for (uint32_t byte = 0; byte < 256; ++byte) {
    uint32_t remainder = byte;
    for (auto& row : table) {
      for (int bit = 0; bit < 8; ++bit)
        remainder = (remainder >> 1) ^ (remainder & 1) * 0xEDB88320U;
      row[byte] = remainder;
    }
  }
  uint32_t crc = 0xFFFFFFFFU;
  for (const Piece& piece : pieces) {
    const auto* at = reinterpret_cast<const uint8_t*>(piece->data());
    const uint8_t* end = at + piece->size();
    for (; end - at >= 8; at += 8) {
      crc = table[3][at[4]] ^ table[2][at[5]] ^ table[1][at[6]] ^ table[0][at[7]] ^
            table[7][(crc & 0xFF) ^ at[0]] ^ table[6][(crc >> 8 & 0xFF) ^ at[1]] ^
            table[5][(crc >> 16 & 0xFF) ^ at[2]] ^ table[4][(crc >> 24) ^ at[3]];
    }
    for (; at != end; ++at) crc = table[0][(crc & 0xFF) ^ *at] ^ (crc >> 8);
  }
  return ~crc;
}

inline bool writeCaptureFile(const std::string& path, const Map& content) {
  Pieces pieces = content.pieces();
  std::string header = "\211BSCAP\r\n";
  appendRaw(header, kFormatVersion);
  appendRaw(header, static_cast<uint32_t>(content.encodedSize()));
  appendRaw(header, static_cast<uint32_t>(content.encodedSize()));
  appendRaw(header, crc32Of(pieces));
  pieces.insert(pieces.begin(), pieceOf(header));
  return replaceFile(path, pieces);
}

}  // namespace detail
}  // namespace batchscope
