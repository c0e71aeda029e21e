/** Finding a project's assets, showing them as thumbnails, and making nodes of them. */
@NullMarked
package batchscope.app.assets;

import org.jspecify.annotations.NullMarked;
