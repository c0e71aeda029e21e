package batchscope.scenes.asset;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Texture;
import batchscope.scenes.asset.image.ImageFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssetsTest {
  @TempDir Path folder;
  private Assets assets;
  private final List<String> problems = new ArrayList<>();

  @BeforeEach
  void writeImage() throws IOException {
    Files.createDirectory(folder.resolve("Art"));
    writeImage("Art/Hero.png", 2);
    assets = new Assets(folder);
  }

  private void writeImage(String name, int width) throws IOException {
    Files.write(folder.resolve(name), ImageFiles.png(Pixels.filled(width, 2, -1)));
  }

  private Texture texture(String reference) {
    return assets
        .images()
        .image(reference, (severity, code, message) -> problems.add(code + ": " + message))
        .texture();
  }

  @Test
  void everySpellingOfAFileGivesTheVerySameTexture() {
    Texture texture = texture("Art/Hero.png");

    assertThat(texture("Art\\Hero.png")).isSameAs(texture);
    assertThat(texture("./Art/../Art//Hero.png")).isSameAs(texture);
    assertThat(texture(folder.resolve("Art/Hero.png").toString())).isSameAs(texture);
    assertThat(problems).isEmpty();
    assertThat(texture("art/hero.PNG")).isSameAs(texture);
    assertThat(problems)
        .singleElement()
        .asString()
        .startsWith("letter-case")
        .contains("Art/Hero.png");
    assertThat(texture.key()).isEqualTo("Art/Hero.png");
  }

  @Test
  void aMissingOrBrokenFileIsToldToEveryoneWhoAsks() throws IOException {
    Files.writeString(folder.resolve("broken.png"), "not an image");

    assertThat(texture("gone.png"))
        .isSameAs(texture("gone.png"))
        .isNotSameAs(texture("broken.png"));
    assertThat(problems)
        .map(problem -> problem.substring(0, problem.indexOf(':')))
        .containsExactly("missing-file", "missing-file", "unreadable-file");
    assertThat(problems).noneMatch(problem -> problem.contains(folder.toString()));
  }

  @Test
  void reloadsOnlyWhenAFileItUsesHasChangedOrAppeared() throws IOException {
    texture("Art/Hero.png");
    texture("late.png");
    writeImage("unused.png", 1);
    assertThat(assets.reloadIfChanged()).isFalse();

    writeImage("late.png", 5);
    assertThat(assets.reloadIfChanged()).isTrue();
    assertThat(texture("late.png").width()).isEqualTo(5);
  }

  @Test
  void aTileMapSwitchesATextureToNearestForEveryone() {
    assets.images().nearestImage("Art/Hero.png", ProblemReporter.SILENT);
    assertThat(texture("Art/Hero.png").sampling()).isEqualTo(Texture.Sampling.NEAREST);

    assets.images().resetSampling();
    assertThat(texture("Art/Hero.png").sampling()).isEqualTo(Texture.Sampling.LINEAR);
  }

  @Test
  void aReloadDecodesOnlyWhatChangedAndThatCanBeDoneAhead() throws IOException {
    writeImage("other.png", 1);
    Pixels unchanged = texture("other.png").pixels();
    texture("Art/Hero.png");
    writeImage("Art/Hero.png", 900);
    Path hero = folder.resolve("Art/Hero.png");

    assertThat(assets.changedFiles()).containsExactly(hero);
    assets.changedFiles().forEach(ImageFiles::preload);
    Pixels decodedAhead = ImageFiles.read(hero).pixels();

    assertThat(assets.reloadIfChanged()).isTrue();
    assertThat(texture("Art/Hero.png").pixels()).isSameAs(decodedAhead);
    assertThat(texture("other.png").pixels()).isSameAs(unchanged);
  }

  @Test
  void scenesShareWhatOneFileGivesButNotWhatTheyDoToIt() {
    SharedAssets shared = new SharedAssets();
    assets = shared.in(ResourceRoot.of(folder));
    Texture first = texture("Art/Hero.png");
    assets.images().nearestImage("Art/Hero.png", ProblemReporter.SILENT);
    assertThat(texture("Art/Hero.png").sampling().nearest()).isTrue();

    assets = shared.in(ResourceRoot.of(folder));

    assertThat(texture("Art/Hero.png")).isSameAs(first);
    assertThat(first.sampling().nearest()).isFalse();
  }

  @Test
  void sharingTellsEverySceneOfAProblemAndKeepsFoldersApart() throws IOException {
    Files.writeString(folder.resolve("Hero.png"), "not an image");
    SharedAssets shared = new SharedAssets();
    for (int scene = 0; scene < 2; scene++) {
      assets = shared.in(ResourceRoot.of(folder));
      texture("Hero.png");
    }
    assets = shared.in(ResourceRoot.of(folder.resolve("Art")));

    assertThat(texture("Hero.png").width()).isEqualTo(2);
    assertThat(problems).hasSize(2).allMatch(problem -> problem.startsWith("unreadable-file"));
  }

  @Test
  void whatNeedsASecondFileIsNotShared() throws IOException {
    writeImage("wide.png", 5);
    Assets.Loader<Integer> heroWidth =
        (file, files, reporter) -> files.images().image("Art/Hero.png", reporter).texture().width();
    Assets changed = assets.withFiles(Map.of("Art/Hero.png", folder.resolve("wide.png")));

    assertThat(assets.load(heroWidth, "wide.png", ProblemReporter.SILENT)).isEqualTo(2);
    assertThat(changed.load(heroWidth, "wide.png", ProblemReporter.SILENT)).isEqualTo(5);
  }
}
