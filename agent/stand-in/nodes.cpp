#include "cocos2d.h"

namespace cocos2d {

Camera* Camera::_visitingCamera = nullptr;

namespace {

bool isSeen(const Node& node) {
  return node.visible && (node.cameraMask & Camera::getVisitingCamera()->getCameraFlag()) != 0;
}

void submit(Renderer* renderer, CustomCommand& command, std::function<void()> function) {
  command.func = std::move(function);
  renderer->addCommand(&command);
}

void setViewport(Size size) {
  glViewport(0, 0, static_cast<GLsizei>(size.width), static_cast<GLsizei>(size.height));
  Director::getInstance()->projection = Mat4::orthographic(size);
}

}  // namespace

void Node::reorderChild(Node* child, int z) {
  static int arrivals = 0;
  child->localZ = z;
  child->arrival_ = ++arrivals;
}

void Node::sortAllChildren() {
  std::sort(_children.begin(), _children.end(), [](const Node* first, const Node* second) {
    return std::make_pair(first->localZ, first->arrival_) <
           std::make_pair(second->localZ, second->arrival_);
  });
}

void Node::visit(Renderer* renderer, const Mat4& parent, uint32_t flags) {
  if (!visible) return;
  sortAllChildren();
  _modelViewTransform = parent.placed(position, scale);
  if (isSeen(*this)) draw(renderer, _modelViewTransform, flags);
  for (Node* child : _children) child->visit(renderer, _modelViewTransform, flags);
}

void Sprite::draw(Renderer* renderer, const Mat4& mv, uint32_t /*flags*/) {
  if (command.vertices.empty()) command.addQuad({0, 0}, size, color);
  for (V3F_C4B_T2F& vertex : command.vertices) vertex.color = color;
  command.init(globalZ);
  command.texture = texture_->getName();
  command.mv = mv;
  renderer->addCommand(&command);
}

LayerColor::LayerColor(Size shownSize, std::vector<Color4B> layers) : layers_(std::move(layers)) {
  size = shownSize;
}

void LayerColor::draw(Renderer* renderer, const Mat4& mv, uint32_t /*flags*/) {
  submit(renderer, command_, [this, mv] {
    GLProgramCache::getInstance()->getGLProgram("ShaderPositionColor")->use(mv);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    float inset = 0;
    for (const Color4B layer : layers_) {
      TrianglesCommand quad;
      quad.addQuad({inset, inset}, {size.width - 2 * inset, size.height - 2 * inset}, layer);
      pointAtVertices(quad.getVertices());
      glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
      inset += 4;
    }
  });
}

Label::Label(Texture2D* digits, std::string text) : text_(std::move(text)) {
  const Size glyph{24, 36};
  atlas_.pages[0] = digits;
  command_.texture = digits->getName();
  for (const char digit : text_) {
    command_.addQuad({size.width, 0}, glyph, color, {static_cast<float>(digit - '0') / 10, 0},
                     {0.1F, 1});
    size = {size.width + glyph.width, glyph.height};
  }
}

void Label::draw(Renderer* renderer, const Mat4& mv, uint32_t /*flags*/) {
  command_.mv = mv;
  renderer->addCommand(&command_);
}

void ClippingNode::visit(Renderer* renderer, const Mat4& parent, uint32_t flags) {
  if (!isSeen(*this)) return;
  renderer->pushGroup(group_);
  submit(renderer, begin_, [] {
    glClear(GL_STENCIL_BUFFER_BIT);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_NEVER, 1, 1);
    glStencilOp(GL_REPLACE, GL_KEEP, GL_KEEP);
  });
  stencil_->visit(renderer, parent.placed(position, scale), flags);
  submit(renderer, apply_, [] {
    glStencilFunc(GL_EQUAL, 1, 1);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
  });
  Node::visit(renderer, parent, flags);
  submit(renderer, end_, [] { glDisable(GL_STENCIL_TEST); });
  renderer->popGroup();
}

RenderTexture::RenderTexture(Size pixels) {
  size = pixels;
  auto* texture = new Texture2D(static_cast<int>(size.width), static_cast<int>(size.height),
                                [](float /*u*/, float /*v*/) {
                                  return Color4B{0, 0, 0, 0};
                                });
  sprite_ = new Sprite(texture, size);
  sprite_->command.addQuad({0, 0}, size, color, {0, 1}, {1, -1});
  glGenFramebuffers(1, &framebuffer_);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture->getName(),
                         0);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void RenderTexture::visit(Renderer* renderer, const Mat4& parent, uint32_t flags) {
  if (!isSeen(*this)) return;
  _modelViewTransform = parent.placed(position, scale);
  renderer->pushGroup(group_);
  submit(renderer, begin_, [this] {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    setViewport(size);
  });
  for (Node* child : _children) child->visit(renderer, Mat4(), flags);
  submit(renderer, end_, [] {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    setViewport(Director::getInstance()->getOpenGLView()->size);
  });
  renderer->popGroup();
  sprite_->visit(renderer, _modelViewTransform, flags);
}

}  // namespace cocos2d
