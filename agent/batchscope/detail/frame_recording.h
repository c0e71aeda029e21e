// One frame, from the end of the one before to the content of its capture.
#pragma once

#include "owners.h"

#ifdef BATCHSCOPE_METAL
#include "metal_recorder.h"
#else
#include "gl_recorder.h"
#endif

namespace batchscope {
namespace detail {

// A last child of the scene, which every camera visits just before its pass.
class PassProbe : public cc::Node {
 public:
  explicit PassProbe(CommandTrace& trace) : trace_(trace) { setLocalZOrder(INT_MAX); }

  using Node::visit;
  void visit(cc::Renderer* /*renderer*/, const cc::Mat4& /*parent*/, uint32_t /*flags*/) override {
    trace_.expectPass();
  }

  // It goes into the list directly, so that none of the game's code hears of it.
  void attachTo(cc::Scene* scene) {
    detach();
    scene_ = scene;
    if (scene) (scene->*&OpenNode::_children).pushBack(this);
  }

  void detach() {
    if (scene_) (scene_.get()->*&OpenNode::_children).eraseObject(this);
    scene_ = nullptr;
  }

  bool isInRunningScene() const { return scene_ && scene_.get() == director().getRunningScene(); }

 private:
  CommandTrace& trace_;
  cc::RefPtr<cc::Scene> scene_;
};

class FrameRecording {
 public:
  FrameRecording() : probe_(trace_), recorder_(trace_) {
    trace_.expectPass();
    // A paused director sends no event between this and the visit.
    if (director().isPaused()) beforeVisit();
  }

  void beforeVisit() {
    if (ended_) return;
    const bool switching = director().*&OpenDirector::_nextScene != nullptr;
    probe_.attachTo(switching ? nullptr : director().getRunningScene());
  }

  void afterVisit() {
    if (ended_) return;
    sawScene_ = probe_.isInRunningScene();
    probe_.detach();
    trace_.expectPass();
    recorder_.beforeLastPass();
  }

  void end() {
    ended_ = true;
    probe_.detach();
    recorder_.end();
  }

  bool ended() const { return ended_; }

  // Says that events were missed, so that this may hold more than one frame.
  void spoil() { spoiled_ = true; }

  // It is not if the scene changed unannounced. The next frame is then recorded instead.
  bool isWhole() const { return sawScene_ && !spoiled_; }

  int drawCount() const { return recorder_.drawCount(); }

  // Must follow end() at once, while the nodes and textures are as the frame left them.
  void describe(bool asksNodes) {
    const PixelSize window = windowSize();
    content_.put("game", programName())
        .put("engine", engineVersion())
        .put("frame", director().getTotalFrames())
        .put("width", window.width)
        .put("height", window.height)
        .put("engineDrawCalls", renderer().getDrawnBatches())
        .put("engineVertices", renderer().getDrawnVertices());
    NodeTree tree;
    TextureNames textures;
    content_.put("nodes", tree.describe(textures));
    recorder_.describe(textures, content_);
    findOwners(tree, asksNodes);
    content_.put("passes", describePasses(tree)).put("commands", describeCommands());
  }

  // Metal hands its screenshot over some frames later.
  bool ready() { return ended_ && recorder_.takeScreenshot(content_); }

  const Map& content() const { return content_; }

 private:
  void findOwners(const NodeTree& tree, bool asksNodes) {
    Owners owners(tree, trace_);
    owners.findByAddress();
    if (asksNodes) recorder_.withoutDrawing([&owners] { owners.findByAsking(); });
  }

  List describePasses(const NodeTree& tree) const {
    List list;
    for (const Pass& pass : trace_.passes) {
      Map out;
      out.putIndex("camera", tree.indexOf(pass.camera)).put("projection", toList(pass.projection));
      if (pass.camera) out.put("cameraFlag", pass.cameraFlag);
      list.add(out);
    }
    return list;
  }

  List describeCommands() {
    List list;
    for (Command& command : trace_.commands) {
      list.add(command.facts.put("pass", command.pass)
                   .putIndex("group", command.group)
                   .put("queueGroup", command.queueGroup)
                   .putIndex("node", command.node)
                   .putIndex("texture",
                             command.batched ? recorder_.indexOfTexture(command.texture) : -1));
    }
    return list;
  }

  CommandTrace trace_;
  PassProbe probe_;
  Recorder recorder_;
  Map content_;
  bool ended_ = false;
  bool sawScene_ = false;
  bool spoiled_ = false;
};

}  // namespace detail
}  // namespace batchscope
