/** Batchscope's own format, {@code .scene.json}. */
@NullMarked
package batchscope.scenes.json;

import org.jspecify.annotations.NullMarked;
