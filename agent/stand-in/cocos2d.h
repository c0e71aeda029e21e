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
  void setPriority(EventListener* /*listener*/, int /*priority*/) {}
  void removeAllEventListeners();
  void dispatch(const std::string& event);

 private:
  Vector<EventListener*> listeners_;
};

// It has room for one timer and one target, which run in every frame.
struct Scheduler {
  bool isScheduled(const std::string& /*key*/, void* /*target*/) const { return timer != nullptr; }
  void schedule(const std::function<void(float)>& action, void* /*target*/, float /*interval*/,
                bool /*paused*/, const std::string& /*key*/) {
    timer = action;
  }
  template <class T>
  void scheduleUpdate(T* object, int /*priority*/, bool /*paused*/) {
    target = [object](float seconds) { object->update(seconds); };
  }
  void update(float seconds) const {
    if (timer) timer(seconds);
    target(seconds);
  }
  std::function<void(float)> timer;
  std::function<void(float)> target;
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
  static constexpr const char* EVENT_BEFORE_UPDATE = "director_before_update";
  static constexpr const char* EVENT_AFTER_UPDATE = "director_after_update";
  static constexpr const char* EVENT_AFTER_VISIT = "director_after_visit";
  static constexpr const char* EVENT_AFTER_DRAW = "director_after_draw";
  static constexpr const char* EVENT_PROJECTION_CHANGED = "director_projection_changed";

  static Director* getInstance();
  void setOpenGLView(GLView* view) { view_ = view; }
  void replaceScene(Scene* scene) { _nextScene = scene; }
  void drawScene();

  GLView* getOpenGLView() const { return view_; }
  Renderer* getRenderer() { return &renderer_; }
  EventDispatcher* getEventDispatcher() { return &events_; }
  Scheduler* getScheduler() { return _scheduler; }
  TextureCache* getTextureCache() { return &textures_; }
  Scene* getRunningScene() const { return scene_; }
  Node* getNotificationNode() const { return nullptr; }
  const Mat4& getMatrix(MATRIX_STACK_TYPE /*stack*/) const { return projection; }
  unsigned getTotalFrames() const { return _totalFrames; }
  bool isDisplayStats() const { return false; }
  bool isPaused() const { return _paused; }
  void pause() { _paused = true; }
  void resume() { _paused = false; }
  void setNextDeltaTimeZero(bool zero) { nextDeltaIsZero_ = zero; }

  Mat4 projection;

 protected:
  bool _paused = false;
  unsigned _totalFrames = 0;
  Scheduler* _scheduler = new Scheduler();
  Scene* _nextScene = nullptr;
  Node* _FPSLabel = nullptr;
  Node* _drawnBatchesLabel = nullptr;
  Node* _drawnVerticesLabel = nullptr;

 private:
  GLView* view_ = nullptr;
  Scene* scene_ = nullptr;
  Renderer renderer_;
  EventDispatcher events_;
  TextureCache textures_;
  bool nextDeltaIsZero_ = false;
};

}  // namespace cocos2d
