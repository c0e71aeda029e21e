package batchscope.app.properties.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import batchscope.app.assets.Asset;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Pixels;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.edit.History;
import batchscope.scenes.edit.structure.Structure;
import batchscope.scenes.image.ImageFiles;
import batchscope.scenes.node.Shading;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.property.Property;
import batchscope.scenes.studio.ProjectNode;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.UniformValue;
import batchscope.scenes.value.Vec2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FieldTest {
  @TempDir Path folder;
  private final History history = new History();
  private final Node root = new Node();
  private String file = "a.scene.json";
  private Scene scene;

  @BeforeEach
  void makeScene() throws IOException {
    Files.write(folder.resolve("a.png"), ImageFiles.png(Pixels.filled(30, 12, 0xff0000ff)));
    scene = new Scene(new Assets(folder), root);
  }

  private Sprite sprite(float x, float y) {
    Sprite sprite = new Sprite();
    sprite.set(Sprite.IMAGE, "a.png");
    sprite.setPosition(x, y);
    root.add(sprite);
    return sprite;
  }

  private Subject subject(Node... nodes) {
    return Subject.of(new Structure(scene, folder.resolve(file)), history, List.of(nodes));
  }

  private Field field(Property<?> property, Node... nodes) {
    return Field.of(subject(nodes), property);
  }

  @Test
  void oneComponentChangesInEveryNodeAndLeavesTheOther() {
    Node a = sprite(1, 2);
    Node b = sprite(3, 4);
    Field x = field(Node.POSITION, a, b).item(0);
    assertThat(x.common()).isEmpty();
    x.set(Spelling.number(" 7,5 "));
    assertThat(List.of(a.get(Node.POSITION), b.get(Node.POSITION)))
        .containsExactly(new Vec2(7.5f, 2), new Vec2(7.5f, 4));
    history.undo();
    assertThat(x.values()).containsExactly(1f, 3f);
    assertThat(history.undoName()).isEmpty();
  }

  @Test
  void aDragIsOneStepKeepsDifferencesAndStopsAtTheLimit() {
    Node a = sprite(0, 0);
    Node b = sprite(0, 0);
    b.set(Node.OPACITY, 100);
    Field opacity = field(Node.OPACITY, a, b);
    Scrub scrub = new Scrub(opacity);
    scrub.moveBy(-10);
    scrub.moveBy(-900);
    scrub.finish();
    assertThat(opacity.values()).containsExactly(155, 0);
    history.undo();
    assertThat(opacity.values()).containsExactly(255, 100);
    assertThat(history.undoName()).isEmpty();
  }

  @Test
  void anAutomaticValueShowsWhatIsInEffectAndIsEditedFromThere() {
    Node sprite = sprite(0, 0);
    Field size = field(Node.SIZE, sprite);
    assertThat(size.content().common()).contains(List.of(30f, 12f));
    size.content().item(0).set(50);
    assertThat(sprite.get(Node.SIZE)).contains(new Vec2(50, 12));
    size.reset();
    assertThat(sprite.get(Node.SIZE)).isEmpty();

    Field blend = field(Shading.BLEND, sprite).content();
    assertThat(blend.factor(1).common()).contains("ONE_MINUS_SRC_ALPHA");
    blend.factor(1).set("ONE");
    blend.factor(0).set("SRC_ALPHA");
    assertThat(sprite.get(Shading.BLEND)).contains(BlendFunc.ADDITIVE);
  }

  @Test
  void badValuesAreRefusedWithTheirReasonAndLeaveNoStep() {
    Node sprite = sprite(0, 0);
    assertThatThrownBy(() -> field(Node.OPACITY, sprite).set(Spelling.number("300")))
        .hasMessage("must be a whole number from 0 to 255");
    assertThatThrownBy(() -> field(Node.ROTATION, sprite).set(Spelling.number("1e99")))
        .hasMessage("the number is too large");
    assertThatThrownBy(() -> field(Scene.SIZE).item(0).set(-1)).hasMessageContaining("each side");
    for (String text : List.of("NaN", "1f", "1.2.3", "0x10")) {
      assertThatThrownBy(() -> Spelling.number(text)).hasMessageEndingWith("is not a number");
    }
    for (String text : List.of("1,000.5", "-1.000,5", "12\u00a0000", "1'000'000")) {
      assertThatThrownBy(() -> Spelling.number(text)).hasMessageEndingWith("its thousands");
    }
    assertThat(history.undoName()).isEmpty();
  }

  @Test
  void aCommaSeparatesNumbersUnlessItIsADecimalOne() {
    assertThat(Spelling.of(Spelling.numbers("1,5, 2;3.5 4", false))).isEqualTo("1.5, 2, 3.5, 4");
    assertThat(Spelling.of(Spelling.numbers("0,1,2", true))).isEqualTo("0, 1, 2");
  }

  @Test
  void aFrameAndAnImageGiveWayToEachOther() {
    Node sprite = sprite(0, 0);
    field(Picture.FRAME, sprite).choose(new Asset(Asset.Kind.FRAME, "ui.plist", "ok.png"));
    assertThat(Picture.storedIn(sprite)).isEqualTo(Picture.ofFrame("ok.png", "ui.plist"));
    field(Picture.IMAGE, sprite).choose(Asset.named("b.png"));
    assertThat(Picture.storedIn(sprite)).isEqualTo(Picture.ofImage("b.png"));
  }

  @Test
  void aShaderBecomesAProgramWithoutReplacingAnother() {
    Node sprite = sprite(0, 0);
    subject(sprite).useShader("a/glow.fsh");
    subject(sprite).useShader("b/glow.fsh");
    assertThat(scene.get(Scene.PROGRAMS)).containsOnlyKeys("glow", "glow_2");
    field(Shading.UNIFORMS, sprite).content().entry("u_power").item(0).set(2);
    assertThat(sprite.get(Shading.UNIFORMS))
        .contains(Map.of("u_power", new UniformValue.Numbers(List.of(2f))));
  }

  @Test
  void aStudioSceneRefusesWhatItCouldNotHoldOrOpenAgain() throws IOException {
    file = "a.csd";
    Files.writeString(folder.resolve(file), "");
    Node nested = new ProjectNode();
    root.add(nested);
    assertThat(field(Node.GLOBAL_Z, nested).whyDisabled().orElseThrow()).contains("cannot hold");
    assertThat(field(Node.POSITION, nested).whyDisabled()).isEmpty();
    assertThatThrownBy(() -> field(ProjectNode.FILE, nested).set(file))
        .hasMessage("a.csd would be nested inside itself.");
  }

  @Test
  void aSliceKeepsInsideThePictureAndOffItsOpposite() {
    Slices slices = Slices.of(sprite(0, 0));
    Rect third = slices.centre(Rect.ZERO);
    assertThat(slices.moved(third, Slices.Side.LEFT, 99)).isEqualTo(new Rect(19, 4, 1, 4));
    assertThat(slices.moved(third, Slices.Side.BOTTOM, 99)).isEqualTo(new Rect(10, 4, 10, 8));
  }
}
