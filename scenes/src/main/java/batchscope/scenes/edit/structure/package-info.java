/** Adds, deletes, copies and rearranges nodes, within what a file can hold. */
@NullMarked
package batchscope.scenes.edit.structure;

import org.jspecify.annotations.NullMarked;
