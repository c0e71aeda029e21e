// The Batchscope agent, for Cocos2d-x 3.10 to 4.0 and Axmol 2.
// Add batchscope.cpp to the game's build, and call batchscope::start() from AppDelegate.
#pragma once

// Only debug builds hold the agent. Define this as 1 or 0, for the whole game, to choose yourself.
#ifndef BATCHSCOPE_ENABLED
#if !defined(NDEBUG) && \
    ((defined(COCOS2D_DEBUG) && COCOS2D_DEBUG > 0) || (defined(_AX_DEBUG) && _AX_DEBUG > 0))
#define BATCHSCOPE_ENABLED 1
#else
#define BATCHSCOPE_ENABLED 0
#endif
#endif

#include <string>

namespace batchscope {

#if BATCHSCOPE_ENABLED

// Lets Batchscope find the game, and watch, pause, tweak and capture it. Call it on the game's
// thread, at the top of AppDelegate::applicationDidFinishLaunching.
void start();

// Writes the next whole frame to a .bscap file, and logs where. A relative path starts at the
// game's writable path. It needs no start() and opens no connection, but on a device the first call
// of either must come before the textures are loaded.
void capture(const std::string& path);

// To find the owners of some commands, a capture calls their nodes' draw() a second time and throws
// the result away. Switch that off if a draw() of yours must run only once in a frame.
void setAsksNodes(bool asks);

#else

inline void start() {}
inline void capture(const std::string& /*path*/) {}
inline void setAsksNodes(bool /*asks*/) {}

#endif

}  // namespace batchscope
