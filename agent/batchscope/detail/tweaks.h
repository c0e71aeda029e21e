// Reads and sets properties of the game's nodes.
#pragma once

#include <array>

#include "node_tree.h"

namespace batchscope {
namespace detail {

// It is sent as it lies in memory, and comes back with the values that the node had.
struct Tweak {
  enum Kind : uint16_t {
    kVisible,
    kPosition,
    kScale,
    kRotation,
    kColor,
    kOpacity,
    kLocalZ,
    kGlobalZ,
    kBlend
  };
  enum Action : uint16_t { kRead, kSet, kNotFound };
  using Values = std::array<double, 3>;

  uint64_t address;
  uint32_t identity;
  Kind kind;
  Action action;
  Values values;
};

static_assert(sizeof(Tweak) == 40, "The link's format has no padding.");

class TweakedNode {
 public:
  explicit TweakedNode(cc::Node& node)
      : node_(node), blended_(dynamic_cast<cc::BlendProtocol*>(&node)) {}

  bool has(Tweak::Kind kind) const {
    if (kind == Tweak::kOpacity) return !isStreak();
    return kind < Tweak::kBlend || (kind == Tweak::kBlend && blended_ && !isParticleBatch());
  }

  Tweak::Values get(Tweak::Kind kind) const {
    switch (kind) {
      case Tweak::kVisible:
        return valuesOf(node_.isVisible());
      case Tweak::kPosition:
        return valuesOf(node_.getPosition3D().x, node_.getPosition3D().y);
      case Tweak::kScale:
        return valuesOf(node_.getScaleX(), node_.getScaleY());
      case Tweak::kRotation:
        return valuesOf(node_.getRotationSkewX(), node_.getRotationSkewY());
      case Tweak::kColor:
        return valuesOf(node_.getColor().r, node_.getColor().g, node_.getColor().b);
      case Tweak::kOpacity:
        return valuesOf(node_.getOpacity());
      case Tweak::kLocalZ:
        return valuesOf(node_.getLocalZOrder(), placeFromEnd());
      case Tweak::kGlobalZ:
        return valuesOf(node_.getGlobalZOrder());
      default:
        return valuesOf(whole(blended_->getBlendFunc().src), whole(blended_->getBlendFunc().dst));
    }
  }

  void set(Tweak::Kind kind, const Tweak::Values& to) {
    const auto x = static_cast<float>(to[0]);
    const auto y = static_cast<float>(to[1]);
    switch (kind) {
      case Tweak::kVisible:
        return node_.setVisible(x != 0);
      case Tweak::kPosition:
        return node_.setPosition(cc::Vec2{x, y});
      case Tweak::kScale:
        node_.setScaleX(x);
        return node_.setScaleY(y);
      case Tweak::kRotation:
        node_.setRotationSkewX(x);
        return node_.setRotationSkewY(y);
      case Tweak::kColor:
        return node_.setColor(cc::Color3B{level(to[0]), level(to[1]), level(to[2])});
      case Tweak::kOpacity:
        return node_.setOpacity(level(to[0]));
      case Tweak::kLocalZ:
        return setLocalZ(whole(to[0]), whole(to[1]));
      case Tweak::kGlobalZ:
        return node_.setGlobalZOrder(x);
      default:
        return blended_->setBlendFunc(cc::BlendFunc{factor(to[0]), factor(to[1])});
    }
  }

 private:
  using Factor = decltype(cc::BlendFunc::src);

  // A debug build stops if a streak is asked for its opacity, or given one.
  bool isStreak() const {
#if !defined(BATCHSCOPE_AXMOL) || defined(AX_ENABLE_3D)
    if (dynamic_cast<cc::MotionStreak3D*>(&node_)) return true;
#endif
    return dynamic_cast<cc::MotionStreak*>(&node_) != nullptr;
  }

  // It also stops unless a batch and all systems in it have one blend, which they keep.
  bool isParticleBatch() const {
    return dynamic_cast<cc::ParticleBatchNode*>(&node_) ||
           dynamic_cast<cc::ParticleBatchNode*>(node_.getParent());
  }

  static Tweak::Values valuesOf(double first, double second = 0, double third = 0) {
    return {{first, second, third}};
  }

  static int whole(double value) { return static_cast<int>(value); }
  static uint8_t level(double value) { return static_cast<uint8_t>(whole(value)); }

#ifdef BATCHSCOPE_BACKEND
  static int whole(Factor factor) { return cc::utils::toGLBlendFactor(factor); }
  static Factor factor(double gl) { return cc::utils::toBackendBlendFactor(whole(gl)); }
#else
  static Factor factor(double gl) { return static_cast<Factor>(gl); }
#endif

  // The siblings that have the node's Z, with the node itself, in the order of drawing.
  std::vector<cc::Node*> equals() const {
    std::vector<cc::Node*> equals;
    if (cc::Node* parent = node_.getParent()) {
      parent->sortAllChildren();
      for (cc::Node* child : parent->*&OpenNode::_children) {
        if (child->getLocalZOrder() == node_.getLocalZOrder()) equals.push_back(child);
      }
    }
    return equals;
  }

  int placeFromEnd() const {
    const std::vector<cc::Node*> all = equals();
    const auto found = std::find(all.rbegin(), all.rend(), &node_);
    return found == all.rend() ? 0 : static_cast<int>(found - all.rbegin());
  }

  // A new Z puts a node last among its equals. To undo that, those that followed it arrive again.
  void setLocalZ(int z, int followers) {
    if (z == node_.getLocalZOrder()) return;
    node_.setLocalZOrder(z);
    std::vector<cc::Node*> others = equals();
    others.erase(std::remove(others.begin(), others.end(), &node_), others.end());
    int fromEnd = static_cast<int>(others.size());
    for (cc::Node* other : others) {
      if (fromEnd-- <= followers) node_.getParent()->Node::reorderChild(other, z);
    }
  }

  cc::Node& node_;
  cc::BlendProtocol* blended_;
};

// An address from outside is never followed: it is only looked for in the tree as that is now.
inline std::string applyTweaks(std::string tweaks) {
  const NodeTree tree;
  // A setter of the game's own may remove other nodes, which must outlast this list.
  cc::Vector<cc::Node*> kept;
  std::unordered_map<uint64_t, cc::Node*> nodes;
  for (const TreeNode& entry : tree.nodes()) {
    kept.pushBack(entry.node);
    nodes[reinterpret_cast<uintptr_t>(entry.node)] = entry.node;
  }
  for (size_t at = 0; at + sizeof(Tweak) <= tweaks.size(); at += sizeof(Tweak)) {
    Tweak tweak{};
    std::memcpy(&tweak, &tweaks[at], sizeof tweak);
    cc::Node* node = nodes[tweak.address];
    if (node && identityOf(*node) == tweak.identity && TweakedNode(*node).has(tweak.kind)) {
      const Tweak::Values before = TweakedNode(*node).get(tweak.kind);
      if (tweak.action == Tweak::kSet) TweakedNode(*node).set(tweak.kind, tweak.values);
      tweak.values = before;
    } else {
      tweak.action = Tweak::kNotFound;
    }
    std::memcpy(&tweaks[at], &tweak, sizeof tweak);
  }
  return tweaks;
}

}  // namespace detail
}  // namespace batchscope
