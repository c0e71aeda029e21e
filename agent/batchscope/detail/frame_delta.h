// States a capture by what it does not share with the one before, as a list of runs. A run is a u32
// offset into the earlier content and a u32 length; or kFresh, a length, and that many bytes.
#pragma once

#include <algorithm>
#include <unordered_map>

#include "value.h"

namespace batchscope {
namespace detail {

class FrameDelta {
 public:
  // The parts that are compared are the items of the content's lists: its nodes, textures and so
  // on.
  void append(const Map& content, std::string& out) {
    std::string whole;
    whole.reserve(content.encodedSize());
    for (const Piece& piece : content.pieces()) whole += *piece;
    content_ = whole.data();
    runs_.clear();
    size_t at = kHeadBytes;
    addRun(kFresh, 0, at);
    for (uint32_t keys = numberAt(1); keys > 0; --keys) {
      const size_t value = at + sizeof(uint32_t) + numberAt(at);
      const bool isList = content_[value] == kList;
      const size_t firstPart = isList ? value + kHeadBytes : value;
      addRun(kFresh, at, firstPart - at);
      at = firstPart;
      for (uint32_t parts = isList ? numberAt(value + 1) : 1; parts > 0; --parts) at = addPart(at);
    }
    for (const Run& run : runs_) {
      appendRaw(out, run.from);
      appendRaw(out, run.length);
      if (run.from == kFresh) out.append(content_ + run.at, run.length);
    }
    earlier_.swap(current_);
    current_.clear();
  }

 private:
  enum : uint32_t { kFresh = 0xFFFFFFFF, kHeadBytes = 5, kBlockBytes = 1 << 14 };

  struct Run {
    uint32_t from;
    uint32_t length;
    size_t at;
  };

  uint32_t numberAt(size_t at) const {
    uint32_t number = 0;
    std::memcpy(&number, content_ + at, sizeof number);
    return number;
  }

  size_t endOfValue(size_t at) const {
    const char tag = content_[at];
    if (tag == kInt) return at + 1 + sizeof(int64_t);
    if (tag == kFloat) return at + 1 + sizeof(float);
    uint32_t count = numberAt(at + 1);
    at += kHeadBytes;
    if (tag == kText || tag == kBytes) return at + count;
    for (; count > 0; --count) at = endOfValue(tag == kMap ? at + sizeof count + numberAt(at) : at);
    return at;
  }

  // A large part goes in blocks, since a picture often changes only in places.
  size_t addPart(size_t at) {
    for (const size_t end = endOfValue(at); at < end;) {
      const size_t length = std::min<size_t>(end - at, kBlockBytes);
      const uint64_t hash = hashOf(content_ + at, length);
      const auto known = earlier_.find(hash);
      addRun(known == earlier_.end() ? uint32_t{kFresh} : known->second, at, length);
      current_.emplace(hash, static_cast<uint32_t>(at));
      at += length;
    }
    return at;
  }

  void addRun(uint32_t from, size_t at, size_t length) {
    const bool continues =
        !runs_.empty() &&
        (runs_.back().from == kFresh ? from == kFresh
                                     : from == runs_.back().from + runs_.back().length);
    if (!continues) runs_.push_back({from, 0, at});
    runs_.back().length += static_cast<uint32_t>(length);
  }

  // The standard hash has only 32 bits on many phones, which is too few to trust.
  static uint64_t hashOf(const char* data, size_t length) {
    uint64_t hash = length;
    uint64_t word = 0;
    for (const char* end = data + length; data < end; data += sizeof word) {
      if (end - data >= 8) {
        std::memcpy(&word, data, sizeof word);
      } else {
        std::memcpy(&word, data, static_cast<size_t>(end - data));
      }
      hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
      hash = (hash ^ hash >> 32) * 0xD6E8FEB86659FD93U;
      hash ^= hash >> 32;
    }
    return hash;
  }

  const char* content_ = nullptr;
  std::vector<Run> runs_;
  std::unordered_map<uint64_t, uint32_t> earlier_;
  std::unordered_map<uint64_t, uint32_t> current_;
};

}  // namespace detail
}  // namespace batchscope
