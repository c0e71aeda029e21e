/** Importing, moving and renaming the files of a resource folder, and finding what uses them. */
@NullMarked
package batchscope.scenes.project.files;

import org.jspecify.annotations.NullMarked;
