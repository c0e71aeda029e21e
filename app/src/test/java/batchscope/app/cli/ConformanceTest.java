package batchscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import batchscope.renderer.material.Pixels;
import batchscope.renderer.measure.PictureDiff;
import batchscope.scenes.asset.image.ImageFiles;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Holds {@code inspect} and {@code render} against what Cocos2d-x 3.17.2 did with the same files.
 * {@code -Dcases=REGEX} picks cases by their path.
 */
class ConformanceTest {
  private static final Path OWN_CASES = Path.of("src/test/conformance");
  private static final Path PUBLIC_CASES = Path.of("../../shared/conformance");

  /** Engine bugs that Batchscope reports and does not copy. */
  private static final Set<String> CORRECTED =
      Set.of(
          "quirk-stale-blend",
          "quirk-scissor-nested",
          "quirk-render-texture-nested",
          "quirk-layercolor-positionz",
          "quirk-tilemap-projection-2d");

  @TempDir Path scratch;

  @TestFactory
  List<DynamicTest> theProjectsOwnScenesMatchTheEngine() throws IOException {
    return casesIn(OWN_CASES);
  }

  @TestFactory
  List<DynamicTest> publicProjectsMatchTheEngine() throws IOException {
    assumeTrue(Files.isDirectory(PUBLIC_CASES), "skipped: there is no " + PUBLIC_CASES);
    return casesIn(PUBLIC_CASES);
  }

  private List<DynamicTest> casesIn(Path cases) throws IOException {
    String wanted = ".*(" + System.getProperty("cases", "") + ").*";
    try (Stream<Path> files = Files.walk(cases)) {
      return files
          .filter(file -> file.toString().matches(".*(\\.scene\\.json|\\.csd|\\.tmx)"))
          .filter(
              file ->
                  !file.startsWith(cases.resolve("scenes/assets"))
                      && !file.startsWith(cases.resolve("assets")))
          .filter(file -> file.toString().matches(wanted))
          .sorted()
          .map(file -> DynamicTest.dynamicTest(file.toString(), () -> checkNamed(file)))
          .toList();
    }
  }

  /** Surefire reports a dynamic test by its number alone. */
  private void checkNamed(Path file) throws IOException {
    try {
      check(file);
    } catch (AssertionError e) {
      throw new AssertionError(file + ": " + e.getMessage().strip(), e);
    }
  }

  private void check(Path file) throws IOException {
    String stem = file.toString().replaceFirst("\\.scene\\.json$", "");
    Path reference = Path.of(stem + ".expected.json");
    JsonNode want =
        Files.exists(reference) ? new ObjectMapper().readTree(reference.toFile()) : null;
    List<Object> framing =
        want == null || !stem.equals(file.toString()) ? List.of() : framing(want);
    Path png = scratch.resolve("frame.png");
    JsonNode got = run(framing, "inspect", file, "--json").json();
    run(framing, "render", file, "-o", png);
    Pixels picture = ImageFiles.readStraight(png);
    List<String> codes = got.get("problems").findValuesAsText("code");
    String name = Path.of(stem).getFileName().toString();

    if (want == null) {
      assertThat(file.startsWith(OWN_CASES)).as("it lacks its reference").isFalse();
      assertThat(got.get("drawCalls").asInt()).as("draw calls").isPositive();
    } else if (want.has("missingFiles")) {
      assertThat(codes).containsAnyOf("missing-file", "letter-case");
    } else if (want.has("unsupported") || CORRECTED.contains(name)) {
      assertThat(codes).contains("engine-differs");
      assertThat(picture).isNotEqualTo(Pixels.filled(picture.width(), picture.height(), 0xff));
    } else {
      if (framing.isEmpty() && !name.startsWith("quirk-")) {
        assertThat(codes).doesNotContain("missing-file", "letter-case", "engine-differs");
      }
      boolean sameArt =
          Stream.of("systemFont", "trueTypeFont", "builtInImages").noneMatch(want::has);
      if (!want.has("markedSubImage")) {
        compareDraws(got.get("draws"), want.get("draws"), sameArt);
        compareCauses(got.get("draws"), want.get("commands"));
        if (sameArt) {
          compareCommands(got.get("commands"), want.get("commands"));
        }
      }
      if (sameArt) {
        comparePictures(picture, ImageFiles.readStraight(Path.of(stem + ".expected.png")));
      }
    }
  }

