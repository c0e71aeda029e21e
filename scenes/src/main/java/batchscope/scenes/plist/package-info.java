/** Apple property lists, XML or binary, read as leniently as the engine reads them. */
@NullMarked
package batchscope.scenes.plist;

import org.jspecify.annotations.NullMarked;
