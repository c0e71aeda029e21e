package batchscope.app.properties.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import batchscope.app.assets.AssetItem;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Pixels;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.edit.History;
import batchscope.scenes.edit.structure.NodeTemplate;
import batchscope.scenes.edit.timeline.Keying;
import batchscope.scenes.file.PathMapper;
import batchscope.scenes.node.MaterialProperties;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.node.studio.ProjectNode;
import batchscope.scenes.property.Property;
import batchscope.scenes.saving.SaveableEdits;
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
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PropertyFieldTest {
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

  private EditedObjects subject(Node... nodes) {
    return EditedObjects.of(
        SaveableEdits.of(scene, folder.resolve(file)), history, new Keying(), List.of(nodes));
  }

  private PropertyField field(Property<?> property, Node... nodes) {
    return PropertyField.of(subject(nodes), property);
  }

  @Test
  void oneComponentChangesInEveryNodeAndLeavesTheOther() {
    Node a = sprite(1, 2);
    Node b = sprite(3, 4);
    PropertyField x = field(Node.POSITION, a, b).item(0);
    assertThat(x.common()).isEmpty();
    x.set(ValueText.number(" 7,5 "));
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
    PropertyField opacity = field(Node.OPACITY, a, b);
    ScrubGesture scrub = new ScrubGesture(opacity);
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
    PropertyField size = field(Node.SIZE, sprite);
    assertThat(size.content().common()).contains(List.of(30f, 12f));
    size.content().item(0).set(50);
    assertThat(sprite.get(Node.SIZE)).contains(new Vec2(50, 12));
    size.reset();
    assertThat(sprite.get(Node.SIZE)).isEmpty();

    PropertyField blend = field(MaterialProperties.BLEND, sprite).content();
    assertThat(blend.factor(1).common()).contains("ONE_MINUS_SRC_ALPHA");
    blend.factor(1).set("ONE");
    blend.factor(0).set("SRC_ALPHA");
    assertThat(sprite.get(MaterialProperties.BLEND)).contains(BlendFunc.ADDITIVE);
  }

  @Test
  void badValuesAreRefusedWithTheirReasonAndLeaveNoStep() {
    Node sprite = sprite(0, 0);
    assertThatThrownBy(() -> field(Node.OPACITY, sprite).set(ValueText.number("300")))
        .hasMessage("must be a whole number from 0 to 255");
    assertThatThrownBy(() -> field(Node.ROTATION, sprite).set(ValueText.number("1e99")))
        .hasMessage("the number is too large");
    assertThatThrownBy(() -> field(Scene.SIZE).item(0).set(-1)).hasMessageContaining("each side");
    for (String text : List.of("NaN", "1f", "1.2.3", "0x10")) {
      assertThatThrownBy(() -> ValueText.number(text)).hasMessageEndingWith("is not a number");
    }
    for (String text : List.of("1,000.5", "-1.000,5", "12\u00a0000", "1'000'000")) {
      assertThatThrownBy(() -> ValueText.number(text)).hasMessageEndingWith("its thousands");
    }
    assertThat(history.undoName()).isEmpty();
  }

  @Test
  void aCommaSeparatesNumbersUnlessItIsADecimalOne() {
    assertThat(ValueText.of(ValueText.numbers("1,5, 2;3.5 4", false))).isEqualTo("1.5, 2, 3.5, 4");
    assertThat(ValueText.of(ValueText.numbers("0,1,2", true))).isEqualTo("0, 1, 2");
  }

  @Test
  void aFrameAndAnImageGiveWayToEachOther() {
    Node sprite = sprite(0, 0);
    field(Picture.FRAME, sprite).choose(new AssetItem(AssetItem.Kind.FRAME, "ui.plist", "ok.png"));
    assertThat(Picture.storedIn(sprite)).isEqualTo(Picture.ofFrame("ok.png", "ui.plist"));
    field(Picture.IMAGE, sprite).choose(AssetItem.named("b.png"));
    assertThat(Picture.storedIn(sprite)).isEqualTo(Picture.ofImage("b.png"));
  }

  @Test
  void aShaderBecomesAProgramWithoutReplacingAnother() {
    Node sprite = sprite(0, 0);
    subject(sprite).useShader("a/glow.fsh");
    subject(sprite).useShader("b/glow.fsh");
    assertThat(scene.get(Scene.PROGRAMS)).containsOnlyKeys("glow", "glow_2");
    field(MaterialProperties.UNIFORMS, sprite).content().entry("u_power").item(0).set(2);
    assertThat(sprite.get(MaterialProperties.UNIFORMS))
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
    NineSliceSource slices = NineSliceSource.of(sprite(0, 0));
    Rect third = slices.centre(Rect.ZERO);
    assertThat(slices.moved(third, NineSliceSource.Side.LEFT, 99)).isEqualTo(new Rect(19, 4, 1, 4));
    assertThat(slices.moved(third, NineSliceSource.Side.BOTTOM, 99))
        .isEqualTo(new Rect(10, 4, 10, 8));
  }

  @Test
  void aNumberMayBeASum() {
    assertThat(
            Stream.of("380*2", "1 + 2*3", "-(1,5 - 4)/2", "1e2")
                .map(text -> ValueText.number(text).floatValue()))
        .containsExactly(760f, 7f, 1.25f, 100f);
    for (String text : List.of("1/0", "(1", "2*", "1 2")) {
      assertThatThrownBy(() -> ValueText.number(text)).hasMessageEndingWith("is not a number");
    }
  }

  @Test
  void aNewButtonsFirstPictureIsShownAsItWasDrawn() {
    Node button =
        NodeTemplate.ALL.stream()
            .filter(template -> template.type().name().equals("Button"))
            .findFirst()
            .orElseThrow()
            .create();
    root.add(button);
    Map<String, Object> before = button.toData(PathMapper.UNCHANGED);
    field(button.table().find("normal"), button).choose(AssetItem.named("a.png"));

    assertThat(button.get(Node.SIZE)).contains(new Vec2(30, 12));
    assertThat(button.toData(PathMapper.UNCHANGED))
        .doesNotContainKeys("capInsets", "pressed", "disabled");
    history.undo();
    assertThat(button.toData(PathMapper.UNCHANGED)).isEqualTo(before);
  }

  @Test
  void onlyWhatAppliesIsListedUnlessItIsSought() {
    file = "a.csd";
    EditedObjects sprite = subject(sprite(0, 0));
    Function<String, List<Property<?>>> listed =
        search ->
            FieldGroup.of(sprite, search).stream()
                .flatMap(group -> group.fields().stream())
                .<Property<?>>map(PropertyField::property)
                .toList();

    assertThat(listed.apply(""))
        .contains(Picture.IMAGE)
        .doesNotContain(Picture.FRAME, Picture.ATLAS, Picture.SHEET, Node.GLOBAL_Z);
    assertThat(listed.apply("global")).containsExactly(Node.GLOBAL_Z);
    assertThat(listed.apply("pin")).contains(Node.LAYOUT);
  }
}
