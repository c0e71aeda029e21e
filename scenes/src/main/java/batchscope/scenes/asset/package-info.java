/** Finding, loading and caching the files that a scene refers to. */
@NullMarked
package batchscope.scenes.asset;

import org.jspecify.annotations.NullMarked;
