package batchscope.app.window;

import static javafx.scene.input.KeyCode.ALT;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.document.Document;
import batchscope.inspector.analysis.diff.FrameDiff;
import batchscope.inspector.control.Controls;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Pixels;
import batchscope.scenes.edit.transform.OrientedBox;
import batchscope.scenes.tree.Node;
import batchscope.scenes.value.Vec2;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class EditingTest extends WindowFixture {
  private Document document;

  private Node node(String name) {
    return document
        .scene()
        .get()
        .root()
        .subtree()
        .filter(node -> node.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private static List<String> names(List<Node> nodes) {
    return nodes.stream().map(Node::name).toList();
  }

  private javafx.scene.Node row(String name) {
    return lookup("#scene-tree").lookup(".node-name").lookup(name).query();
  }

  private void add(String search) {
    push(KeyCode.INSERT);
    write(search, 0).push(ENTER);
  }

  private void rename(String name) {
    push(KeyCode.F2);
    write(name, 0).push(ENTER);
  }

  /** Leaves the button down. */
  private void pull(int fromX, int fromY, int toX, int toY) throws Exception {
    drag(onScreen(fromX, fromY)).moveTo(onScreen(toX, toY));
  }

  private void openTwoSprites(String size) throws Exception {
    writeImage("red.png", Pixels.filled(20, 20, 0xff0000ff));
    writeImage("blue.png", Pixels.filled(20, 20, 0x0000ffff));
    document =
        open(
            writeScene(
                "two.scene.json",
                """
                {'format': 1, 'size': %s, 'root': {'type': 'Node', 'name': 'stage', 'children': [
                  {'type': 'Sprite', 'name': 'red', 'image': 'red.png', 'position': [20, 60]},
                  {'type': 'Sprite', 'name': 'blue', 'image': 'blue.png', 'position': [90, 20]}]}}
                """
                    .formatted(size)));
    clickOn("#tool-select");
  }

  @Test
  void aMenuBuiltFromNothingIsTheSameFrameWhenReopened() throws Exception {
    push(SHORTCUT, KeyCode.N);
    await(() -> workspace.document().get() != null, true);
    document = workspace.document().get();
    await(viewport::isUpToDate, true);
    add("panel");
    rename("menu");
    pull(580, 420, 700, 520);
    drop();
    assertThat(node("menu").content().size().x()).isBetween(315f, 325f);

    add("butt");
    rename("play");
    push(SHORTCUT, KeyCode.D);
    clickOn(onScreen(500, 375));
    assertThat(names(document.selection())).containsExactly("play_2");
    push(SHIFT, KeyCode.DOWN).push(SHIFT, KeyCode.DOWN).push(SHIFT, KeyCode.DOWN);
    assertThat(document.history().undoName()).contains("Nudge play_2");
    assertThat(OrientedBox.of(node("play")).at(0, 0).sub(OrientedBox.of(node("play_2")).at(0, 0)).y)
        .isEqualTo(30);
    push(SHORTCUT, KeyCode.X).push(SHORTCUT, KeyCode.V);
    assertThat(node("play_2").parent()).isSameAs(document.scene().get().root());
    drag(row("play_2")).dropTo(row("menu"));
    add("sprite");
    push(ALT, KeyCode.UP);
    assertThat(names(node("menu").children())).containsExactly("play", "Sprite", "play_2");
    assertThat(text("#draw-total")).isEqualTo("6 draws");

    Path file = folder.resolve("menu.scene.json");
    Frame built = document.inspection().frame();
    dialogs.answer(file);
    push(SHORTCUT, KeyCode.S);
    await(document.unsaved()::get, false);
    push(SHORTCUT, KeyCode.W);
    await(workspace.document()::get, null);
    assertThat(FrameDiff.of(built, open(file).inspection().frame())).matches(FrameDiff::isEmpty);
  }

  @Test
  void aDragIsOneStepThatEscapeCancelsAndTheCostFollows() throws Exception {
    openTwoSprites("[120, 80]");
    pull(20, 60, 45, 30);
    awaitPixel(40, 25, Color.RED);
    awaitPixel(90, 20, Color.BLUE);
    push(KeyCode.ESCAPE).drop();
    awaitPixel(15, 55, Color.RED);
    assertThat(document.history().undoName()).isEmpty();

    pull(20, 60, 45, 21);
    drop();
    assertThat(node("red").get(Node.POSITION)).as("snapped to blue").isEqualTo(new Vec2(45, 20));
    push(KeyCode.DELETE);
    assertThat(text("#edit-cost")).isEqualTo("2 → 1 draw");
    assertThat(lookup("#scene-tree .tree-view").<TreeView<?>>query().getExpandedItemCount())
        .isEqualTo(2);
    push(SHORTCUT, KeyCode.Z).push(SHORTCUT, KeyCode.Z);
    awaitPixel(15, 55, Color.RED);
    assertThat(document.unsaved().get()).isFalse();

    pull(20, 60, 45, 30);
    interact(() -> stage.getScene().getRoot().requestFocus());
    assertThat(document.history().undoName()).as("ended with the focus").contains("Move red");
    drop();
  }

  @Test
  void aHalfTypedNameStaysWithItsSceneWhenAnotherComesForward() throws Exception {
    openTwoSprites("[120, 80]");
    clickOn(row("red")).push(KeyCode.F2).write("hero", 0).push(SHORTCUT, KeyCode.N);
    await(() -> workspace.documents().size(), 2);
    assertThat(document.history().undoName()).contains("Rename red");
    assertThat(workspace.document().get().unsaved().get()).isFalse();
  }

  @Test
  void boxesLocksSearchAndTheArrowsUnderEachTool() throws Exception {
    openTwoSprites("[120, 80]");
    pull(5, 75, 110, 5);
    drop();
    assertThat(names(document.selection())).containsExactly("red", "blue");
    press(SHIFT).clickOn(onScreen(90, 20)).release(SHIFT);
    push(KeyCode.RIGHT);
    assertThat(node("red").get(Node.POSITION)).isEqualTo(new Vec2(21, 60));

    push(KeyCode.I).push(KeyCode.RIGHT);
    assertThat(names(document.selection())).as("the arrows step").containsExactly("blue");
    push(KeyCode.Q).push(SHORTCUT, KeyCode.L).clickOn(onScreen(90, 20));
    assertThat(document.selection()).isEmpty();

    push(KeyCode.F6).push(KeyCode.F6);
    assertThat(stage.getScene().getFocusOwner().lookup("#suggestions-tab")).isNotNull();
    push(SHORTCUT, KeyCode.F).write("BLU", 0).push(ENTER);
    assertThat(names(document.selection())).containsExactly("blue");
    assertThat(lookup("#scene-tree .tree-view").<TreeView<?>>query().getExpandedItemCount())
        .isEqualTo(2);
  }

  @Test
  void theAnchorRotateAndScaleToolsWorkFromAnywhere() throws Exception {
    openTwoSprites("[120, 80]");
    clickOn(onScreen(20, 60)).push(KeyCode.A);
    drag(onScreen(60, 60)).moveTo(onScreen(30, 50)).drop();
    assertThat(node("red").anchor()).isEqualTo(new Vec2(1, 0));
    assertThat(node("red").get(Node.POSITION)).isEqualTo(new Vec2(30, 50));

    push(KeyCode.E).press(SHIFT).drag(onScreen(60, 50)).moveTo(onScreen(30, 20)).drop();
    release(SHIFT).push(KeyCode.S);
    press(SHIFT).drag(onScreen(60, 30)).moveTo(onScreen(45, 40)).drop().release(SHIFT);
    assertThat(node("red").get(Node.ROTATION)).isEqualTo(90);
    assertThat(node("red").get(Node.SCALE)).isEqualTo(Vec2.HALF);
    awaitPixel(33, 55, Color.RED);
    awaitPixel(45, 55, Color.BLACK);
  }

  @Test
  void aSceneWithoutASizeStandsStillWhileItsFrameGrows() throws Exception {
    openTwoSprites("[0, 0]");
    interact(() -> document.panZoom().zoomTo(2, 300, 150));
    Point2D blue = onScreen(80, 10);
    drag(onScreen(10, 50), MouseButton.PRIMARY).moveBy(-60, 0).drop();
    assertThat(node("red").get(Node.POSITION)).isEqualTo(new Vec2(-10, 60));
    assertThat(onScreen(110, 10)).isEqualTo(blue);
    awaitPixel(110, 10, Color.BLUE);
    awaitPixel(5, 45, Color.RED);
  }

  @Test
  void aSearchLeavesTheTreeAsOpenAsItWas() throws Exception {
    open(
        writeScene(
            "groups.scene.json",
            """
      {'format': 1, 'size': [9, 9], 'root': {'type': 'Node', 'children': [
        {'type': 'Node', 'name': 'group', 'children': [{'type': 'Node'}]},
        {'type': 'Node', 'name': 'other'}]}}
      """));
    TreeView<?> tree = lookup("#scene-tree .tree-view").query();
    clickOn("#node-search").write("other", 0);
    await(tree::getExpandedItemCount, 2);
    push(KeyCode.ESCAPE);
    await(tree::getExpandedItemCount, 4);
  }

  @Test
  void aLongClipboardIsPastedAsOneStepOrRefusedWithTheReason() throws Exception {
    String scene = "{'format': 1, 'size': [99, 99], 'root': {'type': 'Node', 'children': [%s]}}";
    document = open(writeScene("a.scene.json", scene.formatted("")));
    String copied = "Batchscope nodes from " + folder + "\n" + " ".repeat(600_000);

    interact(() -> Controls.copy(copied + "{"));
    clickOn(onScreen(50, 50)).push(SHORTCUT, KeyCode.V);
    await(
        () ->
            lookup(".label").queryAllAs(javafx.scene.control.Label.class).stream()
                .anyMatch(
                    label ->
                        String.valueOf(label.getText()).startsWith("These nodes cannot be pasted")),
        true);

    interact(
        () ->
            Controls.copy(
                copied + scene.formatted("{'type': 'Node', 'name': 'far'}").replace('\'', '"')));
    clickOn(onScreen(50, 50)).push(SHORTCUT, KeyCode.V);
    await(() -> document.history().undoName(), Optional.of("Paste far"));
  }
}
