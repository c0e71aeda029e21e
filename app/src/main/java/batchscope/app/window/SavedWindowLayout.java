package batchscope.app.window;

import batchscope.app.settings.Settings;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Opens the window as it was last closed: its place, its size, its workspace and its dividers. */
final class SavedWindowLayout {
  private static final String BOUNDS = "window";
  private static final String MAXIMISED = "maximised";

  private SavedWindowLayout() {}

  static void keep(Stage stage, WorkArea area, Settings settings) {
    settings.numbers(BOUNDS, 4).ifPresent(box -> place(stage, box));
    stage.setMaximized(Boolean.parseBoolean(settings.get(MAXIMISED)));
    area.splits().forEach(split -> split.restore(settings));
    area.modes().restore(settings);
    stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> store(stage, area, settings));
  }

  /** Restores the window's place, unless the screen that it was on is gone. */
  private static void place(Stage stage, double[] box) {
    boolean fits = box[2] >= stage.getMinWidth() && box[3] >= stage.getMinHeight();
    if (fits && !Screen.getScreensForRectangle(box[0] + box[2] / 2, box[1] + 1, 1, 1).isEmpty()) {
      stage.setX(box[0]);
      stage.setY(box[1]);
      stage.setWidth(box[2]);
      stage.setHeight(box[3]);
    }
  }

  private static void store(Stage stage, WorkArea area, Settings settings) {
    settings.set(MAXIMISED, String.valueOf(stage.isMaximized()));
    if (!stage.isMaximized() && !stage.isFullScreen() && !stage.isIconified()) {
      settings.setNumbers(BOUNDS, stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight());
    }
    area.splits().forEach(split -> split.store(settings));
    area.modes().store(settings);
  }
}
