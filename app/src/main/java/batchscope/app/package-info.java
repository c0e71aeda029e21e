/** The application's entry point. */
@NullMarked
package batchscope.app;

import org.jspecify.annotations.NullMarked;
