/** Changes to keys and clips, and auto-key, which turns a change of the pose into keys. */
@NullMarked
package batchscope.scenes.edit.timeline;

import org.jspecify.annotations.NullMarked;
