package batchscope.scenes.node.device;

import batchscope.scenes.property.BadValueException;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A screen, in pixels.
 *
 * @param notch the pixels that a camera takes at the top. Held sideways, both sides lose them.
 * @param homeBar the pixels that the system takes at the bottom
 */
public record Device(String name, int longSide, int shortSide, int notch, int homeBar) {
  public static final List<Device> COMMON =
      List.of(
          new Device("iPhone 4", 960, 640),
          new Device("iPhone SE", 1334, 750),
          new Device("iPhone 15", 2556, 1179, 177, 102),
          new Device("Android 16:9", 1920, 1080),
          new Device("Android 20:9", 2400, 1080, 120, 0),
          new Device("Android 21:9", 2520, 1080),
          new Device("iPad 4:3", 2048, 1536),
          new Device("iPad Air", 2360, 1640, 0, 40),
          new Device("Android tablet", 2560, 1600));

  private static final Pattern LINE =
      Pattern.compile(
          "(\\S.*?)\\s+(\\d{1,5})\\s*[x×]\\s*(\\d{1,5})(?:\\s+notch\\s+(\\d{1,4}))?(?:\\s+bar\\s+(\\d{1,4}))?",
          Pattern.CASE_INSENSITIVE);

  public Device(String name, int longSide, int shortSide) {
    this(name, longSide, shortSide, 0, 0);
  }

  /**
   * Reads a line such as {@code Pixel 8 2400x1080 notch 130 bar 60}, or throws a {@link
   * BadValueException}.
   */
  public static Device parse(String line) {
    Matcher parts = LINE.matcher(line.strip());
    if (!parts.matches()) {
      throw new BadValueException(
          "\"" + line.strip() + "\" is not a name and a size, such as Pixel 8 2400x1080");
    }
    int[] numbers =
        IntStream.rangeClosed(2, 5)
            .map(group -> Integer.parseInt(Objects.requireNonNullElse(parts.group(group), "0")))
            .toArray();
    Device device =
        new Device(
            parts.group(1),
            Math.max(numbers[0], numbers[1]),
            Math.min(numbers[0], numbers[1]),
            numbers[2],
            numbers[3]);
    if (2 * device.notch + device.homeBar >= device.longSide
        || device.homeBar >= device.shortSide) {
      throw new BadValueException(device.name + " has no screen left to draw on");
    }
    return device;
  }
}
