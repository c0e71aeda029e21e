// The stand-in engine's commands, queues and batcher.
#pragma once

#include "base.h"

namespace cocos2d {

class RenderCommand {
 public:
  enum class Type {
    UNKNOWN_COMMAND,
    QUAD_COMMAND,
    CUSTOM_COMMAND,
    BATCH_COMMAND,
    GROUP_COMMAND,
    MESH_COMMAND,
    PRIMITIVE_COMMAND,
    TRIANGLES_COMMAND
  };

  explicit RenderCommand(Type type) : type_(type) {}
  virtual ~RenderCommand() = default;
  void init(float globalOrder) { globalOrder_ = globalOrder; }
  Type getType() const { return type_; }
  float getGlobalOrder() const { return globalOrder_; }
  float getDepth() const { return 0; }
  bool is3D() const { return false; }
  bool isTransparent() const { return true; }
  bool isSkipBatching() const { return false; }

 private:
  Type type_;
  float globalOrder_ = 0;
};

struct CustomCommand : RenderCommand {
  CustomCommand() : RenderCommand(Type::CUSTOM_COMMAND) {}
  std::function<void()> func;
};

struct GroupCommand : RenderCommand {
  GroupCommand() : RenderCommand(Type::GROUP_COMMAND) {}
  int getRenderQueueID() const { return queue; }
  int queue = 0;
};

struct TrianglesCommand : RenderCommand {
  TrianglesCommand() : RenderCommand(Type::TRIANGLES_COMMAND) {}
  void addQuad(Vec2 corner, Size size, Color4B color, Vec2 uv = {0, 0}, Size uvSize = {1, 1});

  uint32_t getMaterialID() const { return (texture * 2654435761U) ^ (blend.dst * 40503U); }
  GLuint getTextureID() const { return texture; }
  BlendFunc getBlendType() const { return blend; }
  const void* getGLProgramState() const { return GLProgramCache::getInstance(); }
  const Mat4& getModelView() const { return mv; }
  const V3F_C4B_T2F* getVertices() const { return vertices.data(); }
  const uint16_t* getIndices() const { return indices.data(); }
  size_t getVertexCount() const { return vertices.size(); }
  size_t getIndexCount() const { return indices.size(); }

  GLuint texture = 0;
  BlendFunc blend{GL_ONE, GL_ONE_MINUS_SRC_ALPHA};
  Mat4 mv;
  std::vector<V3F_C4B_T2F> vertices;
  std::vector<uint16_t> indices;
};

struct QuadCommand : TrianglesCommand {};

// The agent names it, but the stand-in has no meshes.
struct MeshCommand : RenderCommand {
  uint32_t getMaterialID() const { return 0; }
};

class RenderQueue {
 public:
  enum QUEUE_GROUP {
    GLOBALZ_NEG,
    OPAQUE_3D,
    TRANSPARENT_3D,
    GLOBALZ_ZERO,
    GLOBALZ_POS,
    QUEUE_COUNT
  };
  std::vector<RenderCommand*>& getSubQueue(QUEUE_GROUP group) { return groups_[group]; }
  void clear() { *this = RenderQueue(); }

 private:
  std::vector<RenderCommand*> groups_[QUEUE_COUNT];
};

class Renderer {
 public:
  void addCommand(RenderCommand* command) { addCommand(command, openQueues_.back()); }
  void addCommand(RenderCommand* command, int queue);
  void pushGroup(GroupCommand& group);
  void popGroup() { openQueues_.pop_back(); }
  void render();

  // As in the real engines, these miss some draws: here, all but the batches.
  int getDrawnBatches() const { return drawnBatches_; }
  int getDrawnVertices() const { return drawnVertices_; }
  void clearDrawStats() { drawnBatches_ = drawnVertices_ = 0; }

 protected:
  void processRenderCommand(RenderCommand* command);
  std::vector<RenderQueue> _renderGroups{1};

 private:
  void runQueue(int queue);
  void flush();

  std::vector<int> openQueues_{0};
  std::vector<const TrianglesCommand*> pile_;
  GLuint buffers_[2] = {};
  int drawnBatches_ = 0;
  int drawnVertices_ = 0;
};

// Points attributes 0 to 2 at vertices in memory, or with null at the bound buffer.
void pointAtVertices(const V3F_C4B_T2F* vertices);

}  // namespace cocos2d
