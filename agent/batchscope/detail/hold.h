// Keeps the game still while it goes on drawing. The director's own pause belongs to the game,
// which may use it meanwhile. It would also drop to four frames a second, and let physics run on.
#pragma once

#include "engine.h"

namespace batchscope {
namespace detail {

struct OpenDirectorClock : cc::Director {
  using Director::_scheduler;
  using Director::_totalFrames;
};

class Hold {
 public:
  Hold() { idle_.scheduleUpdate(this, 0, false); }

  bool isOn() const { return on_; }

  // Says whether the next frame is held. Call it after a frame is drawn and before it is counted.
  void set(bool on) {
    on_ = on;
    if (!on) return;
    director().setNextDeltaTimeZero(true);             // Physics and navigation step by this.
    --(director().*&OpenDirectorClock::_totalFrames);  // Shaders take their time from this.
  }

  // The director then updates an idle scheduler, whose one job is to put the game's back. So no
  // hold outlasts its frame, whatever becomes of the agent.
  void beforeUpdate() {
    if (on_) games_ = swapIn(&idle_);
  }

  void update(float /*seconds*/) { swapIn(games_); }

 private:
  static cc::Scheduler* swapIn(cc::Scheduler* scheduler) {
    std::swap(scheduler, director().*&OpenDirectorClock::_scheduler);
    return scheduler;
  }

  cc::Scheduler idle_;
  cc::Scheduler* games_ = nullptr;
  bool on_ = false;
};

}  // namespace detail
}  // namespace batchscope
