/** The command line. Results go to standard output, and all else to standard error. */
@NullMarked
package batchscope.app.cli;

import org.jspecify.annotations.NullMarked;
