/** Reads the game's C++, Lua or JavaScript for the nodes and files that it uses. */
@NullMarked
package batchscope.scenes.project.code;

import org.jspecify.annotations.NullMarked;
