package batchscope.app.properties.model;

import batchscope.scenes.property.Property;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Keys and constants, in words. */
public final class PropertyLabels {
  private static final Map<String, String> SPECIAL =
      Map.of("as3D", "3D queue", "uv", "UV", "nineSlice", "9-slice", "capInsets", "9-slice centre");

  private PropertyLabels() {}

  /** "Local Z" for localZ. */
  public static String of(Property<?> property) {
    String words =
        Arrays.stream(property.key().split("(?=[A-Z])", -1))
            .map(word -> word.length() == 1 ? word : word.toLowerCase(Locale.ROOT))
            .collect(Collectors.joining(" "))
            .replace("color", "colour")
            .replace("center", "centre");
    return SPECIAL.getOrDefault(property.key(), capital(words));
  }

  /** As menus write it. */
  static String title(Property<?> property) {
    return Arrays.stream(of(property).split(" ", -1))
        .map(PropertyLabels::capital)
        .collect(Collectors.joining(" "));
  }

  /** "Triangle strip" for TRIANGLE_STRIP. */
  public static String choice(String name) {
    return name.matches("\\d.*") ? name : capital(name.toLowerCase(Locale.ROOT).replace('_', ' '));
  }

  private static String capital(String text) {
    return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
  }
}
