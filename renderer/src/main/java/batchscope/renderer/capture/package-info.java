/**
 * The {@code .bscap} file: one frame with all that it needs, as docs/capture-format.md specifies.
 */
@NullMarked
package batchscope.renderer.capture;

import org.jspecify.annotations.NullMarked;
