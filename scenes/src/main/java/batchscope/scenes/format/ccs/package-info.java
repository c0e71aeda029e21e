/** Cocos Studio's project file, and the resource folder that it gives its scenes. */
@NullMarked
package batchscope.scenes.format.ccs;

import org.jspecify.annotations.NullMarked;
