package batchscope.app.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.capture.Capture;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.measure.PictureDiff;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.format.ccs.StudioProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "making a link needs a privilege there")
class SafeOutputTest {
  @TempDir Path folder;

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("seeds", 12));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyCommandWritesOnlyItsTargetWhichThenOpensAlone(int seed) throws IOException {
    Path world = Files.createDirectory(folder.resolve("world"));
    Path scene = RandomProject.writeIn(world, seed);
    Path out = world.resolve("out");
    String name = StudioProject.resourceFolderOf(scene).relativize(scene).toString();
    String published = name.replace(".csd", ".csb");
    Map<Path, String> before = contents(world);
    Pixels picture = picture(scene);

    List<String> results =
        new ArrayList<>(
            List.of(
                "csd/a.csd",
                "csb/a.csb",
                "via-json/a.csd",
                "optimised/cocosstudio/" + name,
                "optimised/cocosstudio/" + published,
                "a.bscap"));
    CliRun.ok("convert", scene, "-o", out.resolve("csd/a.csd"));
    CliRun.ok("convert", scene, "-o", out.resolve("csb/a.csb"));
    CliRun.ok("optimize", scene, "--out", out.resolve("optimised"));
    CliRun.ok("capture", scene, "-o", out.resolve("a.bscap"));
    // A .scene.json refers to the assets where they are, so it cannot stand alone.
    Path json = world.resolve(RandomProject.AUTHOR).resolve("notes/a.scene.json");
    CliRun.ok("convert", scene, "-o", json);
    CliRun.ok("convert", json, "-o", out.resolve("via-json/a.csd"));
    Files.delete(json);
    Files.delete(json.getParent());
    CliRun publish = CliRun.of("publish", scene, "--out", out.resolve("res"));
    if (seed % 2 == 0 || publish.status() == 0) {
      results.add("res/" + published);
    } else {
      assertThat(publish.err()).contains("not within the resource folder");
      assertThat(out.resolve("res")).doesNotExist();
    }

    Path moved = Files.move(out, folder.resolve("moved"));
    assertThat(contents(world)).isEqualTo(before);
    Files.move(world, folder.resolve("gone"));
    contents(moved)
        .forEach(
            (file, content) -> {
              assertThat(content)
                  .as("%s", file)
                  .doesNotContain(RandomProject.SECRET, RandomProject.AUTHOR);
              assertThat(file.toString()).doesNotContain(RandomProject.AUTHOR);
            });
    for (String result : results) {
      assertThat(PictureDiff.of(picture, picture(moved.resolve(result)), 0).levels())
          .as(result)
          .isLessThanOrEqualTo(2);
    }
    assertThat(CliRun.ok("inspect", moved.resolve("a.bscap")).out())
        .doesNotContain(RandomProject.SECRET, RandomProject.AUTHOR);
  }

  private Pixels picture(Path scene) throws IOException {
    CliRun.ok("render", scene, "-o", folder.resolve("picture.png"));
    return ImageFiles.read(folder.resolve("picture.png")).pixels();
  }

  private static Map<Path, String> contents(Path folder) throws IOException {
    Map<Path, String> contents = new TreeMap<>();
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path path : all.toList()) {
        contents.put(
            folder.relativize(path),
            Files.isRegularFile(path) ? Files.readString(path, ISO_8859_1) : "");
      }
    }
    return contents;
  }

  private Path scene(String settings, String node) throws IOException {
    String json =
        "{'format':1,'size':[8,8],"
            + settings
            + "'root':{'type':'Node','children':["
            + node
            + "]}}";
    Files.write(
        Files.createDirectories(folder.resolve("game")).resolve("art.png"),
        ImageFiles.png(Pixels.filled(2, 2, -1)));
    return Files.writeString(folder.resolve("game/a.scene.json"), json.replace('\'', '"'));
  }

  @Test
  void aPictureNeverReplacesTheScenesOwnArt() throws IOException {
    Path scene = scene("", "{'type':'Sprite','image':'art.png','visible':false}");
    Path art = scene.resolveSibling("art.png");
    Path link = Files.createSymbolicLink(folder.resolve("link.png"), art);

    assertThat(CliRun.of("render", scene, "-o", link).err()).contains("own files");
    assertThat(CliRun.of("diff", scene, scene, "-o", art).err()).contains("own files");
    assertThat(ImageFiles.read(art).pixels().width()).isEqualTo(2);
  }

  @Test
  void aCaptureHoldsAFileFromOutsideOnlyIfItIsAShader() throws IOException {
    Path scene =
        scene(
            "'programs':{'p':{'fragment':'../glow.txt'}},",
            "{'type':'Sprite','image':'art.png','program':'p'}");
    Path capture = folder.resolve("a.bscap");
    for (String text : List.of("void main() { gl_FragColor = vec4(1.0); }", "a password")) {
      Files.writeString(folder.resolve("glow.txt"), text);

      boolean listed =
          CliRun.ok("capture", scene, "-o", capture).err().contains("copied from outside");

      Frame frame = Capture.open(capture).frame();
      assertThat(frame.drawMaterial(0).program().fragment().source().contains(text))
          .isEqualTo(listed)
          .isEqualTo(text.contains("main"));
    }
  }

  @Test
  void aBudgetFailsOnAnIncompleteCountButNotOnAMissingSound() throws IOException {
    CliRun nested =
        CliRun.of(
            "inspect", scene("", "{'type':'ProjectNode','file':'gone.csd'}"), "--max-draws", 9);

    assertThat(nested.status()).isEqualTo(1);
    assertThat(nested.err()).contains("incomplete", "gone.csd");
    CliRun.ok("inspect", scene("", "{'type':'Audio','file':'gone.mp3'}"), "--max-draws", 9);
  }

  @Test
  void controlCharactersAreSpelledOutAndJsonKeepsItsMeaning() throws IOException {
    Path scene = scene("", "{'type':'Sprite','name':'a\\u009b\\u001b\\r','image':'b\\u001b.png'}");

    CliRun inspect = CliRun.ok("inspect", scene, "--json");
    CliRun optimize = CliRun.ok("optimize", scene, "--out", folder.resolve("out"));

    assertThat(inspect.json().at("/commands/0/node").asText()).isEqualTo("a\u009b\u001b\r");
    assertThat(optimize.err()).contains("b\\u001b.png");
    assertThat(inspect.out() + optimize.out() + optimize.err()).doesNotContain("\u009b", "\u001b");
  }
}
