/** Changes to a scene that can be undone. */
@NullMarked
package batchscope.scenes.edit;

import org.jspecify.annotations.NullMarked;
