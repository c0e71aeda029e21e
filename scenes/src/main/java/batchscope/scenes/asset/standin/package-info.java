/** Stand-ins, drawn in code, for the resources that Cocos Studio keeps outside its projects. */
@NullMarked
package batchscope.scenes.asset.standin;

import org.jspecify.annotations.NullMarked;
