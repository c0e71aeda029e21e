package batchscope.scenes.format.csd;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.node.Label;
import batchscope.scenes.project.PublishResult;
import batchscope.scenes.project.Publisher;
import batchscope.scenes.tree.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each file here was seen to crash Cocos2d-x 3.17.2, or to come out wrong in it. */
class MisreadFilesTest extends StudioFixture {
  private static final String FONT =
      """
      info face="x" size=10 padding=0,0,0,0
      common lineHeight=10 base=8 scaleW=20 scaleH=10 pages=1
      page id=0 file="a.png"
      chars count=2
      char id=65 x=0 y=0 width=8 height=9 xoffset=0 yoffset=0 xadvance=9
      char id=66 x=9 y=0 width=8 height=9 xoffset=0 yoffset=0 xadvance=9
      """;
  private static final String SHEET =
      """
      <plist><dict><key>frames</key><dict><key>coin</key><dict><key>aliases</key><array/>
      <key>textureRect</key><string>{{2,1},{8,6}}</string>
      <key>spriteSize</key><string>{8,6}</string><key>spriteSourceSize</key><string>{8,6}</string>
      </dict></dict><key>metadata</key><dict><key>format</key><integer>3</integer>
      <key>textureFileName</key><string>a.png</string></dict></dict></plist>
      """;
  private static final String EMBEDDED =
      "<tileset firstgid='1' tilewidth='10' tileheight='10'><image source='sets/a.png'/></tileset>";
  private static final String MAP =
      """
      <map orientation='orthogonal' width='2' height='2' tilewidth='10' tileheight='10'>%s
      <tileset firstgid='3' tilewidth='10' tileheight='10'><image source='b.png'/></tileset>
      <layer name='low' width='2' height='2'><data encoding='csv'>
      1,2,
      2,1
      </data></layer>
      <layer name='high' width='2' height='2'><data encoding='csv'>3,0,0,4</data></layer>
      <objectgroup name='spawns'><object x='1' y='2'/></objectgroup></map>
      """
          .formatted(EMBEDDED);
  private static final Map<String, String> SOUND =
      Map.of("f.fnt", FONT, "s.plist", SHEET, "m.tmx", MAP);

  private Path scene;

  @BeforeEach
  void writeSoundFiles() throws IOException {
    for (Map.Entry<String, String> file : SOUND.entrySet()) {
      Files.writeString(resources.resolve(file.getKey()), file.getValue());
    }
    Path sets = Files.createDirectory(resources.resolve("sets"));
    Files.copy(resources.resolve("a.png"), sets.resolve("a.png"));
    Files.writeString(sets.resolve("t.tsx"), EMBEDDED.replace("sets/", ""));
    scene =
        write(
            "Main.csd",
            "",
            node("TextBMFont", "text", "LabelText='AB'", file("LabelBMFontFile_CNB", "f.fnt")),
            node(
                "Sprite",
                "coin",
                "",
                "<FileData Type='PlistSubImage' Path='coin' Plist='s.plist' />"),
            node("GameMap", "map", "", file("FileData", "m.tmx")));
  }

  static Stream<Arguments> slips() {
    return Stream.of(
        Arguments.of("f.fnt", FONT.replace("\"a.png\"", "a.png"), "without quotes"),
        Arguments.of("f.fnt", FONT.replace(" padding=0,0,0,0", ""), "no padding="),
        Arguments.of("f.fnt", FONT.strip(), "no line break after its last line"),
        Arguments.of("f.fnt", "\ufeff" + FONT, "byte order mark"),
        Arguments.of("f.fnt", FONT.replace("size=10", "size=0"), "gives no size"),
        Arguments.of("f.fnt", FONT.replace("\n", "\r"), "carriage return"),
        Arguments.of("f.fnt", FONT.replace("char id=66", "  char id=66"), "loses a glyph"),
        Arguments.of("f.fnt", FONT.replace("x=9 y=0", "y=0 x=9"), "in its usual place"),
        Arguments.of("f.fnt", FONT.replace("\"x\"", '"' + "x".repeat(900) + '"'), "511 bytes"),
        Arguments.of("s.plist", SHEET.replace("<key>aliases</key><array/>", ""), "aliases"),
        Arguments.of("s.plist", SHEET.replace(">3<", ">2<"), "format 3, but declares format 2"),
        Arguments.of("s.plist", SHEET.replace("spriteSourceSize", "other"), "spriteSourceSize"),
        Arguments.of("s.plist", SHEET.replace("{{2,1},{8,6}}", "{2,1,8,6}"), "not in the form"),
        Arguments.of("m.tmx", MAP.replace("1,2,", "1,2, "), "stray white space"),
        Arguments.of("m.tmx", MAP.replace("'csv'>\n", "'csv'> \n"), "stray white space"),
        Arguments.of(
            "m.tmx",
            MAP.replace("</map>", "<imagelayer><image source='c.png'/></imagelayer></map>"),
            "image layer"),
        Arguments.of("m.tmx", MAP.replace("sets/", "sets\\"), "backslashes"),
        Arguments.of(
            "m.tmx",
            MAP.replace(EMBEDDED, "<tileset firstgid='1' source='sets/t.tsx'/>"),
            "embedded tileset"),
        Arguments.of(
            "m.tmx",
            MAP.replace(" encoding='csv'>3,0,0,4", "><tile gid='3'/><tile/><tile/><tile gid='4'/>"),
            "several formats"));
  }

