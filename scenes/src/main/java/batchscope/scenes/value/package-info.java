/** Small immutable values that nodes and assets are described with. */
@NullMarked
package batchscope.scenes.value;

import org.jspecify.annotations.NullMarked;
