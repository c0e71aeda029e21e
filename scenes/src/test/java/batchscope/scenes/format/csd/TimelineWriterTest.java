package batchscope.scenes.format.csd;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.scenes.edit.timeline.ClipEdits;
import batchscope.scenes.edit.timeline.KeyEdits;
import batchscope.scenes.edit.timeline.KeyRange;
import batchscope.scenes.edit.timeline.KeyRef;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.Easing;
import batchscope.scenes.tree.timeline.Timeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TimelineWriterTest extends StudioFixture {
  /** Not in the order of their frames, and not spelled as Batchscope would. */
  private static final String ANIMATION =
      """
      <Animation Duration='30' Speed='1' ActivedAnimationName='in'>
        <Timeline ActionTag='-7' Property='Alpha'>
          <IntFrame FrameIndex='10' Value='010' />
          <!-- start -->
          <IntFrame Value='0' FrameIndex='0' Tween='True' />
          <IntFrame FrameIndex='20'  Value='20' />
        </Timeline>
      </Animation>
      <AnimationList>
        <AnimationInfo Name='in' StartIndex='0' EndIndex='10'>
          <RenderColor A='255' R='1' G='2' B='3' />
        </AnimationInfo>
      </AnimationList>""";

  private Path file;
  private Scene scene;
  private long hero;

  @BeforeEach
  void read() throws IOException {
    file = write("Main.csd", ANIMATION, sprite("hero", "ActionTag='-7'", "a.png"));
    // A file is laid out as its first line suggests.
    Files.writeString(file, Files.readString(file).replace("<GameFile>", "<GameFile>\n  "));
    scene = SceneFormat.open(file);
    hero = find(scene, "hero").id();
  }

  private byte[] saved(UnaryOperator<Timeline> change) throws IOException {
    scene.set(Scene.TIMELINE, change.apply(scene.get(Scene.TIMELINE)));
    return CsdWriter.write(scene, file, Files.readAllBytes(file), new FormatLosses()).bytes();
  }

  /** The lines that went, with a minus, and those that came, with a plus. */
  private List<String> linesChangedBy(UnaryOperator<Timeline> change) throws IOException {
    List<String> before = Files.readAllLines(file);
    List<String> after = new String(saved(change), UTF_8).lines().toList();
    return Stream.concat(
            before.stream().filter(line -> !after.contains(line)).map(line -> "-" + line.strip()),
            after.stream().filter(line -> !before.contains(line)).map(line -> "+" + line.strip()))
        .map(line -> line.replace('"', '\''))
        .toList();
  }

  private Set<KeyRef> key(int frame) {
    return Set.of(new KeyRef(hero, Channel.OPACITY, frame));
  }

  @Test
  void aKeyThatPassesItsNeighbourChangesOneLine() throws IOException {
    assertThat(linesChangedBy(all -> new KeyRange(all, key(10)).moveBy(15).timeline()))
        .containsExactly(
            "-<IntFrame FrameIndex='10' Value='010' />",
            "+<IntFrame FrameIndex='25' Value='010' />");
  }

  @Test
  void aNewKeyOnlyAddsLines() throws IOException {
    assertThat(linesChangedBy(all -> KeyEdits.put(all, hero, Channel.OPACITY, 5, 9)))
        .containsExactly(
            "+<IntFrame FrameIndex='5' Value='9'>", "+<EasingData Type='0' />", "+</IntFrame>");
  }

  @Test
  void aDeletedKeyLeavesItsComment() throws IOException {
    assertThat(linesChangedBy(all -> KeyEdits.remove(all, key(0))))
        .containsExactly("-<IntFrame Value='0' FrameIndex='0' Tween='True' />");
  }

  @Test
  void studiosActiveClipFollowsARenameAndGoesWithItsClip() throws IOException {
    assertThat(linesChangedBy(all -> ClipEdits.rename(all, 0, "open")))
        .contains("+<Animation Duration='30' Speed='1' ActivedAnimationName='open'>")
        .hasSize(4);
    assertThat(linesChangedBy(all -> ClipEdits.remove(all, 0)))
        .contains("+<Animation Duration='30' Speed='1'>");
  }

  @Test
  void aNewClipLeavesTheOthersTheirColour() throws IOException {
    assertThat(linesChangedBy(all -> ClipEdits.add(all, 11, 30)))
        .containsExactly("+<AnimationInfo Name='clip1' StartIndex='11' EndIndex='30' />");
  }

  @Test
  void anyRunOfEditsIsReadBackAsItWasMade() throws IOException {
    Random random = new Random(20);
    for (int round = 0; round < 150; round++) {
      byte[] bytes = saved(all -> edited(all, random));
      assertThat(Csd.parse(file, bytes, scene.assets()).scene().get(Scene.TIMELINE))
          .isEqualTo(scene.get(Scene.TIMELINE));
      if (round % 5 == 0) {
        Files.write(file, bytes);
      }
    }
  }

  private Timeline edited(Timeline all, Random random) {
    int frame = random.nextInt(12);
    Set<KeyRef> some =
        KeyEdits.all(all).stream()
            .filter(key -> key.frame() % 3 == frame % 3)
            .collect(Collectors.toSet());
    int clips = all.animations().size();
    return switch (some.isEmpty() ? 0 : random.nextInt(7)) {
      case 0, 1 -> KeyEdits.put(all, hero, Channel.OPACITY, frame, random.nextInt(3));
      case 2 -> KeyEdits.remove(all, some);
      case 3 -> new KeyRange(all, some).moveBy(frame - 6).timeline();
      case 4 ->
          KeyEdits.ease(
              all, some, random.nextBoolean(), frame < 6 ? Easing.LINEAR : Easing.custom(frame, 1));
      case 5 -> ClipEdits.add(all, 0, frame);
      default -> clips == 0 ? all : ClipEdits.remove(all, random.nextInt(clips));
    };
  }
}
