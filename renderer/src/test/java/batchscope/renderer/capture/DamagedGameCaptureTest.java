package batchscope.renderer.capture;

import static batchscope.renderer.capture.StatedGame.map;
import static batchscope.renderer.capture.StatedGame.state;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import batchscope.renderer.frame.Draw;
import batchscope.renderer.frame.Frame;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DamagedGameCaptureTest {
  private static final List<Object> ODD_VALUES =
      List.of(
          -1,
          0,
          1,
          2,
          3,
          16_384,
          Integer.MAX_VALUE,
          Long.MIN_VALUE,
          Float.NaN,
          "",
          "group",
          "triangles",
          "clear",
          new byte[0],
          new byte[7],
          List.of(),
          List.of(-1, 0),
          Map.of());

  private final Random random = new Random(16);

  private static StatedGame good() {
    StatedGame game = new StatedGame();
    game.draw(0, game.sprite("a", 0, 0), game.sprite("b", 0, 4));
    int group = game.command("group", "canvas");
    int target = game.add("targets", map("texture", 1, "bits", List.of(8, 8, 8, 8, 0, 0)));
    game.command(
        "custom", "canvas", "group", group, "after", map("target", target, "state", state()));
    int label = game.command("custom", "label", "group", group);
    game.draw(0, label).put("target", target);
    game.draw(0, label).put("target", target);
    game.pass();
    game.draw(1, game.sprite("c", 1, 8));
    return game;
  }

  /** Any other outcome than a usable frame or a refusal fails the test. */
  private static boolean opens(byte[] content) throws IOException {
    try {
      Frame frame = Capture.fromAgent(content).frame();
      for (Draw draw : frame.draws()) {
        assertThat(draw.causes().isEmpty()).isEqualTo(draw.index() == 0);
        draw.commands()
            .forEach(command -> assertThat(frame.primitive(command, command + 1)).isNotNull());
      }
      return true;
    } catch (BadCaptureException refused) {
      assertThat(refused.getMessage())
          .startsWith("the capture is")
          .doesNotContain("Exception", "null");
      return false;
    }
  }

  private static void collectMaps(Object value, List<Map<String, Object>> maps) {
    if (value instanceof Map<?, ?> map) {
      maps.add(StatedGame.at(value));
      map.values().forEach(child -> collectMaps(child, maps));
    } else if (value instanceof List<?> list) {
      list.forEach(child -> collectMaps(child, maps));
    }
  }

  @Test
  void oddOrMissingValuesNeverCrash() throws IOException {
    int refused = 0;
    for (int run = 0; run < 4_000; run++) {
      StatedGame game = good();
      List<Map<String, Object>> maps = new ArrayList<>();
      collectMaps(game.top, maps);
      Map<String, Object> victim = maps.get(random.nextInt(maps.size()));
      String key = List.copyOf(victim.keySet()).get(random.nextInt(victim.size()));
      if (random.nextInt(8) == 0) {
        victim.remove(key);
      } else {
        victim.put(key, ODD_VALUES.get(random.nextInt(ODD_VALUES.size())));
      }
      refused += opens(game.content()) ? 0 : 1;
    }
    assertThat(refused).isBetween(1_000, 3_900);
  }

  @Test
  void changedOrMissingBytesNeverCrash() throws IOException {
    byte[] content = good().content();
    assertThat(opens(content)).isTrue();
    for (int run = 0; run < 2_000; run++) {
      byte[] changed = content.clone();
      changed[random.nextInt(changed.length)] =
          (byte) (random.nextBoolean() ? random.nextInt(8) : random.nextInt(256));
      opens(changed);
      assertThat(opens(Arrays.copyOf(content, random.nextInt(content.length)))).isFalse();
    }
  }

  @Test
  void aRefusalNamesTheValue() {
    StatedGame game = good();
    game.list("calls").get(0).put("program", 9);
    assertThatThrownBy(game::capture).hasMessage("the capture is damaged: \"program\" cannot be 9");
  }

  @Test
  void aSmallFileCannotAskForVastTargetsOrEndlessNesting() {
    StatedGame vast = good();
    vast.add("targets", map("width", 16_384, "height", 16_384, "bits", List.of(8, 8, 8, 8, 0, 0)));
    assertThatThrownBy(vast::capture).hasMessageContaining("too large");

    StatedGame deep = good();
    for (int level = 0; level < 40; level++) {
      deep.top.put("more", List.of(deep.top.getOrDefault("more", 0)));
    }
    assertThatThrownBy(deep::capture).hasMessageContaining("nest");
  }
}
