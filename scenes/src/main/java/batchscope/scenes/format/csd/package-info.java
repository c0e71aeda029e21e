/** Reads and patches Cocos Studio's scene sources, the {@code .csd} files. */
@NullMarked
package batchscope.scenes.format.csd;

import org.jspecify.annotations.NullMarked;
