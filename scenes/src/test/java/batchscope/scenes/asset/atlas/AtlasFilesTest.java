package batchscope.scenes.asset.atlas;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import batchscope.scenes.asset.atlas.AtlasFrame.Mesh;
import batchscope.scenes.asset.atlas.AtlasFrame.Rotation;
import batchscope.scenes.testing.Conformance;
import batchscope.scenes.testing.Mutations;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import com.dd.plist.BinaryPropertyListWriter;
import com.dd.plist.PropertyListParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtlasFilesTest {
  private static final String POLYGONS =
      """
      <?xml version="1.0"?>
      <!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "absent.dtd">
      <plist version="1.0"><dict>
      <key>frames</key><dict><key>英雄.png</key><dict>
        <key>aliases</key><array><string>twin.png</string></array>
        <key>textureRect</key><string>{{1, 2}, {99, 99}}</string>
        <key>spriteSize</key><string>{30,40}</string>
        <key>spriteOffset</key><string>{-1.5,2}</string>
        <key>spriteSourceSize</key><string>{35,50}</string>
        <key>textureRotated</key><true/>
        <key>anchor</key><string>{0.5,0}</string>
        <key>vertices</key><string>0 0 30 0 30 40</string>
        <key>verticesUV</key><string>1 2 31 2 31 42</string>
        <key>triangles</key><string>2 1 0</string>
      </dict></dict>
      <key>metadata</key><dict>
        <key>format</key><integer>3</integer>
        <key>textureFileName</key><string>art/sheet.pvr.ccz</string>
      </dict></dict></plist>
      """;

  private static final String CLASSIC_GDX =
      """

      one.png
      size: 64, 64
      filter: Linear,Linear
      walk
        rotate: true
        xy: 1, 2
        size: 30, 40
        orig: 35, 50
        offset: 1, 7
        index: 3

      two.png
      format: RGBA8888
      英雄
        rotate: false
        xy: 5, 6
        size: 7, 8
        orig: 7, 8
        offset: 0, 0
        index: -1
      """;

  @TempDir Path folder;

  private Path write(byte[] bytes) throws IOException {
    return Files.write(folder.resolve("sheet.v2.plist"), bytes);
  }

  private Map<String, AtlasFrame> read(String text) throws IOException {
    return AtlasFiles.read(write(text.getBytes(UTF_8))).frames();
  }

  private static byte[] binary(String xml) throws Exception {
    return BinaryPropertyListWriter.writeToArray(
        PropertyListParser.parse(xml.replaceFirst("<!DOCTYPE.*", "").getBytes(UTF_8)));
  }

  private static AtlasFrame trimmed(String image, Rotation rotation) {
    return new AtlasFrame(
        image, new Rect(1, 2, 30, 40), rotation, new Vec2(-1.5f, 2), new Vec2(35, 50), null, null);
  }

  @Test
  void format0HasNoMetadataSoItsImageIsNamedLikeItself() throws IOException {
    String plist =
        """
        <plist><dict><key>frames</key><dict><key>a</key><dict>
        <key>x</key><integer>1</integer><key>y</key><integer>2</integer>
        <key>width</key><integer>30</integer><key>height</key><string>40</string>
        <key>offsetX</key><real>-1.5</real><key>offsetY</key><real>2</real>
        <key>originalWidth</key><integer>-35</integer><key>originalHeight</key><integer>50.7</integer>
        </dict></dict></dict></plist>
        """;
    assertThat(read(plist)).containsExactly(entry("a", trimmed("sheet.v2.png", Rotation.NONE)));
  }

  @Test
  void format2AddsRotationToFormat1() throws IOException {
    String plist =
        """
        <plist><dict><key>frames</key><dict><key>a</key><dict>
        <key>frame</key><string>{{1,2},{30,40}}</string><key>rotated</key><true/>
        <key>offset</key><string>{-1.5,2}</string><key>sourceSize</key><string>{35,50}</string>
        </dict></dict><key>metadata</key><dict><key>format</key><integer>F</integer></dict></dict></plist>
        """;
    assertThat(read(plist.replace("F", "1").replace("true", "false")))
        .containsExactly(entry("a", trimmed("sheet.v2.png", Rotation.NONE)));
    assertThat(read(plist.replace("F", "2")))
        .containsExactly(entry("a", trimmed("sheet.v2.png", Rotation.CLOCKWISE)));
  }

  @Test
  void format3HasAliasesAnchorsAndPolygons() throws IOException {
    Mesh mesh =
        new Mesh(
            List.of(new Vec2(0, 50), new Vec2(30, 50), new Vec2(30, 10)),
            List.of(new Vec2(1, 2), new Vec2(31, 2), new Vec2(31, 42)),
            List.of(2, 1, 0));
    AtlasFrame frame =
        new AtlasFrame(
            "art/sheet.pvr.ccz",
            new Rect(1, 2, 30, 40),
            Rotation.CLOCKWISE,
            new Vec2(-1.5f, 2),
            new Vec2(35, 50),
            new Vec2(0.5f, 0),
            mesh);
    assertThat(read(POLYGONS)).containsExactly(entry("英雄.png", frame), entry("twin.png", frame));
  }

  @Test
  void howAPropertyListIsSavedDoesNotMatter() throws Exception {
    Map<String, AtlasFrame> clean = read(POLYGONS);
    assertThat(read("\ufeff" + POLYGONS.replace("\n", "\r\n"))).isEqualTo(clean);
    assertThat(AtlasFiles.read(write(POLYGONS.getBytes(UTF_16))).frames()).isEqualTo(clean);
    assertThat(AtlasFiles.read(write(binary(POLYGONS))).frames()).isEqualTo(clean);
  }

  @Test
  void bothLibGdxLayoutsGiveTheSameFrames() throws IOException {
    AtlasFrame walk = trimmed("one.png", Rotation.ANTICLOCKWISE);
    AtlasFrame hero =
        new AtlasFrame(
            "two.png", new Rect(5, 6, 7, 8), Rotation.NONE, Vec2.ZERO, new Vec2(7, 8), null, null);
    String newer =
        """
        one.png
        size:64,64
        walk
        index:3
        bounds:1,2,30,40
        offsets:1,7,35,50
        rotate:90

        two.png
        英雄
        bounds:5,6,7,8
        """;
    for (String text : List.of(CLASSIC_GDX, newer, "\ufeff" + newer.replace("\n", "\r\n"))) {
      assertThat(read(text))
          .containsExactly(entry("walk_3", walk), entry("walk", walk), entry("英雄", hero));
    }
  }

  @Test
  void errorsNameThePlaceAndTheCause() throws Exception {
    assertThatThrownBy(() -> read("<plist><dict/></plist>"))
        .hasMessageContaining("not a sprite sheet");
    assertThatThrownBy(() -> read(CLASSIC_GDX.replace("xy: 1, 2", "xy: 1")))
        .hasMessageEndingWith(":7:6: xy must be 2 whole numbers, not \"1\"");
  }

  @Test
  void oneDamagedFrameDoesNotRefuseTheSheet() throws Exception {
    Atlas torn = AtlasFiles.read(write(POLYGONS.replace("2 1 0", "2 1 3").getBytes(UTF_8)));
    assertThat(torn.frames().get("英雄.png").mesh()).isNull();
    assertThat(torn.misreadings()).anyMatch(each -> each.cause().contains("points that it lacks"));
    assertThat(read(POLYGONS.replace(">3<", ">4<"))).isEqualTo(read(POLYGONS));
    assertThat(AtlasFiles.read(write(binary(POLYGONS.replace("{30,40}", "{30,x}")))).misreadings())
        .anyMatch(each -> each.cause().contains("binary"))
        .anyMatch(each -> each.cause().contains("spriteSize is \"x\""));
  }

  @Test
  void damagedAtlasesGiveFramesOrAClearError() throws Exception {
    Mutations.ofText(write(POLYGONS.getBytes(UTF_8)), 300, AtlasFiles::read);
    Mutations.ofBytes(write(POLYGONS.getBytes(UTF_8)), 100, AtlasFiles::read);
    Mutations.ofBytes(write(binary(POLYGONS)), 1000, AtlasFiles::read);
    Mutations.ofText(write(CLASSIC_GDX.getBytes(UTF_8)), 300, AtlasFiles::read);
  }

  @Test
  void everyRealAtlasLoads() throws IOException {
    for (Path file : Conformance.files("real", ".plist", ".atlas")) {
      if (!new String(Files.readAllBytes(file), UTF_8).contains("maxParticles")) {
        assertThat(AtlasFiles.read(file).frames().values())
            .as(file.toString())
            .isNotEmpty()
            .allSatisfy(frame -> assertThat(file.resolveSibling(frame.image())).exists());
      }
    }
  }
}
