/** What the Node tab shows and edits, without any control. */
@NullMarked
package batchscope.app.properties.model;

import org.jspecify.annotations.NullMarked;
