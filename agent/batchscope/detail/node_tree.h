// The game's nodes, with those that the engine draws but does not list as children.
#pragma once

#include <cmath>
#include <typeindex>
#include <unordered_map>

#ifdef __GNUC__
#include <cxxabi.h>
#endif

#include "texture_names.h"

namespace batchscope {
namespace detail {

struct OpenProtectedNode : cc::ProtectedNode {
  using ProtectedNode::_protectedChildren;
};

struct OpenLabel : cc::Label {
  using Label::_shadowNode;
  using Label::_textSprite;
};

struct OpenTransitionScene : cc::TransitionScene {
  using TransitionScene::_inScene;
  using TransitionScene::_outScene;
};

struct OpenNodeGrid : cc::NodeGrid {
  using NodeGrid::_gridTarget;
};

// Tells a node from a later one at the same address. By default the engine numbers its objects.
// Without that, the later one must also have the same class, name, tag and parent to pass for it.
inline uint32_t identityOf(const cc::Node& node) {
#if CC_ENABLE_SCRIPT_BINDING || AX_ENABLE_SCRIPT_BINDING
  return node._ID;
#else
  size_t hash = std::hash<std::string>()(typeid(node).name() + toString(node.getName()));
  hash = 31 * hash + static_cast<size_t>(node.getTag());
  return static_cast<uint32_t>(31 * hash + reinterpret_cast<uintptr_t>(node.getParent()));
#endif
}

struct TreeNode {
  cc::Node* node;
  int parent;
  const char* role;  // It is null for an ordinary child.
  bool shown;        // Whether it and all above it are visible.

  const cc::Mat4& mv() const { return node->*&OpenNode::_modelViewTransform; }
};

class NodeTree {
 public:
  NodeTree() {
    add(director().getRunningScene(), -1, nullptr);
    add(director().getNotificationNode(), -1, nullptr);
    if (!showsStatistics()) return;
    add(director().*&OpenDirector::_drawnVerticesLabel, -1, nullptr);
    add(director().*&OpenDirector::_drawnBatchesLabel, -1, nullptr);
    add(director().*&OpenDirector::_FPSLabel, -1, nullptr);
  }

  const std::vector<TreeNode>& nodes() const { return nodes_; }

  int indexOf(const cc::Node* node) const {
    const auto found = indices_.find(node);
    return found == indices_.end() ? -1 : found->second;
  }

  List describe(TextureNames& textures) {
    List list;
    for (const TreeNode& entry : nodes_) list.add(describe(entry, textures));
    return list;
  }

 private:
  using Children = std::vector<std::pair<cc::Node*, const char*>>;

  void add(cc::Node* node, int parent, const char* role) {
    const int index = static_cast<int>(nodes_.size());
    if (!node || !indices_.emplace(node, index).second) return;
    nodes_.push_back(
        {node, parent, role, node->isVisible() && (parent < 0 || nodes_[parent].shown)});
    for (const auto& child : childrenOf(*node)) add(child.first, index, child.second);
  }

  static Children childrenOf(cc::Node& node) {
    Children children;
    const auto include = [&children](cc::Node* child, const char* role) {
      if (child) children.emplace_back(child, role);
    };
    if (auto* clip = dynamic_cast<cc::ClippingNode*>(&node)) {
      include(clip->getStencil(), "stencil");
    } else if (auto* label = dynamic_cast<cc::Label*>(&node)) {
      include(label->*&OpenLabel::_shadowNode, "part");
      include(label->*&OpenLabel::_textSprite, "part");
    } else if (auto* target = dynamic_cast<cc::RenderTexture*>(&node)) {
      include(target->getSprite(), "part");
    } else if (auto* grid = dynamic_cast<cc::NodeGrid*>(&node)) {
      include(grid->*&OpenNodeGrid::_gridTarget, "part");
    } else if (auto* transition = dynamic_cast<cc::TransitionScene*>(&node)) {
      include(transition->*&OpenTransitionScene::_outScene, "scene");
      include(transition->*&OpenTransitionScene::_inScene, "scene");
    } else if (auto* widget = dynamic_cast<cc::ProtectedNode*>(&node)) {
      for (auto* child : widget->*&OpenProtectedNode::_protectedChildren) {
        include(child, "protected");
      }
    }
    for (auto* child : node.*&OpenNode::_children) include(child, nullptr);
    std::stable_partition(children.begin(), children.end(), [](const Children::value_type& child) {
      return child.first->getLocalZOrder() < 0;
    });
    return children;
  }

  Map describe(const TreeNode& entry, TextureNames& textures) {
    cc::Node& node = *entry.node;
    const cc::Vec3 position = node.getPosition3D();
    const cc::Color3B color = node.getColor();
    Map out;
    out.putIndex("parent", entry.parent)
        .put("address", reinterpret_cast<uintptr_t>(&node))
        .put("identity", identityOf(node))
        .put("class", classNameOf(node))
        .put("name", toString(node.getName()))
        .put("tag", node.getTag())
        .put("visible", node.isVisible())
        .put("localZ", node.getLocalZOrder())
        .put("globalZ", node.getGlobalZOrder())
        .put("opacity", node.Node::getOpacity())  // A MotionStreak's own getter asserts.
        .put("color", listOf({color.r, color.g, color.b}))
        .put("cameraMask", node.getCameraMask())
        .put("rotation", node.getRotationSkewX())  // getRotation() asserts that there is no skew.
        .put("position", listOf({position.x, position.y, position.z}))
        .put("scale", listOf({node.getScaleX(), node.getScaleY()}))
        .put("anchor", listOf({node.getAnchorPoint().x, node.getAnchorPoint().y}))
        .put("size", listOf({contentSizeOf(node).width, contentSizeOf(node).height}))
        .put("mv", toList(entry.mv()));
    if (entry.role) out.put("role", entry.role);
    describeContent(node, textures, out);
    return out;
  }

  // A label's own getter would lay its text out again.
  static const cc::Size& contentSizeOf(const cc::Node& node) { return node.Node::getContentSize(); }

  static void describeContent(cc::Node& node, TextureNames& textures, Map& out) {
    std::string key;
    auto* textured = dynamic_cast<cc::TextureProtocol*>(&node);
    if (textured && textured->getTexture()) key = textures.add(*textured->getTexture(), "");
    if (auto* label = dynamic_cast<cc::Label*>(&node)) {
      out.put("text", toString(label->getString()));
      if (label->getFontAtlas()) {
        const auto& font = label->getTTFConfig();
        const std::string glyphs = font.fontFilePath + " " + decimal(std::lround(font.fontSize));
        for (const auto& page : label->getFontAtlas()->getTextures()) {
          key = textures.add(*page.second, font.fontFilePath.empty() ? "" : glyphs);
        }
      }
    }
    if (!key.empty()) out.put("texture", key);
  }

  const std::string& classNameOf(const cc::Node& node) {
    std::string& name = classNames_[typeid(node)];
    if (!name.empty()) return name;
    name = typeid(node).name();
#ifdef __GNUC__
    if (char* readable = abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr)) {
      name = readable;
      std::free(readable);
    }
#else
    name.erase(0, name.find(' ') + 1);  // It begins with "class" or "struct".
#endif
    return name;
  }

  std::vector<TreeNode> nodes_;
  std::unordered_map<const cc::Node*, int> indices_;
  std::unordered_map<std::type_index, std::string> classNames_;
};

}  // namespace detail
}  // namespace batchscope
