// The tagged values of a .bscap file. Each holds its own encoding, so building one is writing it.
#pragma once

#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <string>
#include <type_traits>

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
  const std::string& encoded() const { return encoded_; }
  int size() const { return static_cast<int>(count_); }

 protected:
  enum Tag : char { kInt = 1, kFloat, kText, kBytes, kList, kMap };

  explicit Container(Tag tag) : encoded_(1 + sizeof count_, '\0') { encoded_[0] = tag; }

  void countOne() {
    ++count_;
    std::memcpy(&encoded_[1], &count_, sizeof count_);
  }

  void writeKey(const char* key) { appendSized(encoded_, key, std::strlen(key)); }

  template <class T, class = typename std::enable_if<std::is_integral<T>::value>::type>
  void write(T number) {
    appendRaw(encoded_, kInt);
    appendRaw(encoded_, static_cast<int64_t>(number));
  }

  void write(float number) {
    appendRaw(encoded_, kFloat);
    appendRaw(encoded_, number);
  }

  void write(const std::string& text) {
    appendRaw(encoded_, kText);
    appendSized(encoded_, text.data(), text.size());
  }

  void write(Bytes bytes) {
    appendRaw(encoded_, kBytes);
    appendSized(encoded_, bytes.data.data(), bytes.data.size());
  }

  void write(const Container& inner) { encoded_ += inner.encoded_; }

 private:
  uint32_t count_ = 0;
  std::string encoded_;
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
