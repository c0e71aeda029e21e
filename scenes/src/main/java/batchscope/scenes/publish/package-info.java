/** Publishes Studio scenes for a game: their {@code .csb} files and the assets that those need. */
@NullMarked
package batchscope.scenes.publish;

import org.jspecify.annotations.NullMarked;
