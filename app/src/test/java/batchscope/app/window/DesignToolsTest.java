package batchscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.assets.AssetItem;
import batchscope.app.document.Document;
import batchscope.app.settings.Settings;
import batchscope.inspector.analysis.diff.DiffLine;
import batchscope.inspector.pane.compare.ComparePane;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.measure.PictureDiff;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.asset.particle.ParticleFiles;
import batchscope.scenes.node.ParticleSystem;
import batchscope.scenes.node.widget.WidgetState;
import batchscope.scenes.tree.LayoutRule;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Vec2;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.ListView;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.paint.Color;
import javafx.stage.WindowEvent;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DesignToolsTest extends WindowFixture {
  private static final String SCENE =
      """
    {'format': 1, 'size': [100, 100], 'programs': {'flat': {'fragment': 'flat.fsh'}},
     'root': {'type': 'Node', 'id': 1, 'children': [
      {'type': 'Button', 'id': 2, 'name': 'ok', 'position': [20, 20], 'normal': {'image': 'red.png'}, 'pressed': {'image': 'lime.png'}},
      {'type': 'Sprite', 'id': 3, 'position': [70, 70], 'image': 'red.png', 'program': 'flat'},
      {'type': 'ParticleSystem', 'id': 4, 'file': 'Default/defaultParticle.plist'}]}}
    """;
  private static final String BLUE =
      "void main() {\r\n  gl_FragColor = vec4(0.0, 0.0, 1.0, 1.0);\r\n}\r\n";

  private Document document;

  @BeforeEach
  void openScene() throws Exception {
    writeImage("red.png", Pixels.filled(20, 20, 0xff0000ff));
    writeImage("lime.png", Pixels.filled(20, 20, 0x00ff00ff));
    Files.writeString(folder.resolve("flat.fsh"), BLUE);
    document = open(writeScene("a.scene.json", SCENE));
  }

  private Node node(long id) {
    return document.scene().get().find(id).orElseThrow();
  }

  private void show(long id, String property) {
    clickOn("#node-tab");
    interact(
        () -> {
          document.inspection().selectNodes(List.of(id));
          lookup("#property-search").queryTextInputControl().setText(property);
        });
  }

  private void choose(String action) {
    interact(
        () ->
            lookup(".menu-bar").queryAs(MenuBar.class).getMenus().stream()
                .flatMap(DesignToolsTest::itemsOf)
                .filter(item -> (action + "-item").equals(item.getId()))
                .findFirst()
                .orElseThrow()
                .fire());
  }

  private static Stream<MenuItem> itemsOf(MenuItem item) {
    return item instanceof Menu menu
        ? menu.getItems().stream().flatMap(DesignToolsTest::itemsOf)
        : Stream.of(item);
  }

  /** The first editor comes once its control has loaded. */
  private void showShaders() throws Exception {
    clickOn("#shaders-tab");
    await(
        () ->
            lookup("#fragment-shader")
                .<CodeArea>tryQuery()
                .filter(code -> code.getHeight() > 0)
                .isPresent(),
        true);
  }

  @Test
  void aShaderIsDrawnAsItIsTypedAndSavedWithItsLineEnds() throws Exception {
    interact(() -> document.inspection().selectNodes(List.of(3L)));
    showShaders();
    clickOn("#fragment-shader");
    CodeArea code = lookup("#fragment-shader").query();
    interact(() -> code.replaceText(code.getText().replace("vec4(0.0", "vec4(oops")));
    await(() -> text("#fragment-shader-error").startsWith("Line 2: "), true);

    interact(() -> code.replaceText(code.getText().replace("oops, 0.0", "0.0, 1.0")));
    awaitPixel(70, 70, Color.CYAN);
    assertThat(Files.readString(folder.resolve("flat.fsh"))).isEqualTo(BLUE);
    push(KeyCode.SHORTCUT, KeyCode.S);
    await(() -> Files.readString(folder.resolve("flat.fsh")), BLUE.replace("0.0, 0.0", "0.0, 1.0"));
  }

  @Test
  void aNewLineOfAShaderKeepsTheIndent() throws Exception {
    interact(() -> document.inspection().selectNodes(List.of(3L)));
    showShaders();
    clickOn("#fragment-shader");
    CodeArea code = lookup("#fragment-shader").query();
    interact(() -> code.appendText("\t  // one"));
    push(KeyCode.ENTER).write("// two", 0);
    await(() -> code.getText().endsWith("\t  // one\n\t  // two"), true);
  }

  @Test
  void closingTheWindowSavesAShaderThatIsBeingTyped() throws Exception {
    interact(() -> document.inspection().selectNodes(List.of(3L)));
    showShaders();
    clickOn("#fragment-shader");
    interact(
        () -> {
          lookup("#fragment-shader").queryAs(CodeArea.class).appendText("// kept");
          stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST));
        });
    await(stage::isShowing, false);
    assertThat(Files.readString(folder.resolve("flat.fsh"))).isEqualTo(BLUE + "// kept");
  }

  @Test
  void theWindowStaysOpenIfAShaderCannotBeSaved() throws Exception {
    interact(() -> document.inspection().selectNodes(List.of(3L)));
    showShaders();
    clickOn("#fragment-shader");
    CodeArea code = lookup("#fragment-shader").query();
    interact(
        () -> {
          code.appendText("// kept");
          Files.writeString(folder.resolve("flat.fsh"), BLUE + "// theirs");
          stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST));
          return null;
        });

    await(
        () -> String.valueOf(workspace.failure().get()).startsWith("The shader was not saved"),
        true);
    assertThat(stage.isShowing()).isTrue();
    assertThat(code.getText()).endsWith("// kept");
  }

  @Test
  void aCapturesShaderCanBeTriedOut() throws Exception {
    Path file = folder.resolve("a.bscap");
    dialogs.answer(file);
    choose("save-capture");
    await(() -> Files.exists(file), true);
    Document capture = open(file);
    interact(() -> capture.inspection().selectNodes(List.of(3L)));
    showShaders();
    CodeArea code = lookup("#fragment-shader").query();
    interact(() -> code.replaceText(code.getText().replace("0.0, 0.0", "0.0, 1.0")));
    awaitPixel(70, 70, Color.CYAN);

    interact(() -> workspace.select(document));
    awaitPixel(70, 70, Color.BLUE);
  }

  @Test
  void theBuiltInEffectIsSavedAsTheProjectsOwn() throws Exception {
    show(4, "file");
    clickOn("#edit-file");
    await(() -> lookup("#effect-editor").tryQuery().isPresent(), true);
    interact(
        () -> {
          TextField count = lookup("#property-particles .text-field").query();
          count.setText("6*7");
          count.fireEvent(
              new KeyEvent(
                  KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false));
        });
    dialogs.answer(folder.resolve("burst.plist"));
    interact(() -> lookup("#effect-editor").lookup("Save").queryButton().fire());

    await(() -> node(4).get(ParticleSystem.FILE), "burst.plist");
    assertThat(ParticleFiles.read(folder.resolve("burst.plist")).emitter().maxParticles())
        .isEqualTo(42);
  }

  @Test
  void previewsChangeThePictureButNotTheScene() throws Exception {
    interact(
        () -> {
          document.previewWidgets(WidgetState.PRESSED);
          document.previewOver(batchscope.scenes.value.Color.WHITE);
        });
    awaitPixel(20, 20, Color.LIME);
    awaitPixel(90, 10, Color.WHITE);
    assertThat(document.scene().get().isDefault(Scene.BACKGROUND)).isTrue();

    interact(
        () -> {
          document.previewWidgets(WidgetState.STORED);
          document.previewOver(null);
        });
    awaitPixel(20, 20, Color.RED);
    awaitPixel(90, 10, Color.BLACK);
  }

  @Test
  void aPinnedMarginHoldsOnTheUsersOwnDevice() throws Exception {
    show(2, "layout");
    clickOn("#pin-right")
        .clickOn("#margin-right")
        .push(KeyCode.SHORTCUT, KeyCode.A)
        .write("5")
        .type(KeyCode.ENTER);
    await(() -> node(2).stored(Node.POSITION), new Vec2(85, 20));

    dialogs.answer("no size", "Wide 400x200");
    choose("add-device");
    await(() -> node(2).get(Node.POSITION), new Vec2(185, 20));
    assertThat(new Settings(userFolder).get("devices")).isEqualTo("Wide 400x200");
  }

  @Test
  void aPinAndAPositionInPercentTakeEachOthersPlace() throws Exception {
    show(2, "layout");
    clickOn("#pin-right").clickOn("#tick-percentX");
    await(() -> node(2).stored(Node.LAYOUT).get(LayoutRule.HORIZONTAL.percentPosition()), true);
    assertThat(node(2).stored(Node.LAYOUT).get(LayoutRule.HORIZONTAL.edge()))
        .isEqualTo(LayoutRule.Edge.NONE);

    clickOn("#pin-left");
    await(() -> node(2).stored(Node.LAYOUT).get(LayoutRule.HORIZONTAL.percentPosition()), false);
  }

  @Test
  void aSelectionBecomesANestedSceneThatExpandsAndOpens() throws Exception {
    interact(() -> document.inspection().selectNodes(List.of(2L)));
    dialogs.answer(folder.resolve("Ok.csd"));
    choose("make-scene");
    await(() -> document.history().undoName(), Optional.of("Make Scene Ok"));
    interact(document.inspection()::clearSelection);
    awaitPixel(20, 20, Color.RED);

    TreeView<Node> tree = lookup("#scene-tree .tree-view").query();
    interact(() -> tree.getTreeItem(1).setExpanded(true));
    await(
        () ->
            tree.lookupAll(".tree-cell").stream()
                .anyMatch(row -> "Button ok, batch 0".equals(row.getAccessibleText())),
        true);
    clickOn("ok").doubleClickOn("ok");
    await(() -> workspace.document().get().title(), "Ok.csd");
  }

  @Test
  void aRenamedImageIsFollowedByTheOpenScene() throws Exception {
    ListView<AssetItem> list = clickOn("#assets-tab").lookup("#assets .list-view").query();
    await(() -> list.getItems().contains(AssetItem.named("red.png")), true);
    interact(
        () -> {
          list.getSelectionModel()
              .clearAndSelect(list.getItems().indexOf(AssetItem.named("red.png")));
          list.requestFocus();
        });
    dialogs.answer("art/scarlet.png");
    push(KeyCode.F2);

    await(() -> node(3).get(Picture.IMAGE), "art/scarlet.png");
    assertThat(dialogs.asked.get(0).items()).hasSize(2);
    awaitPixel(20, 20, Color.RED);

    await(workspace.projectHistory().undoName()::getValue, "Undo Move red.png");
    choose("undo-project-change");
    await(() -> node(3).get(Picture.IMAGE), "red.png");
    await(workspace.projectHistory().canUndo()::getValue, false);
    assertThat(folder.resolve("art")).doesNotExist();
  }

  @Test
  void aComparisonIsExportedWithNamesKeptAsText() throws Exception {
    Pixels picture = Pixels.filled(2, 2, -1);
    DiffLine line = new DiffLine(DiffLine.Kind.ADDED, "=1+1", "a \"b\", c", List.of(), List.of());
    ComparisonFiles.of(
            new ComparePane.Outcome(List.of(line), PictureDiff.of(picture, picture, 0)),
            folder.resolve("d.csv"))
        .write(Progress.NONE);

    assertThat(Files.readAllLines(folder.resolve("d.csv")).get(1))
        .isEqualTo("\"added\",\"'=1+1\",\"a \"\"b\"\", c\"");
    assertThat(ImageFiles.read(folder.resolve("d-after.png")).pixels()).isEqualTo(picture);
  }
}
