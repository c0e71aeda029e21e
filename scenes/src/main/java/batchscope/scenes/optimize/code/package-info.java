/** Reads the game's C++, Lua or JavaScript for what a change would break. */
@NullMarked
package batchscope.scenes.optimize.code;

import org.jspecify.annotations.NullMarked;
