/** Apple property lists, XML or binary, read as leniently as the engine reads them. */
@NullMarked
package batchscope.scenes.file.plist;

import org.jspecify.annotations.NullMarked;
