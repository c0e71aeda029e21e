package batchscope.renderer.text;

import static java.util.stream.Collectors.joining;

import batchscope.renderer.command.QueueGroup;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Texture;
import batchscope.renderer.material.Uniform;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Numbers and values as users read them, whatever the locale. */
public final class Formatting {
  /** Stands for a value that is absent. */
  public static final String NONE = "none";

  private static final Pattern TRAILING_ZEROS = Pattern.compile("\\.?0+$");

  private Formatting() {}

  /** Formats a number with its thousands grouped. */
  public static String whole(long number) {
    return -1000 < number && number < 1000
        ? Long.toString(number)
        : String.format(Locale.ROOT, "%,d", number);
  }

  /** Such as {@code 1 draw} or {@code 2 draws}. */
  public static String count(long number, String singular) {
    return count(number, singular, singular + "s");
  }

  public static String count(long number, String singular, String plural) {
    return whole(number) + " " + (number == 1 ? singular : plural);
  }

  /** Such as {@code 14 of 0–30}: the range shows that counting starts at 0. */
  public static String place(int index, int count) {
    return index + " of 0–" + (count - 1);
  }

  /** Formats a number with a fixed count of decimals, to align in a column. */
  public static String fixed(double number, int decimals) {
    return Double.isFinite(number)
        ? BigDecimal.valueOf(number).setScale(decimals, RoundingMode.HALF_UP).toPlainString()
        : Double.toString(number);
  }

  /** Formats a number with up to three decimals. */
  public static String decimal(double number) {
    return TRAILING_ZEROS.matcher(fixed(number, 3)).replaceFirst("");
  }

  /** Formats a number with all the digits that tell it from other floats. */
  public static String exact(float number) {
    return Float.isFinite(number)
        ? new BigDecimal(Float.toString(number)).stripTrailingZeros().toPlainString()
        : Float.toString(number);
  }

  public static String bytes(long bytes) {
    if (bytes < 1 << 10) {
      return bytes + " B";
    }
    return bytes < 1 << 20 ? fixed(bytes / 0x1p10, 1) + " KiB" : fixed(bytes / 0x1p20, 1) + " MiB";
  }

  /** {@code #rrggbbaa}. */
  public static String color(int rgba) {
    return "#" + HexFormat.of().toHexDigits(rgba);
  }

  public static String size(Texture texture) {
    return texture.width() == 0 ? "size unknown" : texture.width() + "×" + texture.height();
  }

  public static String texture(@Nullable Texture texture) {
    return texture == null ? NONE : texture.name();
  }

  public static String uniform(Uniform uniform) {
    if (uniform instanceof Uniform.Numbers numbers) {
      return numbers.values().stream().map(Formatting::exact).collect(joining(", "));
    }
    return uniform instanceof Uniform.Sampler sampler
        ? sampler.texture().key()
        : "a block of " + bytes(((Uniform.Block) uniform).bytes().remaining());
  }

  /** A preset in a word or two; any other pair by its factors. */
  public static String blend(BlendFunc blend) {
    return switch (blend.presetName().orElse("")) {
      case "DISABLE" -> "opaque";
      case "ALPHA_PREMULTIPLIED" -> "premultiplied";
      case "ALPHA_NON_PREMULTIPLIED" -> "straight alpha";
      case "ADDITIVE" -> "additive";
      default -> blend.toString();
    };
  }

  public static String queueGroup(QueueGroup group) {
    return switch (group) {
      case GLOBALZ_NEG -> "global Z < 0";
      case OPAQUE_3D -> "opaque 3D";
      case TRANSPARENT_3D -> "transparent 3D";
      case GLOBALZ_ZERO -> "global Z = 0";
      case GLOBALZ_POS -> "global Z > 0";
    };
  }
}
