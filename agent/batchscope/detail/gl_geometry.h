// The indices and vertices of one draw. Only the vertices that it uses are read.
#pragma once

#include "gl_programs.h"

namespace batchscope {
namespace detail {

inline size_t bytesPerComponent(GLenum type) {
  if (type == GL_BYTE || type == GL_UNSIGNED_BYTE) return 1;
  return type == GL_SHORT || type == GL_UNSIGNED_SHORT || type == kGlHalfFloat ? 2 : 4;
}

class DrawGeometry {
 public:
  DrawGeometry(const DrawCall& draw, const GlProfile& profile, ReadBack& readBack)
      : draw_(draw),
        profile_(profile),
        readBack_(readBack),
        firstVertex_(static_cast<size_t>(std::max(draw.first, 0))),
        vertexCount_(static_cast<size_t>(draw.count)) {}

  void describe(const std::vector<Variable>& attributes, Map& out) {
    if (draw_.indexType != 0) out.put("indices", Bytes{readIndices()});
    std::vector<Stream> streams;
    for (const Variable& attribute : attributes) {
      for (const GLint location : attribute.locations) {
        streams.push_back(streamAt(attribute.name, static_cast<GLuint>(location)));
      }
    }
    List described;
    for (const Stream& stream : streams) described.add(describe(stream));
    List buffers;
    for (const Span& span : spans_) {
      buffers.add(Bytes{readBack_.bytesOf(span.buffer, span.start, span.end - span.start)});
    }
    out.put("vertexCount", vertexCount_).put("attributes", described).put("buffers", buffers);
  }

 private:
  // A range of one buffer. Interleaved attributes share one.
  struct Span {
    GLuint buffer;
    uintptr_t start;
    uintptr_t end;
  };

  struct Stream {
    std::string name;
    GLuint location;
    AttributeArray array;
    GLint divisor;
    uintptr_t start;
    int span;  // It is -1 for a constant.
  };

  // Returns them as u32, counted from the lowest.
  std::string readIndices() {
    const GLuint buffer = getName(GL_ELEMENT_ARRAY_BUFFER_BINDING);
    const size_t width = bytesPerComponent(draw_.indexType);
    const auto count = static_cast<size_t>(draw_.count);
    const auto start = reinterpret_cast<uintptr_t>(draw_.indices);
    const std::string raw = buffer == 0 && start == 0
                                ? std::string(count * width, '\0')
                                : readBack_.bytesOf(buffer, start, count * width);
    if (count == 0) return "";
    // Plain pointers keep these loops quick in a debug build.
    std::string wide(count * sizeof(uint32_t), '\0');
    auto* const first = reinterpret_cast<uint32_t*>(&wide[0]);
    const char* from = raw.data();
    uint32_t lowest = UINT32_MAX;
    uint32_t highest = 0;
    for (uint32_t* index = first; index != first + count; ++index, from += width) {
      std::memcpy(index, from, width);
      if (*index < lowest) lowest = *index;
      if (*index > highest) highest = *index;
    }
    for (uint32_t* index = first; index != first + count; ++index) *index -= lowest;
    firstVertex_ = lowest;
    vertexCount_ = size_t{highest} - lowest + 1;
    return wide;
  }

  Stream streamAt(const std::string& name, GLuint location) {
    Stream stream{name, location, AttributeArray(location), 0, 0, -1};
    AttributeArray& array = stream.array;
    if (!array.enabled || (array.buffer == 0 && !array.pointer)) return stream;
    if (profile_.hasDivisors) stream.divisor = getAttribute(location, kGlAttributeDivisor);
    const size_t width = bytesPerComponent(array.type) * static_cast<size_t>(array.size);
    if (array.stride == 0) array.stride = static_cast<GLint>(width);
    const auto stride = static_cast<size_t>(array.stride);
    const bool perVertex = stream.divisor == 0;
    const size_t count =
        perVertex ? vertexCount_
                  : static_cast<size_t>((draw_.instances + stream.divisor - 1) / stream.divisor);
    stream.start =
        reinterpret_cast<uintptr_t>(array.pointer) + (perVertex ? firstVertex_ * stride : 0);
    const size_t size = count == 0 ? 0 : (count - 1) * stride + width;
    stream.span = include({array.buffer, stream.start, stream.start + size});
    return stream;
  }

  int include(const Span& wanted) {
    for (size_t i = 0; i < spans_.size(); ++i) {
      Span& span = spans_[i];
      if (span.buffer != wanted.buffer || wanted.start > span.end || wanted.end < span.start) {
        continue;
      }
      span.start = std::min(span.start, wanted.start);
      span.end = std::max(span.end, wanted.end);
      return static_cast<int>(i);
    }
    spans_.push_back(wanted);
    return static_cast<int>(spans_.size()) - 1;
  }

  Map describe(const Stream& stream) const {
    Map out;
    out.put("name", stream.name).put("location", stream.location);
    if (stream.span < 0) {
      GLfloat constant[4] = {0, 0, 0, 1};
      // In a legacy context attribute 0 is the position, which has no constant to ask for.
      if (stream.location != 0 || profile_.es || profile_.core) {
        glGetVertexAttribfv(stream.location, GL_CURRENT_VERTEX_ATTRIB, constant);
      }
      return out.put("constant", listOf(constant, 4));
    }
    if (stream.divisor != 0) out.put("divisor", stream.divisor);
    return out.put("buffer", stream.span)
        .put("offset", stream.start - spans_[stream.span].start)
        .put("stride", stream.array.stride)
        .put("size", stream.array.size)
        .put("type", stream.array.type)
        .put("normalized", stream.array.normalized);
  }

  const DrawCall& draw_;
  const GlProfile& profile_;
  ReadBack& readBack_;
  size_t firstVertex_;
  size_t vertexCount_;
  std::vector<Span> spans_;
};

}  // namespace detail
}  // namespace batchscope
