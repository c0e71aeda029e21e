/** Choosing the device that a scene is previewed on. */
@NullMarked
package batchscope.app.device;

import org.jspecify.annotations.NullMarked;
