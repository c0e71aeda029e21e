/** The Pixel history pane. */
@NullMarked
package batchscope.inspector.pane.pixel;

import org.jspecify.annotations.NullMarked;
