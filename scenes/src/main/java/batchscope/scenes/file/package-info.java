/** What every reader and writer of users' files shares: errors, limits and XML. */
@NullMarked
package batchscope.scenes.file;

import org.jspecify.annotations.NullMarked;
