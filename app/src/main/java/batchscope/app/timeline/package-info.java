/** Playing a scene, and finding the moment at which it costs most. */
@NullMarked
package batchscope.app.timeline;

import org.jspecify.annotations.NullMarked;
