/** The scenes that come with Batchscope. */
@NullMarked
package batchscope.scenes.sample;

import org.jspecify.annotations.NullMarked;
