/** Sprite sheets: Cocos property lists and libGDX atlases. */
@NullMarked
package batchscope.scenes.asset.atlas;

import org.jspecify.annotations.NullMarked;
