/** What is remembered between runs, and where. */
@NullMarked
package batchscope.app.settings;

import org.jspecify.annotations.NullMarked;
