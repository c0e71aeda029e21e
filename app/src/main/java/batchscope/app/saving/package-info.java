/** Getting documents onto disk without losing anything: saving, closing, exporting and recovery. */
@NullMarked
package batchscope.app.saving;

import org.jspecify.annotations.NullMarked;