  private static List<Object> framing(JsonNode want) {
    JsonNode size = want.get("size");
    JsonNode origin = want.path("origin");
    List<Object> options = new ArrayList<>();
    options.add("--size=" + size.get(0) + "x" + size.get(1));
    options.add("--origin=" + origin.path(0).asText("0") + "," + origin.path(1).asText("0"));
    if (want.has("time")) {
      options.add("--time=" + want.get("time").asText());
    }
    return options;
  }

  private static CliRun run(List<Object> framing, Object... arguments) {
    return CliRun.ok(Stream.concat(Stream.of(arguments), framing.stream()).toArray());
  }

  private static void compareDraws(JsonNode got, JsonNode want, boolean withCounts) {
    for (int i = 0; i < Math.min(got.size(), want.size()); i++) {
      for (String key : withCounts ? List.of("nodes", "type", "count") : List.of("nodes", "type")) {
        assertThat(got.get(i).get(key).toString())
            .as("%s of draw %d", key, i)
            .isEqualTo(want.get(i).get(key).toString());
      }
      assertThat(got.get(i).get("causes").isEmpty())
          .as("draw %d lacks causes", i)
          .isEqualTo(i == 0);
    }
    assertThat(got.size()).as("draw calls").isEqualTo(want.size());
  }

  private static void compareCauses(JsonNode draws, JsonNode want) {
    for (int i = 1; i < want.size(); i++) {
      JsonNode before = want.get(i - 1);
      JsonNode after = want.get(i);
      int draw = after.get("draw").asInt();
      boolean batched = before.get("material").asInt() != 0 && after.get("material").asInt() != 0;
      if (batched && draw == before.get("draw").asInt() + 1) {
        assertThat(draws.get(draw).get("causes").toString().contains("blend"))
            .as("blend is a cause of draw %d", draw)
            .isEqualTo(!before.get("blend").equals(after.get("blend")));
      }
    }
  }

  private static void compareCommands(JsonNode all, JsonNode want) {
    List<JsonNode> got = new ArrayList<>();
    all.forEach(got::add);
    got.removeIf(command -> !command.get("type").asText().matches("TRIANGLES|QUAD|PRIMITIVE"));
    assertThat(got.size()).as("commands").isEqualTo(want.size());
    Map<String, Integer> materials = new HashMap<>();
    for (int i = 0; i < got.size(); i++) {
      JsonNode ours = got.get(i);
      JsonNode engines = want.get(i);
      String node = engines.get("node").asText();
      for (String key : List.of("node", "texture", "blend", "count", "draw")) {
        assertThat(ours.get(key)).as("%s of %s", key, node).isEqualTo(engines.get(key));
      }
      compareNumbers(ours.get("globalZ"), engines.get("globalZ"), "global Z of " + node);
      for (int cell = 0; cell < 16; cell++) {
        compareNumbers(
            ours.get("mv").get(cell), engines.get("mv").get(cell), "mv[" + cell + "] of " + node);
      }
      if (engines.get("material").asInt() != 0) {
        materials.putIfAbsent(ours.get("materialId").asText(), materials.size() + 1);
        assertThat(materials.get(ours.get("materialId").asText()))
            .as("material of " + node)
            .isEqualTo(engines.get("material").asInt());
      }
    }
  }

  private static void compareNumbers(JsonNode got, JsonNode want, String what) {
    double expected = want.asDouble();
    assertThat(got.asDouble())
        .as(what)
        .isCloseTo(expected, within(0.01 + 1e-4 * Math.abs(expected)));
  }

  private static void comparePictures(Pixels got, Pixels want) {
    assertThat(got.toString()).isEqualTo(want.toString());
    int differing = PictureDiff.of(got, want, 8).differing().cardinality();
    assertThat(100.0 * differing / got.width() / got.height())
        .as("percentage of pixels that differ")
        .isLessThanOrEqualTo(0.2);
  }
}
