package batchscope.scenes.value;

import java.util.HexFormat;

/** Four channels of 0 to 255. Alpha is straight unless the holder says otherwise. */
public record Color(int red, int green, int blue, int alpha) {
  public static final Color WHITE = new Color(255, 255, 255, 255);
  public static final Color BLACK = new Color(0, 0, 0, 255);
  public static final Color TRANSPARENT = new Color(0, 0, 0, 0);

  public Color {
    if (((red | green | blue | alpha) & ~0xff) != 0) {
      throw new IllegalArgumentException("a colour's channels must be 0 to 255");
    }
  }

  /** Makes a colour from {@code 0xRRGGBBAA}, the form that the renderer takes. */
  public static Color of(int rgba) {
    return new Color(rgba >>> 24, (rgba >> 16) & 0xff, (rgba >> 8) & 0xff, rgba & 0xff);
  }

  /** Parses {@code #rrggbb} or {@code #rrggbbaa}. */
  public static Color parse(String text) {
    if (!text.matches("#\\p{XDigit}{6}(\\p{XDigit}{2})?")) {
      throw new IllegalArgumentException("\"" + text + "\" is not a colour such as \"#ff8800\"");
    }
    return of(HexFormat.fromHexDigits((text + "ff").substring(1, 9)));
  }

  public int rgba() {
    return (red << 24) | (green << 16) | (blue << 8) | alpha;
  }

  public Color withAlpha(int newAlpha) {
    return newAlpha == alpha ? this : new Color(red, green, blue, newAlpha);
  }

  /** Channel by channel, truncated as the engine does when a parent cascades. */
  public Color times(Color other) {
    return other.equals(WHITE)
        ? this
        : new Color(
            red * other.red / 255,
            green * other.green / 255,
            blue * other.blue / 255,
            alpha * other.alpha / 255);
  }

  /** Colour times alpha, truncated as the engine does for vertex colours. */
  public Color premultiplied() {
    return of(premultiplied(rgba()));
  }

  /** The same for {@code 0xRRGGBBAA}. */
  public static int premultiplied(int rgba) {
    int alpha = rgba & 0xff;
    if (alpha == 255) {
      return rgba;
    }
    float weight = alpha / 255f;
    int red = (int) ((rgba >>> 24) * weight);
    int green = (int) (((rgba >> 16) & 0xff) * weight);
    int blue = (int) (((rgba >> 8) & 0xff) * weight);
    return (red << 24) | (green << 16) | (blue << 8) | alpha;
  }

  /** {@code #rrggbb}, with the alpha added unless it is 255. */
  @Override
  public String toString() {
    return "#" + HexFormat.of().toHexDigits(rgba()).substring(0, alpha == 255 ? 6 : 8);
  }
}
