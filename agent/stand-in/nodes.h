// The stand-in engine's nodes. A node's origin is its bottom-left corner.
#pragma once

#include "renderer.h"

namespace cocos2d {

class Node : public Ref {
 public:
  template <class T>
  T* add(T* child, const std::string& childName, Vec2 at) {
    child->name = childName;
    child->position = at;
    child->parent_ = this;
    _children.pushBack(child);
    return child;
  }

  virtual void visit(Renderer* renderer, const Mat4& parent, uint32_t flags);
  virtual void draw(Renderer* /*renderer*/, const Mat4& /*mv*/, uint32_t /*flags*/) {}

  const std::string& getName() const { return name; }
  Node* getParent() const { return parent_; }
  int getTag() const { return -1; }
  bool isVisible() const { return visible; }
  int getLocalZOrder() const { return localZ; }
  void setLocalZOrder(int z) { localZ = z; }
  float getGlobalZOrder() const { return globalZ; }
  uint8_t getOpacity() const { return color.a; }
  Color3B getColor() const { return {color.r, color.g, color.b}; }
  int getCameraMask() const { return cameraMask; }
  float getRotationSkewX() const { return 0; }
  Vec3 getPosition3D() const { return {position.x, position.y, 0}; }
  float getScaleX() const { return scale; }
  float getScaleY() const { return scale; }
  Vec2 getAnchorPoint() const { return {0, 0}; }
  const Size& getContentSize() const { return size; }

  std::string name;
  bool visible = true;
  int localZ = 0;
  float globalZ = 0;
  int cameraMask = 1;
  Color4B color{255, 255, 255, 255};
  Vec2 position{0, 0};
  float scale = 1;
  Size size{0, 0};

 protected:
  Vector<Node*> _children;
  Mat4 _modelViewTransform;

 private:
  Node* parent_ = nullptr;
};

class Camera : public Node {
 public:
  explicit Camera(int flag) : flag_(flag) {}
  static const Camera* getVisitingCamera() { return _visitingCamera; }
  static void setVisitingCamera(Camera* camera) { _visitingCamera = camera; }
  int getCameraFlag() const { return flag_; }

 protected:
  static Camera* _visitingCamera;

 private:
  int flag_;
};

struct Scene : Node {
  std::vector<Camera*> cameras;
};

struct TextureProtocol {
  virtual ~TextureProtocol() = default;
  virtual Texture2D* getTexture() const = 0;
};

class Sprite : public Node, public TextureProtocol {
 public:
  Sprite(Texture2D* texture, Size shownSize) : texture_(texture) { size = shownSize; }
  Texture2D* getTexture() const override { return texture_; }
  void draw(Renderer* renderer, const Mat4& mv, uint32_t flags) override;
  TrianglesCommand command;

 private:
  Texture2D* texture_;
};

// Draws from the program's own memory, once for each of its layers.
class LayerColor : public Node {
 public:
  LayerColor(Size shownSize, std::vector<Color4B> layers);
  void draw(Renderer* renderer, const Mat4& mv, uint32_t flags) override;

 private:
  CustomCommand command_;
  std::vector<Color4B> layers_;
};

struct FontAtlas {
  const std::map<int, Texture2D*>& getTextures() const { return pages; }
  std::map<int, Texture2D*> pages;
};

struct TTFConfig {
  std::string fontFilePath;
  float fontSize = 0;
};

// Shows digits, from a texture that has the ten of them in a row.
class Label : public Node {
 public:
  Label(Texture2D* digits, std::string text);
  void draw(Renderer* renderer, const Mat4& mv, uint32_t flags) override;
  const std::string& getString() const { return text_; }
  const FontAtlas* getFontAtlas() const { return &atlas_; }
  const TTFConfig& getTTFConfig() const { return config_; }

 protected:
  Sprite* _shadowNode = nullptr;
  Sprite* _textSprite = nullptr;

 private:
  std::string text_;
  FontAtlas atlas_;
  TTFConfig config_;
  QuadCommand command_;
};

class ClippingNode : public Node {
 public:
  explicit ClippingNode(Node* stencil) : stencil_(stencil) {}
  Node* getStencil() const { return stencil_; }
  void visit(Renderer* renderer, const Mat4& parent, uint32_t flags) override;

 private:
  Node* stencil_;
  GroupCommand group_;
  CustomCommand begin_, apply_, end_;
};

// Draws its children into a texture, over what earlier frames left there, and then shows it.
class RenderTexture : public Node {
 public:
  explicit RenderTexture(Size pixels);
  Sprite* getSprite() const { return sprite_; }
  void visit(Renderer* renderer, const Mat4& parent, uint32_t flags) override;

 private:
  Sprite* sprite_;
  GLuint framebuffer_ = 0;
  GroupCommand group_;
  CustomCommand begin_, end_;
};

// The agent looks into these, but the stand-in's game has none.
class ProtectedNode : public Node {
 protected:
  Vector<Node*> _protectedChildren;
};

class NodeGrid : public Node {
 protected:
  Node* _gridTarget = nullptr;
};

class TransitionScene : public Scene {
 protected:
  Scene* _inScene = nullptr;
  Scene* _outScene = nullptr;
};

}  // namespace cocos2d
