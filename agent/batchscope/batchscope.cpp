// The one file to compile. It follows the director's events, and records a frame when one is
// wanted.
#include "batchscope.h"

#if BATCHSCOPE_ENABLED

// Windows needs its socket header before all others.
#include "detail/socket.h"

#include "detail/capture_file.h"
#include "detail/frame_recording.h"
#include "detail/hold.h"
#include "detail/link.h"

namespace batchscope {
namespace detail {

class Agent {
 public:
  // It is never destroyed, because the engine may be gone before the statics are.
  static Agent& instance() {
    static auto* agent = new Agent();
    return *agent;
  }

  void start() {
    follow();
    link_.open(engineVersion());
  }

  void capture(const std::string& path) {
    follow();
    auto* files = cc::FileUtils::getInstance();
    paths_.push_back(files->isAbsolutePath(path) ? path : files->getWritablePath() + path);
  }

  void setAsksNodes(bool asks) { asksNodes_ = asks; }

 private:
  // A game may drop all listeners, as a restart of the director does. A timer puts them back.
  void follow() {
    installHooks();
    if (!listeners_.empty() && listeners_.at(0)->getReferenceCount() > 1) return;
    listeners_.clear();
    if (recording_) recording_->spoil();
    cc::Scheduler& scheduler = *director().getScheduler();
    if (!scheduler.isScheduled("follow", this)) {
      scheduler.schedule([this](float) { follow(); }, this, 0, false, "follow");
    }
    on(cc::Director::EVENT_AFTER_DRAW, [this] { afterDraw(); });
    // The game's own listeners come first, and so never meet the idle scheduler.
    on(cc::Director::EVENT_BEFORE_UPDATE, [this] { hold_.beforeUpdate(); });
    director().getEventDispatcher()->setPriority(listeners_.back(), INT_MAX);
    on(cc::Director::EVENT_AFTER_UPDATE, [this] { beforeVisit(); });
    on("director_after_set_next_scene", [this] { beforeVisit(); });  // Older engines lack it.
    on(cc::Director::EVENT_AFTER_VISIT, [this] {
      if (recording_) recording_->afterVisit();
    });
    // The first projection is set just after GL's entry points have been loaded.
    on(cc::Director::EVENT_PROJECTION_CHANGED, [] { installHooks(); });
  }

  void on(const char* event, const std::function<void()>& action) {
    listeners_.pushBack(director().getEventDispatcher()->addCustomEventListener(
        event, [action](cc::EventCustom*) { action(); }));
  }

  void beforeVisit() {
    if (recording_) recording_->beforeVisit();
  }

  // A frame runs from one after-draw event to the next, which covers what input and updates draw.
  void afterDraw() {
    if (link_.isWatched()) {
      link_.count(meter_.end((hold_.isOn() ? uint32_t{FrameCounts::kHeld} : 0) |
                             (recording_ ? uint32_t{FrameCounts::kRecorded} : 0)));
    }
    finishRecording();
    link_.poll();
    hold_.set(link_.holdsNextFrame());
    if (!recording_ && wanted(INT_MAX)) recording_.reset(new FrameRecording());
    if (link_.isWatched()) meter_.begin();
  }

  void finishRecording() {
    if (recording_ && !recording_->ended()) {
      recording_->end();
      if (recording_->isWhole() && wanted(recording_->drawCount())) {
        recording_->describe(asksNodes_);
      } else {
        recording_.reset();
      }
    }
    if (recording_ && recording_->ready()) {
      deliver(recording_->content(), recording_->drawCount());
      recording_.reset();
    }
  }

  bool wanted(int draws) const { return !paths_.empty() || link_.wantsFrameOf(draws); }

  void deliver(const Map& content, int draws) {
    if (content.encodedSize() > kMaxContentBytes) {
      const char* reason = "the frame and its textures take more than the 512 MB of a capture";
      logLine(reason);
      link_.refuseFrame(draws, reason);
    } else {
      link_.sendFrame(draws, content);
      for (const std::string& path : paths_) {
        logLine((writeCaptureFile(path, content) ? "wrote " : "could not write ") + path);
      }
    }
    paths_.clear();
  }

  Link link_{logLine};
  FrameMeter meter_;
  Hold hold_;
  cc::Vector<cc::EventListener*> listeners_;
  std::vector<std::string> paths_;
  std::unique_ptr<FrameRecording> recording_;
  bool asksNodes_ = true;
};

}  // namespace detail

void start() { detail::Agent::instance().start(); }

void capture(const std::string& path) { detail::Agent::instance().capture(path); }

void setAsksNodes(bool asks) { detail::Agent::instance().setAsksNodes(asks); }

}  // namespace batchscope

#endif
