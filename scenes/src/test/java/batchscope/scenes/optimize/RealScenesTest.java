package batchscope.scenes.optimize;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.scenes.testing.Conformance;
import batchscope.scenes.tree.View;
import batchscope.scenes.value.Vec2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The public Cocos Studio scenes whose pictures do not depend on fonts or absent files. */
class RealScenesTest extends OptimizerFixture {
  private static final Pattern FLAGGED =
      Pattern.compile("\"(missingFiles|systemFont|trueTypeFont|builtInImages|markedSubImage)\"");

  private static Vec2 pair(String key, String reference) {
    Matcher pair = Pattern.compile("\"" + key + "\": *\\[(.+?),(.+?)]").matcher(reference);
    return pair.find()
        ? new Vec2(Float.parseFloat(pair.group(1)), Float.parseFloat(pair.group(2)))
        : Vec2.ZERO;
  }

  @Test
  void their495DrawsFallToAtMost200AndNoneGetsWorse() throws IOException {
    int before = 0;
    int after = 0;
    for (Path expected : Conformance.files("real", ".csd.expected.json")) {
      String reference = Files.readString(expected);
      if (!FLAGGED.matcher(reference).find()) {
        Vec2 size = pair("size", reference);
        View view = new View((int) size.x(), (int) size.y()).withOrigin(pair("origin", reference));
        Path file = Path.of(expected.toString().replace(".expected.json", ""));

        Result result = optimize(file, OptimizerOptions.DEFAULT, view);

        assertThat(result.after()).as("%s", file).isLessThanOrEqualTo(result.before());
        before += result.before();
        after += result.after();
      }
    }
    assertThat(before).isEqualTo(495);
    assertThat(after).isLessThanOrEqualTo(200);
  }
}
