package batchscope.scenes.asset.particle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes particle files. */
public final class ParticleFixtures {
  /** One particle a step for ever, each a white square of 10 pixels that lives for two seconds. */
  private static final String STEADY =
      "maxParticles=120 particleLifespan=2 duration=-1 startParticleSize=10 finishParticleSize=-1"
          + " startColorRed=1 startColorGreen=1 startColorBlue=1 startColorAlpha=1"
          + " finishColorRed=1 finishColorGreen=1 finishColorBlue=1 finishColorAlpha=1"
          + " blendFuncSource=1 blendFuncDestination=771";

  private ParticleFixtures() {}

  /** A steady emitter, changed by {@code key=value} words. */
  public static Path write(Path file, String changes) throws IOException {
    String entries =
        (STEADY + " " + changes).replaceAll("(\\w+)=(\\S*)", "<key>$1</key><string>$2</string>\n");
    return Files.writeString(file, "<plist><dict>\n" + entries + "</dict></plist>");
  }
}
