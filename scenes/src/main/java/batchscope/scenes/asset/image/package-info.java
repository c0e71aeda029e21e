/** Decodes image files to the texels that the engine would sample. */
@NullMarked
package batchscope.scenes.asset.image;

import org.jspecify.annotations.NullMarked;
