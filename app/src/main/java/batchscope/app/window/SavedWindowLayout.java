package batchscope.app.window;

import batchscope.app.settings.Settings;
import java.util.List;
import javafx.scene.control.SplitPane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Opens the window as it was last closed: its place, its size and its dividers. */
final class SavedWindowLayout {
  private static final String BOUNDS = "window";
  private static final String MAXIMISED = "maximised";
  private static final String DIVIDERS = "dividers";

  private SavedWindowLayout() {}

  static void keep(Stage stage, List<SplitPane> splits, Settings settings) {
    settings.numbers(BOUNDS, 4).ifPresent(box -> place(stage, box));
    stage.setMaximized(Boolean.parseBoolean(settings.get(MAXIMISED)));
    for (int i = 0; i < splits.size(); i++) {
      SplitPane split = splits.get(i);
      settings
          .numbers(DIVIDERS + i, split.getDividers().size())
          .ifPresent(split::setDividerPositions);
    }
    stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> store(stage, splits, settings));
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

  private static void store(Stage stage, List<SplitPane> splits, Settings settings) {
    settings.set(MAXIMISED, String.valueOf(stage.isMaximized()));
    if (!stage.isMaximized() && !stage.isFullScreen() && !stage.isIconified()) {
      settings.setNumbers(BOUNDS, stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight());
    }
    for (int i = 0; i < splits.size(); i++) {
      settings.setNumbers(DIVIDERS + i, splits.get(i).getDividerPositions());
    }
  }
}
