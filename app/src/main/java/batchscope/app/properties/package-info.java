/** The Node tab, whose controls all come from the property tables. */
@NullMarked
package batchscope.app.properties;

import org.jspecify.annotations.NullMarked;
