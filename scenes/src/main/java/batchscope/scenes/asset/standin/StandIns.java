package batchscope.scenes.asset.standin;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Studio's {@code Default/} files are in no project, but in every published game. These have the
 * same names, sizes and channels, so a scene that uses them makes the same draws.
 */
public final class StandIns {
  public static final String FOLDER = "Default/";

  private static final Set<String> PATHS =
      Stream.of(
              "Button_Disable.png",
              "Button_Normal.png",
              "Button_Press.png",
              "CheckBoxNode_Disable.png",
              "CheckBoxNode_Normal.png",
              "CheckBox_Disable.png",
              "CheckBox_Normal.png",
              "CheckBox_Press.png",
              "ImageFile.png",
              "LoadingBarFile.png",
              "SliderNode_Disable.png",
              "SliderNode_Normal.png",
              "SliderNode_Press.png",
              "Slider_Back.png",
              "Slider_PressBar.png",
              "Sprite.png",
              "TextAtlas.png",
              "defaultBMFont.fnt",
              "defaultBMFont.png",
              "defaultMap.png",
              "defaultMap.tmx",
              "defaultParticle.plist",
              "defaultParticle.png")
          .map(FOLDER::concat)
          .collect(Collectors.toCollection(TreeSet::new));

  private StandIns() {}

  /** Every stand-in, by the path that a scene uses for it. */
  public static Set<String> paths() {
    return Collections.unmodifiableSet(PATHS);
  }

  /** The content of the stand-in for a path such as {@code Default/Sprite.png}, if there is one. */
  public static byte @Nullable [] bytes(String path) {
    if (!PATHS.contains(path)) {
      return null;
    }
    try (InputStream in = requireNonNull(StandIns.class.getResourceAsStream(path))) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
