/** Writes sets of files: all or none, only within their folder, and never over an input. */
@NullMarked
package batchscope.scenes.file.output;

import org.jspecify.annotations.NullMarked;
