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
    reorderChild(child, child->localZ);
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
  float getGlobalZOrder() const { return globalZ; }
  virtual uint8_t getOpacity() const { return color.a; }
  Color3B getColor() const { return {color.r, color.g, color.b}; }
  int getCameraMask() const { return cameraMask; }
  float getRotationSkewX() const { return rotation.x; }
  float getRotationSkewY() const { return rotation.y; }
  Vec3 getPosition3D() const { return {position.x, position.y, 0}; }
  float getScaleX() const { return scale.x; }
  float getScaleY() const { return scale.y; }
  Vec2 getAnchorPoint() const { return {0, 0}; }
  const Size& getContentSize() const { return size; }

  void setVisible(bool shown) { visible = shown; }
  void setPosition(Vec2 at) { position = at; }
  void setScaleX(float x) { scale.x = x; }
  void setScaleY(float y) { scale.y = y; }
  void setRotationSkewX(float degrees) { rotation.x = degrees; }
  void setRotationSkewY(float degrees) { rotation.y = degrees; }
  void setColor(Color3B tint) { color = {tint.r, tint.g, tint.b, color.a}; }
  void setOpacity(uint8_t opacity) { color.a = opacity; }
  void setGlobalZOrder(float z) { globalZ = z; }
  void setLocalZOrder(int z) { reorderChild(this, z); }

  // Among equals, the child that was added or reordered last is drawn last.
  void reorderChild(Node* child, int z);
  void sortAllChildren();
  void removeFromParent() { parent_->_children.eraseObject(this); }

  std::string name;
  bool visible = true;
  int localZ = 0;
  float globalZ = 0;
  int cameraMask = 1;
  Color4B color{255, 255, 255, 255};
  Vec2 position{0, 0};
  Vec2 scale{1, 1};
  Vec2 rotation{0, 0};  // It is kept, but not drawn.
  Size size{0, 0};

 protected:
  Vector<Node*> _children;
  Mat4 _modelViewTransform;

 private:
  Node* parent_ = nullptr;
  int arrival_ = 0;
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
  virtual void stepPhysics(float /*seconds*/) {}
  std::vector<Camera*> cameras;
};

struct TextureProtocol {
  virtual ~TextureProtocol() = default;
  virtual Texture2D* getTexture() const = 0;
};

struct BlendProtocol {
  virtual ~BlendProtocol() = default;
  virtual BlendFunc getBlendFunc() const = 0;
  virtual void setBlendFunc(BlendFunc blend) = 0;
};

class Sprite : public Node, public TextureProtocol, public BlendProtocol {
 public:
  Sprite(Texture2D* texture, Size shownSize) : texture_(texture) { size = shownSize; }
  Texture2D* getTexture() const override { return texture_; }
  BlendFunc getBlendFunc() const override { return command.blend; }
  void setBlendFunc(BlendFunc blend) override { command.blend = blend; }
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

class MotionStreak : public Node {};

class ParticleBatchNode : public Node {};

// The agent looks into these, but the stand-in's game has none.
class MotionStreak3D : public Node {};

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
