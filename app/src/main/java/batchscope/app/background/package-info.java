/** Work that is kept off the JavaFX thread. */
@NullMarked
package batchscope.app.background;

import org.jspecify.annotations.NullMarked;
