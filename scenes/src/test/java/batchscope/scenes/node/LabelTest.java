package batchscope.scenes.node;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.command.CommandType;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.problem.Problem;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.font.TestFonts;
import batchscope.scenes.testing.Conformance;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Vec2;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.joml.Matrix4x3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LabelTest {
  @TempDir Path folder;
  private final Node root = new Node();
  private final Label label = new Label();
  private Scene scene;

  @BeforeEach
  void writeFonts() throws IOException {
    for (String page : List.of("first page.png", "second.png")) {
      BufferedImage image = new BufferedImage(64, 64, BufferedImage.TYPE_INT_ARGB);
      ImageIO.write(image, "png", folder.resolve(page).toFile());
    }
    Files.writeString(folder.resolve("two.fnt"), TestFonts.TEXT.replace("汉", "second"));
    Files.writeString(folder.resolve("one.fnt"), TestFonts.TEXT.replaceAll("page id=1.*", ""));
    label.set(Label.FONT, "one.fnt");
    label.set(Label.TEXT, "VA");
    root.add(label);
    scene = new Scene(new Assets(folder), root);
  }

  private Frame frame() {
    return scene.record(new View(200, 100));
  }

  private List<RenderCommand> commands() {
    Frame frame = frame();
    return IntStream.range(0, frame.commandCount()).mapToObj(frame::command).toList();
  }

  private List<String> problems() {
    return scene.problems().stream().map(Problem::code).toList();
  }

  @Test
  void aBitmapFontMergesWithASpriteOfItsPage() {
    Sprite sprite = new Sprite();
    sprite.set(Sprite.IMAGE, "first page.png");
    root.add(sprite);

    assertThat(commands())
        .extracting(RenderCommand::type)
        .containsExactly(CommandType.QUAD, CommandType.TRIANGLES);
    assertThat(frame().drawCount()).isEqualTo(1);
    assertThat(problems()).isEmpty();
  }

  @Test
  void spacesIssueACommandButEmptyOrUnseenTextDoesNot() {
    label.set(Label.TEXT, "  ");
    assertThat(commands()).singleElement().matches(command -> command.geometry().count() == 0);
    label.set(Node.POSITION, new Vec2(-50, 0));
    assertThat(commands()).isEmpty();
    label.set(Node.POSITION, Vec2.ZERO);
    label.set(Label.TEXT, "");
    assertThat(commands()).isEmpty();
  }

  @Test
  void aShadowIsACustomDrawOffsetInTheParentsSpace() {
    label.set(Label.SHADOW_COLOR, Optional.of(Color.BLACK));
    label.set(Node.SCALE, new Vec2(4, 4));
    Frame frame = frame();
    Matrix4x3f shadow = new Matrix4x3f();
    Matrix4x3f text = new Matrix4x3f();
    frame.mv(0, shadow);
    frame.mv(1, text);

    assertThat(commands())
        .extracting(RenderCommand::type)
        .containsExactly(CommandType.CUSTOM, CommandType.CUSTOM);
    assertThat(List.of(shadow.m30() - text.m30(), shadow.m31() - text.m31()))
        .containsExactly(2f, -2f);
  }

  @Test
  void blankTextWithAShadowDrawsNothingButStillSplitsABatch() {
    root.add(0, new Sprite());
    root.add(new Sprite());
    label.set(Label.TEXT, " ");
    label.set(Label.SHADOW_COLOR, Optional.of(Color.BLACK));

    assertThat(commands()).hasSize(3);
    assertThat(frame().drawCount()).isEqualTo(2);
    assertThat(problems()).containsExactly("blank-label");
  }

  @Test
  void aFontOfTwoPagesDrawsFromBothAndSaysThatTheEngineDoesNot() {
    label.set(Label.FONT, "two.fnt");
    label.set(Label.TEXT, "A汉");

    assertThat(commands())
        .extracting(command -> command.material().texture().name())
        .containsExactly("first page.png", "second.png");
    assertThat(problems()).containsExactly(Problem.ENGINE_DIFFERS);
  }

  @Test
  void reportsKerningGlyphsAndBlendThatTheEngineGetsWrong() {
    label.set(Label.TEXT, "AVz");
    label.set(MaterialProperties.BLEND, Optional.of(BlendFunc.ADDITIVE));

    assertThat(problems()).containsExactly("early-kerning", "missing-glyph", "blend-overwritten");
    assertThat(commands().get(0).material().blend()).isEqualTo(BlendFunc.ALPHA_PREMULTIPLIED);
  }

  @Test
  void aCharMapIsMeasuredBeforeItIsInAScene() {
    Label digits = new Label();
    digits.set(Label.CHAR_MAP, "second.png");
    digits.set(Label.CHAR_SIZE, new Vec2(8, 16));
    digits.set(Label.TEXT, "2048");

    assertThat(digits.measure(scene.assets())).isEqualTo(new Vec2(32, 16));
  }

  @Test
  void systemTextHasATextureOfItsOwnWhichOnlyAShadowOfItsColourShares() {
    label.set(Label.FONT, "");
    label.set(Label.SHADOW_COLOR, Optional.of(Color.BLACK));
    assertThat(frame().drawCount()).isEqualTo(2);

    label.set(Label.TEXT_COLOR, Color.BLACK);
    assertThat(commands())
        .extracting(RenderCommand::type)
        .containsExactly(CommandType.TRIANGLES, CommandType.TRIANGLES);
    assertThat(frame().drawCount()).isEqualTo(1);
  }

  @Test
  void fadingTextDoesNotRasteriseItAgain() {
    label.set(Label.FONT, "");
    Object texture = commands().get(0).material().texture();
    label.set(Node.OPACITY, 100);

    assertThat(commands().get(0).material().texture()).isSameAs(texture);
    assertThat(commands().get(0).geometry().vertex(0).color() & 0xff).isEqualTo(100);
  }

  @Test
  void aMissingFontIsReportedAndTheTextStillShows() {
    label.set(Label.FONT, "gone.ttf");

    assertThat(problems()).contains(Problem.MISSING_FILE);
    assertThat(frame().drawCount()).isEqualTo(1);
  }

  @Test
  void trueTypeTextTakesADrawEachForShadowOutlineAndBody() throws IOException {
    label.set(Label.FONT, Conformance.files("real", ".ttf").get(0).toString());
    assertThat(commands()).extracting(RenderCommand::type).containsExactly(CommandType.CUSTOM);

    label.set(Label.OUTLINE_SIZE, 2);
    label.set(Label.SHADOW_COLOR, Optional.of(Color.BLACK));
    assertThat(frame().drawCount()).isEqualTo(3);
  }
}
