/** Opening a scene in whichever format its file has. */
@NullMarked
package batchscope.scenes.format;

import org.jspecify.annotations.NullMarked;
