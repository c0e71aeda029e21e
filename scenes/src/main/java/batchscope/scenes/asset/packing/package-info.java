/** Packs images into Cocos sprite sheets. */
@NullMarked
package batchscope.scenes.asset.packing;

import org.jspecify.annotations.NullMarked;
