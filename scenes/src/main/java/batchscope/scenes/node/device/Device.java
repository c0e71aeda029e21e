package batchscope.scenes.node.device;

import java.util.List;

/** A screen, in pixels. */
public record Device(String name, int longSide, int shortSide) {
  public static final List<Device> COMMON =
      List.of(
          new Device("iPhone 4", 960, 640),
          new Device("iPhone SE", 1334, 750),
          new Device("iPhone 15", 2556, 1179),
          new Device("Android 16:9", 1920, 1080),
          new Device("Android 20:9", 2400, 1080),
          new Device("Android 21:9", 2520, 1080),
          new Device("iPad 4:3", 2048, 1536),
          new Device("iPad Air", 2360, 1640),
          new Device("Android tablet", 2560, 1600));
}
