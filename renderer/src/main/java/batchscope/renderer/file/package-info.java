/** Saving files without ever leaving half of one. */
@NullMarked
package batchscope.renderer.file;

import org.jspecify.annotations.NullMarked;
