/** Work on a whole Cocos Studio project: publishing it for the game, and keeping its list. */
@NullMarked
package batchscope.scenes.project;

import org.jspecify.annotations.NullMarked;
