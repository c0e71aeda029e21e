// The tagged values of a .bscap file. Each holds its own encoding, so building one is writing it.
#pragma once

#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <memory>
#include <string>
#include <type_traits>
#include <vector>

namespace batchscope {
namespace detail {

constexpr size_t kMaxContentBytes = size_t{512} << 20;

// The engines run only on little-endian machines, so memory has the format's byte order.
template <class T>
void appendRaw(std::string& out, T number) {
  out.append(reinterpret_cast<const char*>(&number), sizeof number);
}

// Marks a string as bytes, not text.
struct Bytes {
  std::string data;
};

// Large parts, such as pixels, are shared all the way to the file or the socket, and never copied.
using Piece = std::shared_ptr<const std::string>;
using Pieces = std::vector<Piece>;

inline Piece pieceOf(std::string bytes) { return std::make_shared<std::string>(std::move(bytes)); }

enum Tag : char { kInt = 1, kFloat, kText, kBytes, kList, kMap };

class Container {
 public:
  int size() const { return static_cast<int>(count_); }
  size_t encodedSize() const { return 1 + sizeof count_ + sealedSize_ + tail_.size(); }

  Pieces pieces() const {
    std::string head(1, tag_);
    appendRaw(head, count_);
    Pieces all{pieceOf(head)};
    all.insert(all.end(), sealed_.begin(), sealed_.end());
    all.push_back(pieceOf(tail_));
    return all;
  }

 protected:
  explicit Container(Tag tag) : tag_(tag) { tail_.reserve(kUsualBytes); }

  void countOne() { ++count_; }

  void writeKey(const char* key) {
    const auto size = static_cast<uint32_t>(std::strlen(key));
    tail_.append(reinterpret_cast<const char*>(&size), sizeof size).append(key, size);
  }

  template <class T, class = typename std::enable_if<std::is_integral<T>::value>::type>
  void write(T number) {
    writeTagged(kInt, static_cast<int64_t>(number));
  }

  void write(float number) { writeTagged(kFloat, number); }

  void write(const std::string& text) {
    writeTagged(kText, static_cast<uint32_t>(text.size()));
    tail_ += text;
  }

  void write(Bytes&& bytes) {
    writeTagged(kBytes, static_cast<uint32_t>(bytes.data.size()));
    if (bytes.data.size() < kLargeBytes) {
      tail_ += bytes.data;
    } else {
      share(pieceOf(std::move(bytes.data)));
    }
  }

  void write(const Container& inner) {
    writeTagged(inner.tag_, inner.count_);
    if (inner.sealedSize_ > 0) {
      for (const Piece& piece : inner.sealed_) share(piece);
    }
    tail_ += inner.tail_;
    if (tail_.size() >= kLargeBytes) seal();
  }

 private:
  enum : size_t { kUsualBytes = 1 << 7, kLargeBytes = 1 << 15 };

  template <class T>
  void writeTagged(Tag tag, T number) {
    char bytes[1 + sizeof number] = {tag};
    std::memcpy(bytes + 1, &number, sizeof number);
    tail_.append(bytes, sizeof bytes);
  }

  void seal() {
    if (tail_.empty()) return;
    sealedSize_ += tail_.size();
    sealed_.push_back(pieceOf(tail_));
    tail_.clear();
  }

  void share(const Piece& piece) {
    seal();
    sealedSize_ += piece->size();
    sealed_.push_back(piece);
  }

  Tag tag_;
  uint32_t count_ = 0;
  Pieces sealed_;
  size_t sealedSize_ = 0;
  std::string tail_;
};

class List : public Container {
 public:
  List() : Container(kList) {}

  template <class T>
  List& add(T&& value) {
    countOne();
    write(static_cast<T&&>(value));
    return *this;
  }
};

template <class T>
List listOf(const T* values, size_t count) {
  List list;
  for (size_t i = 0; i < count; ++i) list.add(values[i]);
  return list;
}

template <class T>
List listOf(std::initializer_list<T> values) {
  return listOf(values.begin(), values.size());
}

class Map : public Container {
 public:
  Map() : Container(kMap) {}

  template <class T>
  Map& put(const char* key, T&& value) {
    countOne();
    writeKey(key);
    write(static_cast<T&&>(value));
    return *this;
  }

  // Puts an index into a list, unless it is the -1 that stands for none.
  Map& putIndex(const char* key, int index) { return index < 0 ? *this : put(key, index); }
};

}  // namespace detail
}  // namespace batchscope
