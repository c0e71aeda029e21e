/**
 * A frame together with all that is wrong with it, as the command line and the window both show it.
 */
@NullMarked
package batchscope.app.inspection;

import org.jspecify.annotations.NullMarked;
