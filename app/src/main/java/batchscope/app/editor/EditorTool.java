package batchscope.app.editor;

import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** What the mouse and the arrow keys do in the viewport. */
public enum EditorTool {
  /** Leaves them to the inspector: a drag pans, and the arrows step. */
  INSPECT("Inspect", "I", MaterialDesignS.SELECT_SEARCH),
  SELECT("Select and Resize", "Q", MaterialDesignC.CURSOR_DEFAULT_OUTLINE),
  MOVE("Move", "W", MaterialDesignC.CURSOR_MOVE),
  ROTATE("Rotate", "E", MaterialDesignR.ROTATE_RIGHT),
  SCALE("Scale", "S", MaterialDesignA.ARROW_EXPAND),
  ANCHOR("Set Anchor", "A", MaterialDesignC.CROSSHAIRS_GPS);

  final String title;
  final String key;

  @SuppressWarnings("ImmutableEnumChecker") // Icons are enum constants.
  final Ikon icon;

  EditorTool(String title, String key, Ikon icon) {
    this.title = title;
    this.key = key;
    this.icon = icon;
  }

  public boolean edits() {
    return this != INSPECT;
  }
}
