/** Packs images into Cocos sprite sheets. */
@NullMarked
package batchscope.scenes.packing;

import org.jspecify.annotations.NullMarked;
