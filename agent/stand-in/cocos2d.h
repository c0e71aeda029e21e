// A small engine for tests. It has those names of Cocos2d-x 3.17 that the agent uses, and the same
// order of events, queues and batches. It draws with real GL, into a window that nobody sees.
#pragma once

#define COCOS2D_VERSION 0x00031700

#include "nodes.h"

namespace cocos2d {

struct EventCustom {};

struct EventListener : Ref {
  std::string event;
  std::function<void(EventCustom*)> action;
};

class EventDispatcher {
 public:
  EventListener* addCustomEventListener(const std::string& event,
                                        const std::function<void(EventCustom*)>& action);
  void removeAllEventListeners();
  void dispatch(const std::string& event);

 private:
  Vector<EventListener*> listeners_;
};

// It has room for one timer, which runs in every frame.
struct Scheduler {
  bool isScheduled(const std::string& /*key*/, void* /*target*/) const { return timer != nullptr; }
  void schedule(const std::function<void(float)>& action, void* /*target*/, float /*interval*/,
                bool /*paused*/, const std::string& /*key*/) {
    timer = action;
  }
  std::function<void(float)> timer;
};

struct GLView {
  explicit GLView(Size pixels);
  Size getFrameSize() const { return size; }
  float getFrameZoomFactor() const { return 1; }
  int getRetinaFactor() const { return 1; }
  Size size;
};

enum class MATRIX_STACK_TYPE { MATRIX_STACK_PROJECTION };

class Director {
 public:
  static constexpr const char* EVENT_AFTER_UPDATE = "director_after_update";
  static constexpr const char* EVENT_AFTER_VISIT = "director_after_visit";
  static constexpr const char* EVENT_AFTER_DRAW = "director_after_draw";
  static constexpr const char* EVENT_PROJECTION_CHANGED = "director_projection_changed";

  static Director* getInstance();
  void setOpenGLView(GLView* view) { view_ = view; }
  void replaceScene(Scene* scene) { _nextScene = scene; }
  void drawScene(const std::function<void()>& update);

  GLView* getOpenGLView() const { return view_; }
  Renderer* getRenderer() { return &renderer_; }
  EventDispatcher* getEventDispatcher() { return &events_; }
  Scheduler* getScheduler() { return &scheduler_; }
  TextureCache* getTextureCache() { return &textures_; }
  Scene* getRunningScene() const { return scene_; }
  Node* getNotificationNode() const { return nullptr; }
  const Mat4& getMatrix(MATRIX_STACK_TYPE /*stack*/) const { return projection; }
  unsigned getTotalFrames() const { return _totalFrames; }
  bool isDisplayStats() const { return false; }
  bool isPaused() const { return _paused; }
  void pause() { _paused = true; }
  void setNextDeltaTimeZero(bool zero) { nextDeltaIsZero_ = zero; }

  Mat4 projection;

 protected:
  bool _paused = false;
  unsigned _totalFrames = 0;
  float _animationInterval = 1.0F / 60;
  float _oldAnimationInterval = 0;
  Scene* _nextScene = nullptr;
  Node* _FPSLabel = nullptr;
  Node* _drawnBatchesLabel = nullptr;
  Node* _drawnVerticesLabel = nullptr;

 private:
  GLView* view_ = nullptr;
  Scene* scene_ = nullptr;
  Renderer renderer_;
  EventDispatcher events_;
  Scheduler scheduler_;
  TextureCache textures_;
  bool nextDeltaIsZero_ = false;
};

}  // namespace cocos2d
