package batchscope.scenes.node;

import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.value.Vec2;

/** A label's text, set in its font. It outlasts changes of colour and order. */
sealed interface LabelText permits BitmapFontText, TrueTypeText, SystemFontText {
  Vec2 size();

  /** Issues commands or adds parts, and returns how many commands, from the first, are shadow. */
  int issue(Label label, BuildContext out);
}
