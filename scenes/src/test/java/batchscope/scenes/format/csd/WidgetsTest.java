package batchscope.scenes.format.csd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Program;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Texture;
import batchscope.renderer.problem.Problem;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.node.Label;
import batchscope.scenes.node.MaterialProperties;
import batchscope.scenes.node.device.DeviceLayout;
import batchscope.scenes.node.widget.Button;
import batchscope.scenes.node.widget.CheckBox;
import batchscope.scenes.node.widget.Panel;
import batchscope.scenes.node.widget.Scroller;
import batchscope.scenes.node.widget.Widget;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WidgetsTest extends StudioFixture {
  private static final String A = file("FileData", "a.png");

  private static Program programOf(Frame frame, int command) {
    return ((TrianglesCommand) frame.command(command)).material().state().program();
  }

  @Test
  void anImageViewStretchesAndASpriteKeepsItsImagesSize() throws IOException {
    Frame frame = open(node("ImageView", "view", "", A), node("Sprite", "sprite", "", A)).record();

    assertThat(bounds(frame, 0)).isEqualTo(new Rect(100, 100, 40, 20));
    assertThat(bounds(frame, 1)).isEqualTo(new Rect(100, 100, 20, 10));
  }

  @Test
  void nineSlicesWithoutInsetsCutInThirds() throws IOException {
    Geometry slices =
        open(node("ImageView", "view", "Scale9Enable='True'", A)).record().command(0).geometry();

    assertThat(slices.count()).isEqualTo(54);
    assertThat(slices.vertex(1).x()).isCloseTo(20 / 3f, within(1e-4f));
  }

  @Test
  void nineSlicesWithAnEmptyCentreEndAtTheirFirstEdge() throws IOException {
    Scene scene =
        open(
            node("ImageView", "view", "Scale9Enable='True' Scale9OriginX='6' Scale9Height='4'", A));

    assertThat(bounds(scene.record(), 0)).isEqualTo(new Rect(100, 100, 6, 20));
    assertThat(codes(scene)).containsExactly("empty-centre");
  }

  @Test
  void aFlippedWidgetMirrorsItsChildren() throws IOException {
    Scene scene =
        open(node("Panel", "panel", "FlipX='True'", children(sprite("child", "", "a.png"))));

    assertThat(bounds(scene.record(), 0)).isEqualTo(new Rect(-20, 200, 20, 10));
  }

  @Test
  void aButtonShowsItsStateAndThenItsTitle() throws IOException {
    Scene scene =
        open(
            node(
                "Button",
                "ok",
                "ButtonText='OK'",
                file("NormalFileData", "a.png"),
                file("PressedFileData", "gone.png"),
                file("DisabledFileData", "b.png")));
    Node button = find(scene, "ok");

    assertThat(commands(scene)).containsExactly("ok a.png", "ok text of node " + button.id());
    assertThat(codes(scene)).contains(Problem.MISSING_FILE);
    button.set(Widget.ENABLED, false);
    assertThat(commands(scene)).startsWith("ok b.png");
    button.set(Button.DISABLED, Picture.NONE);
    assertThat(programOf(scene.record(), 0)).isSameAs(Programs.SPRITE_GRAY);
  }

  @Test
  void aCheckBoxShowsItsMarkOnlyIfChecked() throws IOException {
    Scene scene =
        open(
            node(
                "CheckBox",
                "box",
                "",
                file("NormalBackFileData", "a.png"),
                file("NodeNormalFileData", "b.png"),
                file("NodeDisableFileData", "c.png")));
    Node box = find(scene, "box");

    assertThat(commands(scene)).containsExactly("box a.png");
    box.set(CheckBox.CHECKED, true);
    assertThat(commands(scene)).containsExactly("box a.png", "box b.png");
    box.set(Widget.ENABLED, false);
    assertThat(commands(scene)).containsExactly("box a.png", "box c.png");
    assertThat(programOf(scene.record(), 0)).isSameAs(Programs.SPRITE_GRAY);
  }

  @Test
  void barsFillToTheirPercentage() throws IOException {
    Frame frame =
        open(
                node(
                    "LoadingBar",
                    "bar",
                    "ProgressInfo='25' ProgressType='Right_To_Left'",
                    file("ImageFileData", "a.png")),
                node(
                    "Slider",
                    "slider",
                    "PercentInfo='75'",
                    file("BackGroundData", "a.png"),
                    file("ProgressBarData", "b.png"),
                    file("BallNormalData", "c.png")))
            .record();

    assertThat(IntStream.range(0, 4).mapToObj(command -> bounds(frame, command)))
        .containsExactly(
            new Rect(130, 100, 10, 20),
            new Rect(100, 100, 40, 20),
            new Rect(100, 100, 30, 20),
            new Rect(120, 105, 20, 10));
  }

  @Test
  void bitmapTextWorksWithTheStandInsForStudiosOwnFonts() throws IOException {
    Scene scene =
        open(
            node(
                "TextAtlas",
                "score",
                "CharWidth='14' CharHeight='18' StartChar='.' LabelText='120'",
                file("LabelAtlasFileImage_CNB", "Default/TextAtlas.png")),
            node(
                "TextBMFont",
                "hello",
                "LabelText='a b'",
                file("LabelBMFontFile_CNB", "Default/defaultBMFont.fnt")));
    Frame frame = scene.record();

    assertThat(commands(frame)).containsExactly("score TextAtlas.png", "hello defaultBMFont.png");
    assertThat(bounds(frame, 0)).isEqualTo(new Rect(100, 100, 42, 18));
    assertThat(frame.command(1).geometry().count()).isEqualTo(12);
    assertThat(scene.problems()).isEmpty();
  }

  @Test
  void aTextsColourDoesNotTintItsChildren() throws IOException {
    Scene scene =
        open(
            node(
                "Text",
                "text",
                "IsCustomSize='True'",
                "<CColor A='255' R='0' G='9' B='0' />",
                children(sprite("child", "", "a.png"))));

    assertThat(find(scene, "text").content().size()).isEqualTo(new Vec2(40, 20));
    assertThat(find(scene, "text").get(Label.TEXT_COLOR)).isEqualTo(new Color(0, 9, 0, 255));
    assertThat(find(scene, "child").content().color()).isEqualTo(Color.WHITE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "LabelText='' PlaceHolderText='Name' | Name",
        "LabelText='abcdef' MaxLengthEnable='True' MaxLengthText='4' | abcd",
        "LabelText='abc' PasswordEnable='True' | ***"
      })
  void aTextFieldShows(String attributes, String shown) throws IOException {
    Node field = find(open(node("TextField", "field", attributes)), "field");

    assertThat(field.content().parts().get(0).get(Label.TEXT)).isEqualTo(shown);
  }

  @Test
  void aTransparentBackgroundCostsADrawAndGetsAHint() throws IOException {
    Scene scene =
        open(
            sprite("before", "", "a.png"),
            node("Panel", "panel", "ComboBoxIndex='1' BackColorAlpha='0'"),
            sprite("after", "", "a.png"));

    assertThat(scene.record().drawCount()).isEqualTo(3);
    assertThat(codes(scene)).containsExactly(Panel.INVISIBLE_BACKGROUND);
  }

  @Test
  void aGradientRunsAlongItsVector() throws IOException {
    Geometry corners =
        open(node(
                "Panel",
                "panel",
                "ComboBoxIndex='2'",
                "<FirstColor R='255' /><EndColor B='255' /><ColorVector ScaleY='1' />"))
            .record()
            .command(0)
            .geometry();

    assertThat(IntStream.range(0, 4).map(corner -> corners.vertex(corner).color()))
        .containsExactly(0xff0000ff, 0xff0000ff, 0x0000ffff, 0x0000ffff);
  }

  @Test
  void aScrollViewClipsItsSheetFromTheTopAndThenDrawsItsBar() throws IOException {
    Scene scene =
        open(
            node(
                "ScrollView",
                "view",
                "ClipAble='True' ScrollDirectionType='Vertical'",
                A,
                "<InnerNodeSize Width='40' Height='70' />",
                children(sprite("item", "ZOrder='-1'", "b.png"))));
    Frame frame = scene.record();

    assertThat(commands(frame))
        .containsExactly(
            "view GROUP",
            "view CUSTOM",
            "view CUSTOM",
            "view CUSTOM",
            "view a.png",
            "item b.png",
            "view scroll bar cap",
            "view scroll bar cap",
            "view scroll bar body",
            "view CUSTOM");
    assertThat(bounds(frame, 5)).isEqualTo(new Rect(200, 150, 20, 10));
    assertThat(codes(scene)).containsExactly(Scroller.HIDDEN_SCROLL_BARS);
    assertThat(at(scene, 1f).drawCount()).isEqualTo(frame.drawCount());
    assertThat(at(scene, 1f).command(8).geometry().vertex(0).color() & 0xff).isZero();
  }

  @Test
  void aListLinesItsWidgetsUpAgainAfterAnEdit() throws IOException {
    Scene scene =
        open(
            node(
                "ListView",
                "list",
                "DirectionType='Vertical' ItemMargin='5' HorizontalType='Align_Right'",
                "<Size X='100' Y='100' />",
                children(
                    node("ImageView", "first", "ZOrder='9'", A),
                    sprite("loose", "", "b.png"),
                    node("ImageView", "second", "", A))));

    assertThat(commands(scene)).startsWith("first a.png", "second a.png");
    assertThat(bounds(scene.record(), 1)).isEqualTo(new Rect(160, 155, 40, 20));
    assertThat(codes(scene)).contains("dropped-child");
    find(scene, "first").set(Node.SIZE, Optional.of(new Vec2(40, 50)));
    find(scene, "second").setPosition(7, 7);
    assertThat(bounds(scene.record(), 1)).isEqualTo(new Rect(160, 125, 40, 20));
  }

  @Test
  void pagesTakeTheViewsSizeWithoutLosingTheirOwn() throws IOException {
    String page = node("Panel", "page", "ComboBoxIndex='1'");
    Scene scene =
        open(node("PageView", "pages", "", "<Size X='90' Y='60' />", children(page, page)));

    assertThat(bounds(scene.record(), 1)).isEqualTo(new Rect(190, 100, 90, 60));
    assertThat(find(scene, "page").stored(Node.SIZE)).contains(new Vec2(40, 20));
  }

  @Test
  void aSkeletonOrdersSkinsAcrossItsBones() throws IOException {
    String hand = node("BoneNode", "hand", "ZOrder='3'", children(sprite("glove", "", "a.png")));
    String arm =
        node("BoneNode", "arm", "ZOrder='1'", children(hand, sprite("sleeve", "", "b.png")));
    String body = node("BoneNode", "body", "ZOrder='2'", children(sprite("shirt", "", "c.png")));
    Scene scene = open(node("SkeletonNode", "figure", "", "<Position />", children(arm, body)));

    assertThat(commands(scene)).containsExactly("sleeve b.png", "shirt c.png", "glove a.png");
    assertThat(bounds(scene.record(), 2)).isEqualTo(new Rect(300, 300, 20, 10));
    find(scene, "hand").set(Node.LOCAL_Z, 0);
    assertThat(commands(scene)).startsWith("glove a.png");
    find(scene, "arm").set(Node.VISIBLE, false);
    assertThat(commands(scene)).containsExactly("shirt c.png");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "Tag='1' | 100 | 40",
        "HorizontalEdge='LeftEdge' PercentWidthEnabled='True' | 100 | 80",
        "HorizontalEdge='RightEdge' | 500 | 40",
        "HorizontalEdge='BothEdge' | 200 | 40",
        "HorizontalEdge='BothEdge' StretchWidthEnable='True' | 100 | 440",
        "PositionPercentXEnabled='True' | 200 | 40"
      })
  void onAScreenTwiceAsWide(String rule, float x, float width) throws IOException {
    Scene scene = open(node("ImageView", "view", rule, A));

    DeviceLayout.apply(scene, new Vec2(800, 400));
    assertThat(bounds(scene.record(new View(800, 400)), 0)).isEqualTo(new Rect(x, 100, width, 20));
    DeviceLayout.clear(scene);
    assertThat(bounds(scene.record(), 0)).isEqualTo(new Rect(100, 100, 40, 20));
  }

  @Test
  void aNestedSceneIsAnItemOfAListOnlyIfItsRootIsAWidget() throws IOException {
    Path plain = write("Plain.csd", "", sprite("lost", "", "b.png"));
    Files.writeString(
        resources.resolve("Item.csd"),
        Files.readString(plain).replace("GameNode", "Panel").replace("lost", "kept"));
    String item = node("ProjectNode", "item", "", file("FileData", "Item.csd"));
    String other = node("ProjectNode", "other", "", file("FileData", "Plain.csd"));
    Scene scene = open(node("ListView", "list", "", children(item, other, item)));

    assertThat(commands(scene)).startsWith("kept b.png", "kept b.png").doesNotContain("lost b.png");
    assertThat(bounds(scene.record(), 1)).isEqualTo(new Rect(240, 200, 20, 10));
    assertThat(codes(scene)).containsOnlyOnce("dropped-child");
  }

  @Test
  void aCentreThatTrimmingHasCutAwayIsNotStretched() throws IOException {
    Files.writeString(
        resources.resolve("ui.atlas"), "a.png\nframe\nbounds: 0,0,20,10\noffsets: 10,0,30,10\n");
    String insets = "Scale9Enable='True' Scale9OriginX='2' Scale9Width='6' Scale9Height='4'";
    String frame = "<FileData Type='PlistSubImage' Path='frame' Plist='ui.atlas' />";
    Scene scene = open(node("ImageView", "view", insets, frame, "<Size X='90' Y='20' />"));

    assertThat(bounds(scene.record(), 0)).isEqualTo(new Rect(110, 100, 22, 20));

    // Caps of 0 and 22 are halved to 8 each, and the centre runs back by the 16 that are lacking.
    Frame tiny = open(node("ImageView", "view", insets, frame, "<Size X='16' Y='20' />")).record();
    assertThat(bounds(tiny, 0)).isEqualTo(new Rect(102, 100, 16, 20));
  }

  @Test
  void inARowTheNextItemFollowsWhereAFlippedOneReallyEnds() throws IOException {
    String items =
        children(node("ImageView", "a", "FlipX='True'", A), node("ImageView", "b", "", A));
    Frame frame = open(node("ListView", "list", "", items)).record();

    assertThat(List.of(bounds(frame, 0), bounds(frame, 1)))
        .containsExactly(new Rect(60, 100, 40, 20), new Rect(100, 100, 40, 20));
  }

  @Test
  void aBonesBlendReplacesThatOfItsSkins() throws IOException {
    String glow = node("Sprite", "glow", "", A, "<BlendFunc Src='770' Dst='1' />");
    String bone = node("BoneNode", "bone", "", children(sprite("plain", "", "a.png"), glow));
    Scene scene = open(node("SkeletonNode", "figure", "", "<Position />", children(bone)));
    assertThat(scene.record().drawCount()).isOne();

    find(scene, "bone").set(MaterialProperties.BLEND, Optional.of(BlendFunc.DISABLE));

    assertThat(scene.record().command(0).material().blend()).isEqualTo(BlendFunc.DISABLE);
  }

  @Test
  void systemTextIsSqueezedIntoABoxThatIsTooSmall() throws IOException {
    String text = "LabelText='Wide words in a row' FontSize='30' IsCustomSize='True'";
    Frame frame = open(node("Text", "text", text, "<Size X='8' Y='20' />")).record();
    Texture image = ((TrianglesCommand) frame.command(0)).material().texture();

    assertThat(image.width()).isGreaterThan(8);
    assertThat(image.height()).isGreaterThan(20);
    assertThat(bounds(frame, 0)).isEqualTo(new Rect(100, 100, 8, 20));
  }
}
