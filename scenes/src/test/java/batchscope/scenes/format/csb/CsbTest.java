package batchscope.scenes.format.csb;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.format.dependency.AssetReference;
import batchscope.scenes.format.dependency.StudioReferences;
import batchscope.scenes.testing.Mutations;
import com.google.flatbuffers.FlatBufferBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CsbTest {
  private static final Path FILE = Path.of("Everything.csb");

  private static XmlElement parse(String xml) throws BadFileException {
    return Xml.parse(Path.of("Menu.csd"), xml.getBytes(UTF_8));
  }

  private static XmlElement scene(String content) throws BadFileException {
    return parse("<GameFile><Content><Content>" + content + "</Content></Content></GameFile>");
  }

  private static XmlElement everything() throws IOException {
    try (InputStream in = CsbTest.class.getResourceAsStream("Everything.csd")) {
      return Xml.parse(Path.of("Everything.csd"), in.readAllBytes());
    }
  }

  private static String recovered(XmlElement source) throws BadFileException {
    return Csb.decompile(FILE, Csb.compile(source));
  }

  /** Every attribute and element of {@code source} is in {@code copy}, whatever else is. */
  private static void assertSurvives(XmlElement source, XmlElement copy) {
    assertThat(copy.attributes()).as(source.name()).containsAllEntriesOf(source.attributes());
    for (XmlElement child : source.children()) {
      int index = source.children(child.name()).indexOf(child);
      assertThat(copy.children(child.name())).as(child.name()).hasSizeGreaterThan(index);
      assertSurvives(child, copy.children(child.name()).get(index));
    }
  }

  @Test
  void everyTypeOfNodeAndFrameIsRecoveredAndCompilesToTheSameBytes() throws IOException {
    XmlElement copy = parse(recovered(everything()));

    assertSurvives(everything(), copy);
    assertThat(Csb.compile(copy)).isEqualTo(Csb.compile(everything()));
  }

  @Test
  void aNodeCascadesItsColourAndOpacityInAxmolToo() throws IOException {
    byte[] csb = Csb.compile(scene("<ObjectData Name=\"root\" />"));
    FlatTable options = FlatTable.root(FILE, csb).table(3).table(2).table(0);

    assertThat(options.string(0)).isEqualTo("root");
    for (int slot : new int[] {21, 22}) {
      assertThat(options.position(slot)).isPositive();
      assertThat(csb[options.position(slot)]).isEqualTo((byte) 1);
    }
  }

  @Test
  void aSpriteIsRecoveredInStudiosStyle() throws IOException {
    String text =
        recovered(
            scene(
                """
                <ObjectData><Children>
                  <N ctype="SpriteObjectData" Tag="4" Name="hero">
                    <FileData Path="art\\hero.png" /><Position X="1,5" Y="0.123456" />
                  </N>
                </Children></ObjectData>
                """));

    assertThat(text.replace("\n          ", "\n"))
        .contains(
            """
            <AbstractNodeData Name="hero" Tag="4" ctype="SpriteObjectData">
              <Size X="0.0000" Y="0.0000" />
              <AnchorPoint ScaleX="0.0000" ScaleY="0.0000" />
              <Position X="1.5000" Y="0.123456" />
              <Scale ScaleX="1.0000" ScaleY="1.0000" />
              <CColor A="255" R="255" G="255" B="255" />
              <PrePosition X="0.0000" Y="0.0000" />
              <PreSize X="0.0000" Y="0.0000" />
              <FileData Type="Normal" Path="art/hero.png" Plist="" />
              <BlendFunc Src="1" Dst="771" />
            </AbstractNodeData>
            """);
  }

  @Test
  void referencesSayWhatEachFileIsFor() throws IOException {
    assertThat(StudioReferences.in(everything(), ""))
        .extracting(AssetReference::kind, AssetReference::path, AssetReference::sheet)
        .contains(
            tuple(AssetKind.SHEET, "hero.plist", ""),
            tuple(AssetKind.IMAGE, "Default/Button_Press.png", ""),
            tuple(AssetKind.FONT, "Default/defaultBMFont.fnt", ""),
            tuple(AssetKind.SCENE, "parts/Coin.csd", ""),
            tuple(AssetKind.SOUND, "click.wav", ""));
  }

  @Test
  void studio20TimelinesAreUpgradedWithTheirOpacity() throws IOException {
    String text =
        recovered(
            scene(
                """
                <Animation><Timeline ActionTag="7" FrameType="ColorFrame">
                  <ColorFrame FrameIndex="3" Alpha="40"><Color A="255" R="9" G="8" B="7" /></ColorFrame>
                  <ColorFrame FrameIndex="4" Alpha="255" />
                </Timeline></Animation><ObjectData />
                """));

    assertThat(text)
        .containsSubsequence(
            "<Timeline ActionTag=\"7\" Property=\"CColor\">",
            "R=\"9\" G=\"8\" B=\"7\"",
            "<Timeline ActionTag=\"7\" Property=\"Alpha\">",
            "<IntFrame FrameIndex=\"3\" Value=\"40\" />",
            "<IntFrame FrameIndex=\"4\" Value=\"255\" />");
  }

  @Test
  void whatCannotBePublishedIsNamed() {
    assertThatThrownBy(
            () ->
                Csb.compile(
                    scene(
                        "<ObjectData><Children>\n<N Name='boss' ctype='SpineObjectData' />"
                            + "</Children></ObjectData>")))
        .hasMessageContainingAll("Menu.csd:2:", "\"boss\"", "Spine");
    assertThatThrownBy(
            () ->
                Csb.compile(
                    scene(
                        "<Animation><Timeline ActionTag='5' Property='Glow'><F /></Timeline>"
                            + "</Animation><ObjectData />")))
        .hasMessageContainingAll("ActionTag 5", "Glow");
    assertThatThrownBy(() -> Csb.compile(parse("<map />")))
        .hasMessageContaining("not a Cocos Studio scene");
  }

  @Test
  void protocolBuffersAreRefusedByName() {
    byte[] nodeTreeField = {0x4a, 6, 0x0a, 4, 'N', 'o', 'd', 'e'};

    assertThatThrownBy(() -> Csb.decompile(FILE, nodeTreeField))
        .hasMessageContainingAll("Protocol Buffers", "Studio 2.0");
  }

  @Test
  void aFileCutShortIsRefused() throws IOException {
    byte[] whole = Csb.compile(everything());
    // The last few bytes may be padding.
    for (int length = 0; length < whole.length - 4; length += 37) {
      byte[] cut = Arrays.copyOf(whole, length);
      assertThatThrownBy(() -> Csb.decompile(FILE, cut))
          .isInstanceOf(BadFileException.class)
          .hasMessageContaining("truncated or corrupt");
    }
  }

  @Test
  void damagedFilesGiveAnErrorOrWellFormedXml(@TempDir Path folder) throws IOException {
    Path file = Files.write(folder.resolve("a.csb"), Csb.compile(everything()));

    Mutations.ofBytes(
        file,
        1500,
        damaged -> {
          String text = Csb.decompile(damaged, Files.readAllBytes(damaged));
          assertThat(text).satisfies(CsbTest::parse);
        });
  }

  /** A chain of nodes, each of which lists the one below it {@code fanOut} times. */
  private static byte[] chain(int depth, int fanOut) {
    FlatBufferBuilder builder = new FlatBufferBuilder();
    int type = builder.createString("Node");
    IntUnaryOperator node =
        children -> {
          builder.startTable(2);
          builder.addOffset(0, type, 0);
          builder.addOffset(1, children, 0);
          return builder.endTable();
        };
    int top = node.applyAsInt(0);
    for (int level = 1; level < depth; level++) {
      int[] children = new int[fanOut];
      Arrays.fill(children, top);
      top = node.applyAsInt(builder.createVectorOfTables(children));
    }
    builder.startTable(4);
    builder.addOffset(3, top, 0);
    builder.finish(builder.endTable());
    return builder.sizedByteArray();
  }

  @Test
  void sharedTablesCannotMultiplyAndNestingIsLimited() throws IOException {
    assertThat(Csb.decompile(FILE, chain(200, 1))).contains("SingleNodeObjectData");
    assertThatThrownBy(() -> Csb.decompile(FILE, chain(60, 2)))
        .hasMessageContaining("more than its size can hold");
    assertThatThrownBy(() -> Csb.decompile(FILE, chain(50_000, 1)))
        .hasMessageContaining("limit of 200");
  }
}
