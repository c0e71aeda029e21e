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

inline void appendSized(std::string& out, const char* data, size_t size) {
  appendRaw(out, static_cast<uint32_t>(size));
  out.append(data, size);
}

// Marks a string as bytes, not text.
struct Bytes {
  const std::string& data;
};

class Container {
 public:
  int size() const { return static_cast<int>(count_); }
  size_t encodedSize() const { return 1 + sizeof count_ + sealedSize_ + tail_.size(); }

  std::string encoded() const {
    std::string out;
    out.reserve(encodedSize());
    appendTagged(out, tag_, count_);
    for (const Piece& piece : sealed_) out += *piece;
    out += tail_;
    return out;
  }

 protected:
  enum Tag : char { kInt = 1, kFloat, kText, kBytes, kList, kMap };

  explicit Container(Tag tag) : tag_(tag) {}

  void countOne() { ++count_; }

  void writeKey(const char* key) { appendSized(tail_, key, std::strlen(key)); }

  template <class T, class = typename std::enable_if<std::is_integral<T>::value>::type>
  void write(T number) {
    appendTagged(tail_, kInt, static_cast<int64_t>(number));
  }

  void write(float number) { appendTagged(tail_, kFloat, number); }

  void write(const std::string& text) {
    appendTagged(tail_, kText, static_cast<uint32_t>(text.size()));
    tail_ += text;
  }

  void write(Bytes bytes) {
    appendTagged(tail_, kBytes, static_cast<uint32_t>(bytes.data.size()));
    append(bytes.data);
  }

  void write(const Container& inner) {
    appendTagged(tail_, inner.tag_, inner.count_);
    if (inner.sealedSize_ > 0) {
      for (const Piece& piece : inner.sealed_) append(piece);
    }
    append(inner.tail_);
  }

 private:
  // Large parts, such as pixels, are shared. Else each enclosing value would copy them again.
  using Piece = std::shared_ptr<const std::string>;
  enum : size_t { kLargeBytes = 1 << 15 };

  template <class T>
  static void appendTagged(std::string& out, Tag tag, T number) {
    char bytes[1 + sizeof number] = {tag};
    std::memcpy(bytes + 1, &number, sizeof number);
    out.append(bytes, sizeof bytes);
  }

  void append(const std::string& bytes) {
    if (bytes.size() < kLargeBytes) {
      tail_ += bytes;
    } else {
      append(std::make_shared<std::string>(bytes));
    }
  }

  void append(const Piece& piece) {
    sealedSize_ += tail_.size() + piece->size();
    sealed_.push_back(std::make_shared<std::string>(std::move(tail_)));
    sealed_.push_back(piece);
    tail_.clear();
  }

  Tag tag_;
  uint32_t count_ = 0;
  std::vector<Piece> sealed_;
  size_t sealedSize_ = 0;
  std::string tail_;
};

class List : public Container {
 public:
  List() : Container(kList) {}

  template <class T>
  List& add(const T& value) {
    countOne();
    write(value);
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
  Map& put(const char* key, const T& value) {
    countOne();
    writeKey(key);
    write(value);
    return *this;
  }

  // Puts an index into a list, unless it is the -1 that stands for none.
  Map& putIndex(const char* key, int index) { return index < 0 ? *this : put(key, index); }
};

}  // namespace detail
}  // namespace batchscope
