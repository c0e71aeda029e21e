/** Numbers and values in words, for every module that reports to a user. */
@NullMarked
package batchscope.renderer.text;

import org.jspecify.annotations.NullMarked;
