/** How slow work reports its progress, and is cancelled. */
@NullMarked
package batchscope.renderer.progress;

import org.jspecify.annotations.NullMarked;
