package batchscope.app.cli;

import batchscope.app.document.DocumentSource;
import batchscope.app.inspection.InputFile;
import batchscope.app.inspection.InspectedFrame;
import batchscope.renderer.capture.Capture;
import batchscope.scenes.asset.SharedAssets;
import batchscope.scenes.asset.map.MapClass;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import batchscope.scenes.format.OpenOptions;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import batchscope.scenes.value.Vec2;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options of every command that takes a scene: how to open it, and how to look at it. */
final class SceneOptions {
  @Option(
      names = "--size",
      paramLabel = "WxH",
      converter = SizeConverter.class,
      description = "The frame. Default: the file's own, or else the bounds of its content.")
  private @Nullable View size;

  @Option(
      names = "--origin",
      paramLabel = "X,Y",
      converter = OriginConverter.class,
      description = "The root's place in the frame.")
  private @Nullable Vec2 origin;

  @Option(names = "--root", paramLabel = "DIR", description = "The resource folder.")
  private @Nullable Path root;

  @Option(
      names = "--classic-map",
      description =
          "Counts a .tmx FILE as the classic TMXTiledMap. Default: experimental::TMXTiledMap.")
  private boolean classicMap;

  @Option(
      names = "--time",
      paramLabel = "SECONDS",
      converter = TimeConverter.class,
      description = "Plays particles and timelines to this time. Default: the stored pose.")
  private @Nullable Float time;

  Scene open(Path file) throws IOException {
    return SceneFormat.open(file, openOptions());
  }

  /** The frame, if one is given. */
  Optional<Vec2> size() {
    return Optional.ofNullable(size).map(view -> new Vec2(view.width(), view.height()));
  }

  OpenOptions openOptions() {
    return new OpenOptions(root, classicMap ? MapClass.CLASSIC : MapClass.EXPERIMENTAL);
  }

  DocumentSource origin(Path file) {
    return new DocumentSource(file, openOptions(), this::view);
  }

  View view(Scene scene) {
    View view = size == null ? scene.naturalView(time) : size.at(time);
    return origin == null ? view : view.withOrigin(origin);
  }

  /** Whether any option is given that only a scene can follow. */
  boolean isGiven() {
    return size != null || origin != null || root != null || time != null;
  }

  /** The frame of a scene or a capture. */
  InputFile inspect(Path file) throws IOException {
    if (Capture.isCapture(file)) {
      if (isGiven()) {
        throw new BadFileException(
            file,
            "a capture is a finished frame: --size, --origin, --root and --time do not apply");
      }
      return InputFile.ofCapture(file);
    }
    return inspect(file, null, new SharedAssets());
  }

  /**
   * The frame of a scene, whose resource folder is {@code projectRoot} unless the user names one.
   */
  InputFile inspect(Path file, @Nullable Path projectRoot, SharedAssets shared) throws IOException {
    Scene scene =
        SceneFormat.open(
            file,
            new OpenOptions(root == null ? projectRoot : root, openOptions().mapClass(), shared));
    return new InputFile(file, scene, InspectedFrame.of(scene, view(scene)));
  }

  static final class SizeConverter implements ITypeConverter<View> {
    private static final Pattern SIZE = Pattern.compile("([1-9]\\d{0,4})[xX×]([1-9]\\d{0,4})");

    @Override
    public View convert(String text) {
      Matcher sides = SIZE.matcher(text);
      if (sides.matches()) {
        View view = new View(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
        if (Math.max(view.width(), view.height()) <= Limits.PIXELS_A_SIDE) {
          return view;
        }
      }
      throw new TypeConversionException(
          "expected a size such as 960x640, with sides of 1 to " + Limits.PIXELS_A_SIDE);
    }
  }

  static final class OriginConverter implements ITypeConverter<Vec2> {
    private static final Pattern POINT =
        Pattern.compile("(-?\\d{1,9}(?:\\.\\d+)?), ?(-?\\d{1,9}(?:\\.\\d+)?)");

    @Override
    public Vec2 convert(String text) {
      Matcher point = POINT.matcher(text);
      if (!point.matches()) {
        throw new TypeConversionException("expected a point such as 480,320");
      }
      return new Vec2(Float.parseFloat(point.group(1)), Float.parseFloat(point.group(2)));
    }
  }

  static final class TimeConverter implements ITypeConverter<Float> {
    @Override
    public Float convert(String text) {
      if (!text.matches("\\d{1,12}([.,]\\d*)?|[.,]\\d+")) {
        throw new TypeConversionException("expected seconds as a plain number, such as 1.5");
      }
      return Float.parseFloat(text.replace(',', '.'));
    }
  }
}
