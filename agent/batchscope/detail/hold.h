// Keeps the game still while it goes on drawing. The director's own pause would drop to four frames
// a second, and let physics run on.
#pragma once

#include "engine.h"

namespace batchscope {
namespace detail {

struct OpenDirectorClock : cc::Director {
  using Director::_animationInterval;
  using Director::_oldAnimationInterval;
  using Director::_paused;
  using Director::_totalFrames;
};

class Hold {
 public:
  bool isOn() const { return on_; }

  // Holds the next frame, until release(). Call it after a frame is drawn and before it is counted.
  void engage() {
    using Clock = OpenDirectorClock;
    cc::Director& game = director();
    on_ = true;
    if (!game.isPaused()) {
      ownsPause_ = game.*& Clock::_paused = true;
      // If the game calls resume() meanwhile, this is the rate that it returns to.
      game.*& Clock::_oldAnimationInterval = game.*&Clock::_animationInterval;
    }
    game.setNextDeltaTimeZero(true);  // Physics and navigation step by this, paused or not.
    --(game.*&Clock::_totalFrames);   // Shaders take their time from this.
  }

  // A pause that the game made itself stays.
  void release() {
    if (ownsPause_) director().*& OpenDirectorClock::_paused = false;
    ownsPause_ = on_ = false;
  }

 private:
  bool on_ = false;
  bool ownsPause_ = false;
};

}  // namespace detail
}  // namespace batchscope
