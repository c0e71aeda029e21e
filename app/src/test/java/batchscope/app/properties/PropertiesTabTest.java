package batchscope.app.properties;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.assets.AssetLibrary;
import batchscope.app.document.Document;
import batchscope.app.properties.model.EditedObjects;
import batchscope.app.window.WindowFixture;
import batchscope.inspector.analysis.overlay.Overlay;
import batchscope.renderer.command.CommandType;
import batchscope.renderer.material.Pixels;
import batchscope.scenes.node.DrawNode;
import batchscope.scenes.node.DrawNodeShape;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.node.armature.Armature;
import batchscope.scenes.node.registry.NodeTypes;
import batchscope.scenes.property.Property;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PropertiesTabTest extends WindowFixture {
  private static final String TWO_BOXES =
      """
      {'format': 1, 'size': [100, 100], 'root': {'type': 'Node', 'id': 1, 'children': [
        {'type': 'LayerColor', 'id': 2, 'size': [20, 20], 'position': [10, 10]},
        {'type': 'LayerColor', 'id': 3, 'size': [20, 20], 'position': [50, 60], 'color': '#0000ff'},
        {'type': 'DrawNode', 'id': 4, 'shapes': [{'shape': 'rect', 'rect': [80, 0, 20, 20]}]},
        {'type': 'Sprite', 'id': 5, 'image': 'a.png', 'capInsets': [10, 10, 10, 10]}]}}
      """;

  private Document document;

  @BeforeEach
  void openScene() throws Exception {
    writeImage("a.png", Pixels.filled(30, 30, 0xff0000ff));
    writeImage("b.png", Pixels.filled(30, 30, 0x00ff00ff));
    document = open(writeScene("boxes.scene.json", TWO_BOXES));
    clickOn("#node-tab");
  }

  private Node node(long id) {
    return document.scene().get().find(id).orElseThrow();
  }

  private void show(String property, Long... ids) {
    interact(
        () -> {
          document.inspection().selectNodes(List.of(ids));
          lookup("#property-search").queryTextInputControl().setText(property);
        });
  }

  @Test
  void choosesAnArmaturesAnimationFromTheListInItsFile() throws Exception {
    document = open(Path.of("src/test/conformance/assets/Imp.ExportJson").toAbsolutePath());
    show("animation", 1L);
    clickOn("#property-animation .menu-button").clickOn("glow");

    await(() -> node(1).get(Armature.ANIMATION), "glow");
    interact(document.history()::undo);
    await(() -> node(1).get(Armature.ANIMATION), "flap");
  }

  @Test
  void typesDragsAndRefusesInSeveralNodes() throws Exception {
    show("", 2L, 3L);
    assertThat(lookup("#property-position .x").queryTextInputControl().getPromptText())
        .isEqualTo("mixed");
    clickOn("#property-position .x").write("30,5").type(KeyCode.ENTER);
    await(() -> node(3).get(Node.POSITION), new Vec2(30.5f, 60));
    push(KeyCode.SHORTCUT, KeyCode.Z);
    await(() -> node(2).get(Node.POSITION), new Vec2(10, 10));

    drag("#property-position .y").moveBy(10, 0).dropBy(15, 0);
    await(() -> node(3).get(Node.POSITION), new Vec2(50, 85));
    interact(document.history()::undo);
    assertThat(document.history().isSaved()).isTrue();

    clickOn("#property-rotation .text-field").write("abc").type(KeyCode.ENTER);
    await(() -> text("#property-rotation .reason"), "Rotation: \"abc\" is not a number.");
    type(KeyCode.ESCAPE);
    await(() -> text("#property-rotation .text-field"), "0");

    // Each of these keys is a shortcut of the window.
    clickOn("#property-name .text-field")
        .type(KeyCode.U, KeyCode.DIGIT1, KeyCode.PERIOD, KeyCode.H);
    push(KeyCode.SHORTCUT, KeyCode.S);
    await(() -> Files.readString(document.file()).contains("\"u1.h\""), true);
    assertThat(document.inspection().nodes()).containsExactly(2L, 3L);
    assertThat(document.inspection().stopsAtSelectionProperty().get()).isTrue();
    assertThat(viewport.look().get()).isEqualTo(Overlay.NONE);
  }

  @Test
  void editsTablesSlicesAndPictures() throws Exception {
    show("shapes", 4L);
    clickOn("#add-item");
    await(() -> node(4).get(DrawNode.SHAPES).size(), 2);
    clickOn("#property-shapes #property-rect .x").write("0").type(KeyCode.ENTER);
    await(
        () -> node(4).get(DrawNode.SHAPES).get(1).get(DrawNodeShape.RECT), new Rect(0, 0, 20, 20));
    awaitPixel(5, 5, Color.WHITE);

    clickOn("#properties .table-row-cell").type(KeyCode.DELETE);
    await(() -> node(4).get(DrawNode.SHAPES).size(), 1);

    show("9-slice", 5L);
    drag("#slice-left").dropBy(-26, 0);
    await(() -> node(5).get(Sprite.CAP_INSETS), Optional.of(new Rect(4, 10, 16, 10)));

    show("image", 5L);
    clickOn("#property-image .picker");
    await(() -> lookup("b.png").tryQuery().isPresent(), true);
    clickOn("b.png");
    awaitPixel(5, 5, Color.LIME);
  }

  @Test
  void escapeClosesThePaletteAndOnlyThenClearsTheSelection() throws Exception {
    show("colo", 3L);
    ColorPicker picker = lookup("#property-color .color-picker").query();
    clickOn(picker);
    await(picker::isShowing, true);

    push(KeyCode.ESCAPE);
    await(picker::isShowing, false);
    assertThat(document.inspection().nodes()).containsExactly(3L);
    push(KeyCode.ESCAPE);
    await(document.inspection()::nodes, List.of());
  }

  @Test
  void countsAMapAsEitherClass() throws Exception {
    String map =
        """
        <map orientation='orthogonal' width='1' height='1' tilewidth='30' tileheight='30'>
          <tileset firstgid='1' tilewidth='30' tileheight='30'><image source='a.png'/></tileset>
          <layer width='1' height='1'><data encoding='csv'>1</data></layer>
        </map>
        """;
    document = open(writeScene("one.tmx", map));
    assertThat(document.inspection().frame().command(0).type()).isEqualTo(CommandType.PRIMITIVE);
    show("map class", document.scene().get().root().id());
    clickOn("#property-mapClass .menu-button").clickOn("Classic");
    await(() -> document.inspection().frame().command(0).type(), CommandType.BATCH);
  }

  @Test
  void everyPropertyOfEveryTypeGetsAControl() throws Exception {
    interact(
        () -> {
          AssetLibrary library = new AssetLibrary(workspace.document(), renderer);
          List<List<Node>> selections = new ArrayList<>(List.of(List.of()));
          for (NodeType type : NodeTypes.ALL) {
            Node made = type.create();
            node(1).add(made);
            selections.add(List.of(made));
          }
          for (List<Node> selection : selections) {
            EditedObjects subject =
                EditedObjects.of(
                    document.structure(),
                    document.history(),
                    document.viewState().keying(),
                    selection);
            List<Property<?>> edited = new ArrayList<>();
            subject.fields().stream()
                .filter(field -> hasControl(new PropertyRow(field, library).lookup(".editor")))
                .forEach(field -> edited.add(field.property()));
            assertThat(edited)
                .containsExactlyInAnyOrderElementsOf(
                    subject.owners().get(0).table().without(Scene.TIMELINE).properties());
          }
        });
    assertThat(document.history().undoName()).isEmpty();
  }

  private static boolean hasControl(javafx.scene.Node editor) {
    return editor instanceof TextInputControl
        || editor instanceof ButtonBase
        || (editor instanceof Parent parent
            && parent.getChildrenUnmodifiable().stream().anyMatch(PropertiesTabTest::hasControl));
  }
}
