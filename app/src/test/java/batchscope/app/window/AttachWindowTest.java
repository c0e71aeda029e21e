package batchscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.attach.AttachedGame;
import batchscope.app.attach.GameShot;
import batchscope.app.dialog.Answer;
import batchscope.app.game.StandInGame;
import batchscope.renderer.capture.Capture;
import batchscope.renderer.frame.GameNode;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.text.Formatting;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The window, attached to the stand-in game. */
@EnabledOnOs(OS.LINUX)
class AttachWindowTest extends WindowFixture {
  private StandInGame game;
  private AttachedGame attached;

  @BeforeEach
  void attachFromTheFileMenu() throws Exception {
    game = new StandInGame(folder);
    attached = AttachedGame.of(attach(game)).orElseThrow();
    await(this::drawsOnShow, 22);
  }

  @AfterEach
  void endGame() {
    game.close();
  }

  private int drawsOnShow() {
    return attached.document().inspection().frame().drawCount();
  }

  private void awaitText(String id, String expected) throws Exception {
    await(() -> text(id), expected);
  }

  private void pause() throws Exception {
    GameShot running = attached.shelf().newest().get();
    clickOn("#game-pause");
    awaitText("#game-status", "Paused");
    await(() -> attached.shelf().newest().get().equals(running), false);
  }

  private Optional<TreeItem<GameNode>> rowOf(String name) {
    TreeView<GameNode> tree = lookup("#game-nodes").query();
    return tree.getRoot().getChildren().get(0).getChildren().stream()
        .filter(item -> item.getValue().source().name().equals(name))
        .findFirst();
  }

  private void select(String name) throws Exception {
    interact(
        () ->
            lookup("#game-nodes")
                .<TreeView<GameNode>>query()
                .getSelectionModel()
                .select(rowOf(name).orElseThrow()));
    await(
        () -> lookup("#tweak-title").tryQuery().isPresent() && text("#tweak-title").equals(name),
        true);
  }

  @Test
  void pauseAndStepHoldTheGameAndClosingItsTabLetsItGo() throws Exception {
    await(() -> String.valueOf(text("#game-draws")).startsWith("22 (engine "), true);
    pause();
    StandInGame.Clocks held = game.clocks();
    int frame = attached.shelf().newest().get().frameNumber();
    assertThat(game.clocks()).isEqualTo(held);

    push(KeyCode.F4);
    awaitText("#game-picture", "The picture is of frame " + Formatting.whole(frame + 1));
    StandInGame.Clocks stepped =
        new StandInGame.Clocks(held.updates() + 1, held.physicsSteps() + 1);
    assertThat(game.clocks()).isEqualTo(stepped);

    push(KeyCode.SHORTCUT, KeyCode.W);
    await(() -> game.clocks().equals(stepped), false);
    assertThat(lookup("#game-bar").<Node>query().isVisible()).isFalse();
  }

  @Test
  void theTriggerCatchesASpikeWhichComparesWithAnotherCapture() throws Exception {
    clickOn("#game-capture");
    await(() -> attached.shelf().captures().size(), 1);
    clickOn("#game-limit").write("30").push(KeyCode.ENTER);
    awaitText("#game-status", "Armed");
    await(() -> attached.counts().latest().get().wasRecorded(), true);

    game.tell("spike");
    await(() -> attached.shelf().captures().size(), 2);
    awaitText("#game-status", "Running");
    int spike = drawsOnShow();
    assertThat(spike).isGreaterThan(30);
    await(() -> text("#game-graph-caption").contains(": " + spike + " (engine"), true);

    press(KeyCode.SHIFT).clickOn("● 22 draws").release(KeyCode.SHIFT);
    await(
        () ->
            lookup(
                    (Node node) ->
                        node instanceof Labeled label
                            && String.valueOf(label.getText())
                                .contains("22 → " + spike + " draw calls"))
                .tryQuery()
                .isPresent(),
        true);
    assertThat(drawsOnShow()).isEqualTo(spike);
    for (GameShot side : attached.shelf().captures()) {
      await(() -> lookup(side.title()).tryQuery().isPresent(), true);
    }
  }