  @ParameterizedTest(name = "{0}: {2}")
  @MethodSource("slips")
  void itIsReadAsMeantReportedAndPublishedSound(String file, String text, String words)
      throws IOException {
    Scene sound = SceneFormat.open(scene);
    List<Object> meant = drawn(sound);
    assertThat(sound.problems()).isEmpty();
    Files.writeString(resources.resolve(file), text);

    Scene slipped = SceneFormat.open(scene);
    assertThat(drawn(slipped)).isEqualTo(meant);
    assertThat(codes(slipped)).containsOnly(Problem.ENGINE_DIFFERS);
    assertThat(slipped.problems().get(0).message()).startsWith(file).contains(words);

    assertThat(publish().warnings().get(0)).contains(words, "that the engine reads rightly");
    Scene published = SceneFormat.open(project.resolve("out/Main.csb"));
    assertThat(drawn(published)).isEqualTo(meant);
    assertThat(published.problems()).isEmpty();
    assertThat(project.resolve("out/m.tmx")).content().contains("spawns");
    assertThat(resources.resolve(file)).usingCharset(UTF_8).hasContent(text);
  }

  @Test
  void soundFilesArePublishedAsTheyAre() throws IOException {
    assertThat(publish().warnings()).isEmpty();
    SOUND.forEach(
        (file, text) -> assertThat(project.resolve("out").resolve(file)).hasContent(text));
  }

  @Test
  void aNegativeSizeMattersOnlyToALabelWithASizeOfItsOwn() throws IOException {
    Files.writeString(resources.resolve("f.fnt"), FONT.replace("size=10", "size=-10"));
    Label label = new Label();
    label.set(Label.FONT, "f.fnt");
    label.set(Label.TEXT, "AB");
    Scene alone = new Scene(new Assets(resources), label);
    assertThat(alone.problems()).isEmpty();
    label.set(Label.FONT_SIZE, 20f);
    assertThat(alone.problems()).singleElement().asString().contains("upside down");
  }

  @Test
  void aSheetThatSaysItIsPremultipliedIsWarnedOf() throws IOException {
    Files.writeString(
        resources.resolve("s.plist"),
        SHEET.replace("<key>format", "<key>premultiplyAlpha</key><true/><key>format"));
    assertThat(codes(SceneFormat.open(scene))).containsExactly(Problem.PREMULTIPLIED_TWICE);
  }

  @Test
  void anotherBuildIdIsReported() throws IOException {
    publish();
    Path csb = project.resolve("out/Main.csb");
    Files.writeString(
        csb, Files.readString(csb, ISO_8859_1).replace("2.1.0.0", "2.0.8.0"), ISO_8859_1);
    assertThat(SceneFormat.open(csb).problems()).singleElement().asString().contains("2.0.8.0");
  }

  private PublishResult publish() throws IOException {
    return Publisher.publish(scene, project.resolve("out"), Progress.NONE);
  }

  /** Each command's texture and vertices. */
  private static List<Object> drawn(Scene scene) {
    Frame frame = scene.record();
    List<Object> drawn = new ArrayList<>();
    for (int i = 0; i < frame.commandCount(); i++) {
      Geometry geometry = frame.command(i).geometry();
      drawn.add(frame.command(i).material().texture().key());
      IntStream.range(0, geometry.vertexCount()).mapToObj(geometry::vertex).forEach(drawn::add);
    }
    return drawn;
  }
}
