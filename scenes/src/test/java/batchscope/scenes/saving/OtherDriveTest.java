package batchscope.scenes.saving;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import batchscope.renderer.material.Pixels;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.tree.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.extension.AnnotatedElementContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.io.TempDirFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** On Windows no relative path leads from one drive to another. */
class OtherDriveTest {
  @TempDir Path home;

  @TempDir(factory = InBuildFolder.class)
  Path other;

  static final class InBuildFolder implements TempDirFactory {
    @Override
    public Path createTempDirectory(AnnotatedElementContext element, ExtensionContext test)
        throws IOException {
      return Files.createTempDirectory(
          Files.createDirectories(Path.of("target").toAbsolutePath()), "drive");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.scene.json", "a.csd", "a.csb"})
  void aSceneSavedThereKeepsItsImages(String name) throws IOException {
    assumeFalse(
        home.getRoot().equals(other.getRoot()),
        "skipped: the checkout and the temporary folder are on one drive");
    Files.write(home.resolve("red.png"), ImageFiles.png(Pixels.filled(3, 5, 0xff0000ff)));
    String json =
        "{'format': 1, 'size': [8, 8], 'root': {'type': 'Node', 'children': [{'type': 'Sprite', 'image': 'red.png'}]}}";
    SceneFile scene =
        SceneFile.open(Files.writeString(home.resolve("a.scene.json"), json.replace('\'', '"')));

    scene.save(scene.draft(other.resolve(name)));

    Scene saved = SceneFormat.open(other.resolve(name));
    assertThat(saved.record().commandCount()).isOne();
    assertThat(saved.problems()).isEmpty();
    assertThat(Files.readString(other.resolve(name), ISO_8859_1))
        .contains("red.png")
        .doesNotContain(home.getFileName().toString());
  }
}