  @Test
  void aTweakChangesThePictureAndTheCountAndIsUndoneAndCopied() throws Exception {
    pause();
    select("fireflies");
    clickOn("#tweak-visible");
    await(this::drawsOnShow, 21);
    awaitText("#tweak-effect", "22 → 21 draws");
    await(() -> text("#game-draws").startsWith("21 "), true);

    select("hills");
    Pixels before = attached.shelf().newest().get().record().screenshot();
    doubleClickOn("#tweak-position-y").write("40,5").push(KeyCode.ENTER);
    await(() -> attached.shelf().newest().get().record().screenshot().equals(before), false);
    clickOn("#tweak-copy").clickOn("Lua");
    await(
        () ->
            Clipboard.getSystemClipboard()
                .getString()
                .endsWith(
                    "firefliesNode:setVisible(false)\nhillsNode:setPosition(cc.p(0, 40.5))\n"),
        true);

    push(KeyCode.SHORTCUT, KeyCode.Z);
    await(() -> attached.shelf().newest().get().record().screenshot(), before);
    awaitText("#tweak-position-y", "0");
    awaitText("#tweak-changes", "fireflies · Visible: no");

    // The tree follows the game by itself, and a step whose node has gone does nothing.
    game.tell("respawn");
    await(() -> rowOf("other hills").isPresent(), true);
    push(KeyCode.SHORTCUT, KeyCode.Y);
    await(workspace.note()::get, "hills is no longer in the game, so it was not changed.");
    clickOn("#tweak-undo-all");
    await(this::drawsOnShow, 22);
    await(() -> attached.tweaks().changes().get(), List.of());
  }

  @Test
  void aTweakIsUndoneAfterAttachingAgainToTheSameRunAndForgottenWithThatRun() throws Exception {
    select("fireflies");
    clickOn("#tweak-visible");
    await(this::drawsOnShow, 21);
    clickOn("#game-detach");
    awaitText("#game-status", "Detached");
    push(KeyCode.SHORTCUT, KeyCode.Z);

    clickOn("#game-again");
    awaitText("#game-status", "Running");
    awaitText("#tweak-changes", "fireflies · Visible: no");
    push(KeyCode.SHORTCUT, KeyCode.Z);
    await(this::drawsOnShow, 22);

    game.close();
    game = new StandInGame(folder);
    awaitText("#game-status", "Detached");
    clickOn("#game-again");
    awaitText("#game-status", "Running");
    await(attached.document().history()::redoName, Optional.empty());
  }

  @Test
  void aGameThatHangsAndIsKilledLeavesItsCapturesToSaveAndIsAttachedAgain() throws Exception {
    push(KeyCode.F11);
    await(() -> attached.shelf().captures().size(), 1);
    game.tell("hang");
    awaitText("#game-status", "Not drawing");
    clickOn("#game-capture");
    game.close();
    awaitText("#game-status", "Detached");
    assertThat(workspace.failure().get()).isNull();

    clickOn("#game-again");
    await(workspace.progress()::get, "Waiting for Fireflies to start…");
    game = new StandInGame(folder);
    awaitText("#game-status", "Running");
    assertThat(workspace.documents()).containsExactly(attached.document());

    Path saved = Files.createDirectory(folder.resolve("saved"));
    dialogs.answer(Answer.CANCEL, Answer.SAVE, saved);
    push(KeyCode.SHORTCUT, KeyCode.W);
    await(dialogs.asked::size, 1);
    assertThat(dialogs.asked.get(0).headline()).isEqualTo("Save 1 capture of Fireflies?");
    push(KeyCode.SHORTCUT, KeyCode.W);
    await(workspace.documents()::size, 0);
    try (Stream<Path> files = Files.list(saved)) {
      Path file = files.filter(Capture::isCapture).findFirst().orElseThrow();
      assertThat(Capture.open(file).frame().drawCount()).isEqualTo(22);
    }
  }
}
