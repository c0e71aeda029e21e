package batchscope.inspector.pane.stepper;

import batchscope.inspector.model.Inspection;
import java.util.Locale;
import javafx.scene.input.KeyCombination;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The ways to move through a frame, for buttons and menus alike. */
public enum StepAction {
  FIRST_COMMAND("First Command", "Home", MaterialDesignP.PAGE_FIRST),
  PREVIOUS_BATCH("Previous Batch", "Shift+Left", MaterialDesignC.CHEVRON_DOUBLE_LEFT),
  PREVIOUS_COMMAND("Previous Command", "Left", MaterialDesignC.CHEVRON_LEFT),
  NEXT_COMMAND("Next Command", "Right", MaterialDesignC.CHEVRON_RIGHT),
  NEXT_BATCH("Next Batch", "Shift+Right", MaterialDesignC.CHEVRON_DOUBLE_RIGHT),
  LAST_COMMAND("Last Command", "End", MaterialDesignP.PAGE_LAST);

  private final String title;
  private final String keys;

  @SuppressWarnings("ImmutableEnumChecker") // Icons are enum constants.
  private final Ikon icon;

  StepAction(String title, String keys, Ikon icon) {
    this.title = title;
    this.keys = keys;
    this.icon = icon;
  }

  /** Such as {@code next-command}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public String title() {
    return title;
  }

  /** The shortcuts, in the form that {@link KeyCombination#valueOf} reads. */
  public String keys() {
    return keys;
  }

  public Ikon icon() {
    return icon;
  }

  public void take(Inspection inspection) {
    switch (this) {
      case FIRST_COMMAND -> inspection.firstCommand();
      case PREVIOUS_BATCH -> inspection.previousBatch();
      case PREVIOUS_COMMAND -> inspection.previousCommand();
      case NEXT_COMMAND -> inspection.nextCommand();
      case NEXT_BATCH -> inspection.nextBatch();
      case LAST_COMMAND -> inspection.lastCommand();
    }
  }
}
