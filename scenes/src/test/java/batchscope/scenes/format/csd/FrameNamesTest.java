package batchscope.scenes.format.csd;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.atlas.AtlasFiles;
import batchscope.scenes.file.Xml;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.format.csb.Csb;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.project.Publisher;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Vec2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FrameNamesTest extends StudioFixture {
  @BeforeEach
  void writeSheets() throws IOException {
    sheet("a", "coin", "onlyA");
    sheet("b", "coin", "onlyB");
  }

  private void sheet(String name, String... frames) throws IOException {
    String entry =
        "<key>%s</key><dict><key>frame</key><string>{{0,0},{8,8}}</string>"
            + "<key>sourceSize</key><string>{8,8}</string></dict>";
    Files.writeString(
        resources.resolve(name + ".plist"),
        "<plist><dict><key>frames</key><dict>"
            + Stream.of(frames).map(entry::formatted).collect(Collectors.joining())
            + "</dict><key>metadata</key><dict><key>format</key><integer>2</integer></dict>"
            + "</dict></plist>");
  }

  private static String framed(String type, String name, String frame, String sheet) {
    return node(
        type,
        name,
        "",
        "<FileData Type='PlistSubImage' Path='%s' Plist='%s.plist' />".formatted(frame, sheet));
  }

  @Test
  void theFirstSheetLoadedWinsAndTheLoserIsWarned() throws IOException {
    Scene scene = open(framed("Sprite", "x", "coin", "b"), framed("ImageView", "y", "coin", "a"));
    assertThat(commands(scene)).containsExactly("x b.png", "y b.png");
    assertThat(scene.problems())
        .singleElement()
        .satisfies(
            clash -> {
              assertThat(clash.node().name()).isEqualTo("y");
              assertThat(clash.message()).startsWith("b.plist and a.plist both have coin.");
            });
  }

  @Test
  void aClashThatNoNodeMeetsIsStillReported() throws IOException {
    Scene scene = open(framed("Sprite", "x", "onlyA", "a"), framed("Sprite", "y", "onlyB", "b"));
    assertThat(codes(scene)).containsExactly("frame-name-clash");
  }

  @Test
  void aFilesOwnSheetsLoadBeforeThoseOfScenesThatItNests() throws IOException {
    write("Inner.csd", "", framed("Sprite", "inner", "coin", "a"));
    Scene scene =
        open(
            node("ProjectNode", "nest", "", file("FileData", "Inner.csd")),
            framed("Sprite", "outer", "onlyB", "b"));
    assertThat(commands(scene)).containsExactly("inner b.png", "outer b.png");

    scene.root().remove(find(scene, "outer"));
    assertThat(commands(scene)).containsExactly("inner a.png");
  }

  @Test
  void theTimelinesSheetsLoadFirst() throws IOException {
    String animation =
        "<Animation Duration='9'><Timeline ActionTag='0' Property='FileData'>"
            + "<TextureFrame FrameIndex='5'>"
            + "<TextureFile Type='PlistSubImage' Path='onlyB' Plist='b.plist' />"
            + "</TextureFrame></Timeline></Animation>";
    Scene scene =
        SceneFormat.open(write("Main.csd", animation, framed("Sprite", "x", "coin", "a")));
    assertThat(commands(scene)).containsExactly("x b.png");
  }

  @Test
  void editingAnEarlierNodeChangesWhatALaterOneShows() throws IOException {
    Scene scene = open(framed("Sprite", "x", "coin", "a"), framed("Sprite", "y", "coin", "b"));
    assertThat(commands(scene)).containsExactly("x a.png", "y a.png");
    find(scene, "x").set(Sprite.ATLAS, "b.plist");
    assertThat(commands(scene)).containsExactly("x b.png", "y b.png");
  }

  @Test
  void aFrameThatMovedIsFoundOnTheOtherSheetAtItsOwnSize() throws IOException {
    sheet("b", "onlyB");
    Scene scene = open(framed("Sprite", "x", "onlyB", "a"), framed("Sprite", "y", "onlyB", "b"));
    assertThat(commands(scene)).containsExactly("x b.png", "y b.png");
    assertThat(bounds(scene.record(), 0).size()).isEqualTo(new Vec2(8, 8));
    assertThat(codes(scene)).containsExactly("frame-moved");
  }

  @Test
  void missingPicturesBatchOnTheWhiteTexture() throws IOException {
    Scene scene =
        open(
            framed("ImageView", "x", "gone", "a"),
            node("ImageView", "y", "", file("FileData", "gone.png")),
            framed("Panel", "panel", "gone", "a"),
            node("ImageView", "empty", ""));
    assertThat(commands(scene)).containsExactly("x 2×2 white", "y 2×2 white", "empty 2×2 white");
    assertThat(scene.record().drawCount()).isEqualTo(1);
    assertThat(codes(scene)).containsOnly("missing-file").hasSize(3);
  }

  @Test
  void publishingKeepsAMarkedImageApartFromAFrameOfItsName() throws IOException {
    sheet("a", "c.png");
    Path scene =
        write(
            "Main.csd",
            "",
            framed("Sprite", "frame", "c.png", "a"),
            node(
                "Sprite",
                "image",
                "",
                "<FileData Type='MarkedSubImage' Path='c.png' Plist='ui.plist' />"));
    Path out = project.resolve("out");

    assertThat(Publisher.publish(scene, out, Progress.NONE).warnings())
        .anyMatch(warning -> warning.contains("packed/c.png"));
    Scene published = SceneFormat.open(out.resolve("Main.csb"));
    assertThat(commands(published)).containsExactly("frame a.png", "image ui.png");
    assertThat(published.problems()).isEmpty();
    assertThat(AtlasFiles.read(out.resolve("ui.plist")).aliases()).containsExactly("c.png");
  }

  @Test
  void aSheetThatIsLoadedAfterANodeIsOfNoUseToIt() throws IOException {
    write("Inner.csd", "", framed("Sprite", "inner", "onlyB", "b"));
    Scene scene =
        open(
            framed("Sprite", "early", "onlyB", "gone"),
            node("ProjectNode", "nest", "", file("FileData", "Inner.csd")),
            framed("Sprite", "late", "onlyB", "a"));
    assertThat(commands(scene)).containsExactly("early 2×2 white", "inner b.png", "late b.png");
  }

  @Test
  void anImageViewTakesAFrameForAMissingImageAndASpriteDoesNot() throws IOException {
    Scene scene =
        open(
            framed("Sprite", "loader", "coin", "a"),
            node("ImageView", "view", "", file("FileData", "onlyA")),
            sprite("sprite", "", "onlyA"));
    assertThat(commands(scene)).containsExactly("loader a.png", "view a.png", "sprite 2×2 white");
  }

  @Test
  void aPublishedSceneLoadsTheSheetsThatItLists() throws IOException {
    byte[] csb = Csb.compile(Xml.read(write("Main.csd", "", framed("Sprite", "x", "coin", "a"))));
    // The list is written last, and so comes first in the file.
    String text = new String(csb, ISO_8859_1).replaceFirst("a\\.plist", "b.plist");
    Path published = Files.writeString(resources.resolve("Listed.csb"), text, ISO_8859_1);
    assertThat(commands(SceneFormat.open(published))).containsExactly("x b.png");
    assertThat(commands(open(node("ProjectNode", "nest", "", file("FileData", "Listed.csb")))))
        .containsExactly("x b.png");
  }
}
