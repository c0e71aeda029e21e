/** What can be said about a Frame without OpenGL or JavaFX. Commands and batches count from 0. */
@NullMarked
package batchscope.inspector.analysis;

import org.jspecify.annotations.NullMarked;
