package batchscope.app.window;

import com.sun.glass.ui.Application;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.stage.Stage;

/**
 * Batchscope as the desktop sees it. JavaFX has no public API for this, so without the launchers'
 * {@code --add-exports} nothing is done.
 */
final class NativeApplication {
  private NativeApplication() {}

  /**
   * Gives the windows the name that the menu entry knows them by, and passes on the files that are
   * double-clicked on macOS, which sends them as events and not as arguments.
   */
  static void connect(Consumer<Path> open) {
    if (!Stage.class
        .getModule()
        .isExported("com.sun.glass.ui", NativeApplication.class.getModule())) {
      return;
    }
    Application application = Application.GetApplication();
    application.setName("Batchscope");
    application.setEventHandler(new Events(application.getEventHandler(), open));
  }

  private static final class Events extends Application.EventHandler {
    private final Application.EventHandler toolkit;
    private final Consumer<Path> open;

    Events(Application.EventHandler toolkit, Consumer<Path> open) {
      this.toolkit = toolkit;
      this.open = open;
    }

    @Override
    public void handleOpenFilesAction(Application application, long time, String[] files) {
      // Command-line arguments arrive here too, even the main class's name, so keep only files.
      Stream.of(files).map(Path::of).filter(Files::isRegularFile).forEach(open);
    }

    @Override
    public void handleQuitAction(Application application, long time) {
      toolkit.handleQuitAction(application, time);
    }

    @Override
    public boolean handleThemeChanged(String theme) {
      return toolkit.handleThemeChanged(theme);
    }
  }
}
