package batchscope.app.window;

import batchscope.scenes.file.TemporaryFolders;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import javafx.scene.text.Font;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.FontLoader;
import org.kordamp.ikonli.IkonHandler;
import org.kordamp.ikonli.IkonResolverProvider;
import org.kordamp.ikonli.javafx.JavaFXFontLoader;

/**
 * Loads the icons' fonts from files in a folder of ours. Given a font in a jar, JavaFX makes a
 * temporary copy of its own, which nothing would delete after a kill.
 */
final class IconFonts implements FontLoader {
  private static final double SIZE = 16;

  /** The loaded fonts by URL, since many handlers share one. */
  private final Map<String, Font> fonts = new HashMap<>();

  private IconFonts() {}

  /** Must come before the first icon is made. */
  static void install() {
    IkonResolverProvider.getInstance(new IconFonts());
  }

  @Override
  public void loadFont(IkonHandler handler) {
    Font font =
        fonts.computeIfAbsent(handler.getFontResource().toString(), url -> fromOwnCopy(handler));
    if (font == null) {
      JavaFXFontLoader.getInstance().loadFont(handler);
    } else {
      handler.setFont(font);
    }
  }

  private static @Nullable Font fromOwnCopy(IkonHandler handler) {
    try (InputStream in = handler.getFontResourceAsStream()) {
      Path file = TemporaryFolders.create("font").resolve("icons.ttf");
      Files.copy(in, file);
      // JavaFX does not decode the URL's path, so it must not be encoded.
      return Font.loadFont("file:" + file, SIZE);
    } catch (IOException noTemporaryFolder) {
      return null;
    }
  }
}
