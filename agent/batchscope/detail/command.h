// What a render command says of itself. It is read before the command runs, since some do not
// survive that.
#pragma once

#include "back_end.h"
#include "pooled_commands.h"

namespace batchscope {
namespace detail {

using CommandType = cc::RenderCommand::Type;

struct Command {
  const void* address = nullptr;
  std::vector<const void*> boundWords;
  const char* programLabel = "";
  CommandType type = CommandType::UNKNOWN_COMMAND;
  Map facts;

  // Its place: the pass, the enclosing group, and the queue group.
  int pass = 0;
  int group = -1;
  int queueGroup = 0;

  // Only triangles and quads are batched, and have these.
  bool batched = false;
  bool skipsBatching = false;
  cc::Mat4 mv;
  uint32_t materialId = 0;
  int indexCount = 0;
  TextureHandle texture = 0;

  int node = -1;

  bool isGroup() const { return type == CommandType::GROUP_COMMAND; }

  // Whether it only runs code, or other commands. In 3.x that code is what draws.
  bool drawsNothing() const {
#ifdef BATCHSCOPE_BACKEND
    return !batched && type != CommandType::CUSTOM_COMMAND && type != CommandType::MESH_COMMAND;
#else
    return isGroup();
#endif
  }

  bool mergesWith(const Command& next) const {
    return batched && next.batched && !skipsBatching && !next.skipsBatching &&
           materialId == next.materialId && group == next.group && queueGroup == next.queueGroup;
  }
};

inline const char* typeNameOf(const cc::RenderCommand& command) {
  switch (command.getType()) {
    case CommandType::TRIANGLES_COMMAND:
    case CommandType::QUAD_COMMAND:
      return dynamic_cast<const cc::QuadCommand*>(&command) ? "quad" : "triangles";
    case CommandType::CUSTOM_COMMAND:
      return "custom";
    case CommandType::GROUP_COMMAND:
      return "group";
    case CommandType::MESH_COMMAND:
      return "mesh";
#ifdef BATCHSCOPE_BACKEND
    case CommandType::CALLBACK_COMMAND:
      return "callback";
#else
    case CommandType::BATCH_COMMAND:
      return "batch";
    case CommandType::PRIMITIVE_COMMAND:
      return "primitive";
#endif
    default:
      return "other";
  }
}

#ifdef BATCHSCOPE_BACKEND

struct OpenTrianglesCommand : cc::TrianglesCommand {
  using TrianglesCommand::_blendType;
  using TrianglesCommand::_texture;
#ifdef BATCHSCOPE_AXMOL
  using TrianglesCommand::_batchId;
#else
  using TrianglesCommand::_programType;
#endif
};

inline void readMaterial(const cc::TrianglesCommand& command, Command& out) {
  auto* texture = command.*&OpenTrianglesCommand::_texture;
  const cc::BlendFunc& blend = command.*&OpenTrianglesCommand::_blendType;
  out.texture = handleOf(texture);
  out.facts.put("textureId", reinterpret_cast<uintptr_t>(texture))
      .put("blend", listOf({glNumberOf(blend.src), glNumberOf(blend.dst)}));
#ifdef BATCHSCOPE_AXMOL
  out.facts.put("programId", command.*&OpenTrianglesCommand::_batchId);
#else
  out.facts.put("programId", static_cast<int>(command.*&OpenTrianglesCommand::_programType));
#endif
}

#else

template <class Batched>
void readMaterial(const Batched& command, Command& out) {
  out.texture = command.getTextureID();
  out.facts.put("textureId", out.texture)
      .put("blend", listOf({command.getBlendType().src, command.getBlendType().dst}));
#if COCOS2D_VERSION >= 0x00031400
  out.facts.put("programId", reinterpret_cast<uintptr_t>(command.getGLProgramState()));
#else
  out.facts.put("programId", command.getGLProgramState()->getGLProgram()->getProgram());
#endif
}

#endif

template <class Batched>
void readBatched(const Batched& command, std::string vertices, std::string indices, Command& out) {
  out.batched = true;
  out.mv = command.getModelView();
  out.materialId = command.getMaterialID();
  out.indexCount = static_cast<int>(indices.size() / sizeof(uint16_t));
  out.facts.put("materialId", out.materialId)
      .put("mv", toList(out.mv))
      .put("vertexCount", vertices.size() / sizeof(cc::V3F_C4B_T2F))
      .put("indexCount", out.indexCount);
  out.facts.put("vertices", Bytes{std::move(vertices)}).put("indices", Bytes{std::move(indices)});
  readMaterial(command, out);
}

template <class T>
std::string memoryOf(const T* items, size_t count) {
  return items ? std::string(reinterpret_cast<const char*>(items), count * sizeof(T)) : "";
}

inline void readTriangles(const cc::TrianglesCommand& command, Command& out) {
  readBatched(command, memoryOf(command.getVertices(), command.getVertexCount()),
              memoryOf(command.getIndices(), command.getIndexCount()), out);
}

// Only the oldest engines have a QuadCommand that is no TrianglesCommand.
template <class Quads>
void readQuads(const Quads& command, Command& out, std::false_type /*isTriangles*/) {
  std::string indices;
  for (int quad = 0; quad < command.getQuadCount(); ++quad) {
    for (const int corner : {0, 1, 2, 3, 2, 1}) {
      appendRaw(indices, static_cast<uint16_t>(4 * quad + corner));
    }
  }
  readBatched(command, memoryOf(command.getQuads(), command.getQuadCount()), indices, out);
}

template <class Quads>
void readQuads(const Quads& command, Command& out, std::true_type /*isTriangles*/) {
  readTriangles(command, out);
}

inline Command readCommand(cc::RenderCommand& command) {
  Command out;
  out.address = &command;
  out.type = command.getType();
  out.skipsBatching = command.isSkipBatching();
  out.facts.put("type", typeNameOf(command))
      .put("globalZ", command.getGlobalOrder())
      .put("depth", command.getDepth())
      .put("is3D", command.is3D())
      .put("transparent", command.isTransparent())
      .put("skipBatching", out.skipsBatching);
  if (out.type == CommandType::TRIANGLES_COMMAND) {
    readTriangles(static_cast<const cc::TrianglesCommand&>(command), out);
  } else if (out.type == CommandType::QUAD_COMMAND) {
    readQuads(static_cast<const cc::QuadCommand&>(command), out,
              std::is_base_of<cc::TrianglesCommand, cc::QuadCommand>());
  }
#ifdef BATCHSCOPE_AXMOL
  out.boundWords = boundWordsOf(command);
#endif
#ifdef BATCHSCOPE_BACKEND
  if (!out.drawsNothing()) out.programLabel = programLabelOf(command);
#else
  if (out.type == CommandType::MESH_COMMAND) {
    out.facts.put("materialId", static_cast<const cc::MeshCommand&>(command).getMaterialID());
  }
#endif
  return out;
}

}  // namespace detail
}  // namespace batchscope
