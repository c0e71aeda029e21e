/** Batchscope's own format, {@code .scene.json}. */
@NullMarked
package batchscope.scenes.format.json;

import org.jspecify.annotations.NullMarked;
