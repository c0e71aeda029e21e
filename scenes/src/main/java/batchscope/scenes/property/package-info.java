/**
 * Properties, each declared once: the declaration drives reading, writing, the schema, the property
 * pane and undo.
 */
@NullMarked
package batchscope.scenes.property;

import org.jspecify.annotations.NullMarked;
