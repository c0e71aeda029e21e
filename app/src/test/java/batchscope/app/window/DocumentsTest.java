package batchscope.app.window;

import static javafx.scene.input.KeyCode.CONTROL;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.cli.CliRun;
import batchscope.app.dialog.Answer;
import batchscope.app.dialog.Question;
import batchscope.app.dialog.WindowDialogs;
import batchscope.app.document.Document;
import batchscope.app.settings.Settings;
import batchscope.inspector.control.TaskRunner;
import batchscope.renderer.material.Pixels;
import batchscope.scenes.edit.Edit;
import batchscope.scenes.file.LockFile;
import batchscope.scenes.node.Mesh;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.project.PublishResult;
import batchscope.scenes.project.Publisher;
import batchscope.scenes.property.Property;
import batchscope.scenes.tree.Node;
import batchscope.scenes.value.Vec2;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import javafx.stage.Window;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DocumentsTest extends WindowFixture {
  private static final String SCENE =
      """
      {'format': 1, 'size': [60, 40], 'root': {'type': 'Node', 'children': [
        {'type': 'Sprite', 'name': '%s', 'image': 'hero.png', 'position': [10, 20]}]}}
      """;

  private Path file;

  @BeforeEach
  void writeFiles() throws IOException {
    writeImage("hero.png", Pixels.filled(20, 20, 0xff0000ff));
    file = writeScene("a.scene.json", SCENE.formatted("hero"));
  }

  private static Node hero(Document document) {
    return document.scene().get().root().children().get(0);
  }

  private <T> void edit(Document document, Property<T> property, T value) {
    interact(() -> document.history().perform("Edit", Edit.set(hero(document), property, value)));
  }

  /** Chooses from the File menu, and expects just these questions. */
  private void choose(String id, Object... answers) throws Exception {
    dialogs.answer(answers);
    MenuBar bar = lookup(".menu-bar").query();
    interact(
        () ->
            bar.getMenus().get(0).getItems().stream()
                .filter(item -> (id + "-item").equals(item.getId()))
                .findFirst()
                .orElseThrow()
                .fire());
    await(workspace.writes()::isBusy, false);
    await(workspace.publishing()::get, null);
    assertThat(dialogs.allGiven()).as("all questions were asked").isTrue();
    await(workspace.progress()::get, null);
  }

  private List<String> tabs() {
    TabPane tabs = lookup("#documents").query();
    return tabs.getTabs().stream().map(Tab::getText).toList();
  }

  private ListView<Path> projectList() {
    return lookup("#project .list-view").query();
  }

  private List<Path> autosaves() throws IOException {
    try (Stream<Path> all = Files.walk(userFolder)) {
      return all.filter(path -> path.toString().endsWith(".autosave")).toList();
    } catch (UncheckedIOException replacedMeanwhile) {
      return autosaves();
    }
  }

  @Test
  void tabsMarkEditsAndAskBeforeClosing() throws Exception {
    Document first = open(file);
    edit(first, Node.NAME, "edited");
    Document second = open(writeScene("b.scene.json", SCENE.formatted("other")));
    assertThat(tabs()).containsExactly("● a.scene.json", "b.scene.json");
    push(CONTROL, KeyCode.TAB);
    await(stage::getTitle, "● a.scene.json – Batchscope");
    assertThat(open(second.file())).isSameAs(second);

    choose("quit", Answer.CANCEL);
    assertThat(stage.isShowing()).isTrue();
    choose("close", Answer.CANCEL);
    push(CONTROL, KeyCode.S);
    await(this::tabs, List.of("a.scene.json", "b.scene.json"));
    assertThat(file).content().contains("edited");

    interact(first.history()::undo);
    choose("close", Answer.DISCARD);
    assertThat(file).content().contains("edited");
    edit(second, Node.NAME, "kept");
    choose("quit", Answer.SAVE);
    assertThat(stage.isShowing()).isFalse();
    assertThat(second.file()).content().contains("kept");
    assertThat(autosaves()).isEmpty();
  }

  @Test
  void anOutsideEditAndAFailedSaveLoseNothing() throws Exception {
    Document document = open(file);
    edit(document, Node.NAME, "mine");
    writeScene("a.scene.json", SCENE.formatted("theirs"));
    await(() -> text("#note-text") != null && text("#note-text").contains("Another program"), true);
    assertThat(hero(document).name()).isEqualTo("mine");
    choose("save", Answer.CANCEL);
    choose("reload", Answer.CANCEL);
    choose("save", Answer.SAVE_AS, folder.resolve("hero.png/b.scene.json"));
    assertThat(text("#failure-text")).contains("was not saved", "hero.png");
    assertThat(tabs()).containsExactly("● a.scene.json");
    assertThat(file).content().contains("theirs");

    choose("save", Answer.REPLACE);
    assertThat(file).content().contains("mine");
    assertThat(tabs()).containsExactly("a.scene.json");
  }

  @Test
  void saveAsListsWhatGoesAndThenShowsTheSavedFile() throws Exception {
    Document document = open(file);
    edit(document, Node.GLOBAL_Z, 2f);
    Path csd = folder.resolve("game/cocosstudio/menu.csd");
    choose("save-as", csd, Answer.CANCEL);
    assertThat(dialogs.asked.get(0).items()).containsExactly("globalZ: hero");
    assertThat(folder.resolve("game")).doesNotExist();

    choose("save-as", csd, Answer.SAVE_ANYWAY);
    assertThat(tabs()).containsExactly("menu.csd");
    assertThat(hero(document).get(Node.GLOBAL_Z)).isZero();
    awaitPixel(10, 20, Color.RED);

    edit(document, Node.POSITION, new Vec2(40, 20));
    choose("publish", Answer.SAVE, folder.resolve("res"));
    await(workspace.publishing()::get, null);
    assertThat(text("#note-text")).startsWith("Published 1 scene and 1 asset");
    assertThat(dialogs.startFolder).isEqualTo(folder.resolve("game"));
    choose("publish", Answer.CANCEL);
    assertThat(dialogs.startFolder).isEqualTo(folder.resolve("res"));
    Path png = folder.resolve("frame.png");
    open(folder.resolve("res/menu.csb"));
    awaitPixel(40, 20, Color.RED);
    choose("export-png", png);
    await(() -> Files.exists(png), true);
    CliRun.ok("render", csd, "-o", folder.resolve("rendered.png"));
    assertThat(png).hasSameBinaryContentAs(folder.resolve("rendered.png"));
  }

  @Test
  void undoAndRedoOutliveASaveThatDropsSomething() throws Exception {
    Document document = open(file);
    edit(document, Node.GLOBAL_Z, 2f);
    edit(document, Node.POSITION, new Vec2(40, 20));
    interact(document.history()::undo);
    Path csd = folder.resolve("game/cocosstudio/menu.csd");
    choose("save-as", csd, Answer.SAVE_ANYWAY);
    assertThat(hero(document).get(Node.GLOBAL_Z)).isZero();

    interact(document.history()::redo);
    awaitPixel(40, 20, Color.RED);
    interact(document.history()::undo);
    assertThat(tabs()).containsExactly("menu.csd");
    interact(document.history()::undo);
    assertThat(tabs()).containsExactly("● menu.csd");
    assertThat(hero(document).get(Node.GLOBAL_Z)).isEqualTo(2f);
    interact(document.history()::undo);
    assertThat(hero(document).get(Node.GLOBAL_Z)).isZero();
    awaitPixel(10, 20, Color.RED);
  }

  @Test
  void aSaveThatOnlyCopiesFilesIsNoStepAndLaterSavesKnowTheirFile() throws Exception {
    Document document = open(file);
    edit(document, Node.NAME, "first");
    Path csd = folder.resolve("game/cocosstudio/menu.csd");
    choose("save-as", csd);
    assertThat(document.scene().get().assets().root()).isEqualTo(csd.getParent());
    edit(document, Node.NAME, "second");
    choose("save");

    interact(document.history()::undo);
    interact(document.history()::undo);
    assertThat(hero(document).name()).isEqualTo("hero");
    choose("save");
    assertThat(csd).content().contains("Name=\"hero\"");
    interact(document.history()::redo);
    interact(document.history()::redo);
    assertThat(hero(document).name()).isEqualTo("second");
    awaitPixel(10, 20, Color.RED);
  }

  @Test
  void cancellingAPublishLeavesNothingBehind() throws Exception {
    Path csd = folder.resolve("a.csd");
    CliRun.ok("convert", file, "-o", csd);
    Path out = folder.resolve("res");
    TaskRunner.Work<PublishResult> stalling =
        say ->
            Publisher.publish(
                csd,
                out,
                (activity, done, total) -> {
                  do {
                    say.step(activity);
                    LockSupport.parkNanos(10_000_000);
                  } while (activity.startsWith("Writing") && done == 1);
                });
    interact(() -> workspace.publish(stalling, result -> workspace.showNote("done")));
    await(() -> text("#publishing-text").startsWith("Writing") && Files.exists(out), true);
    clickOn("#publishing-button");
    await(() -> Files.exists(out), false);
    await(workspace.publishing()::get, null);
    assertThat(workspace.note().get()).isNull();
  }

  @Test
  void aSaveThatMustWaitLeavesTheWindowWorkingAndLaterEditsUnsaved() throws Exception {
    Document document = open(file);
    edit(document, Node.NAME, "first");
    try (LockFile otherWriter = LockFile.acquire(folder.resolve(".batchscope-lock"), () -> {})) {
      push(CONTROL, KeyCode.S);
      await(() -> text("#saving-text"), "Saving a.scene.json…");
      edit(document, Node.NAME, "second");
    }
    await(workspace.writes()::isBusy, false);

    assertThat(file).content().contains("first");
    assertThat(hero(document).name()).isEqualTo("second");
    assertThat(tabs()).containsExactly("● a.scene.json");
    interact(document.history()::undo);
    assertThat(tabs()).containsExactly("a.scene.json");
  }

  @Test
  void theProjectListFollowsASave() throws Exception {
    Path project =
        Files.writeString(folder.resolve("a.ccs"), "<Solution><RootFolder Name='.'/></Solution>");
    Path first = folder.resolve("cocosstudio/first.csd");
    CliRun.ok("convert", file, "-o", first);
    open(project);
    await(this::tabs, List.of("first.csd"));
    Path second = first.resolveSibling("second.csd");
    choose("save-as", second);
    await(() -> projectList().getItems(), List.of(first, second));
    assertThat(projectList().getSelectionModel().getSelectedItem()).isEqualTo(second);
    assertThat(text("#note-text")).contains("added it to a.ccs");

    choose("new");
    assertThat(projectList().getSelectionModel().isEmpty()).isTrue();
    assertThat(workspace.document().get().structure().whyNot(Mesh.TYPE)).isPresent();
    choose("save", Answer.CANCEL);
    assertThat(dialogs.suggested).isEqualTo(first.resolveSibling("Untitled.csd"));
    choose("close");
    assertThat(projectList().getSelectionModel().getSelectedItem()).isEqualTo(second);
    choose("close");
    clickOn("second.csd");
    await(this::tabs, List.of("second.csd"));
  }

  @Test
  void aNewSceneTakesItsAssetsAlongAndIsRemembered() throws Throwable {
    choose("new");
    Document document = workspace.document().get();
    Node sprite = new Sprite();
    Path image = folder.resolve("hero.png");
    sprite.set(Sprite.IMAGE, document.scene().get().assets().root().relativize(image).toString());
    interact(
        () ->
            document
                .history()
                .perform("Add", Edit.insert(document.scene().get().root(), 0, sprite)));
    assertThat(tabs()).containsExactly("● Untitled");
    choose("close", Answer.SAVE, Answer.CANCEL);
    Path saved = folder.resolve("new.scene.json");
    choose("save", saved);
    assertThat(dialogs.suggested).hasFileName("Untitled.scene.json");
    assertThat(saved).content().contains("\"image\": \"hero.png\"");

    clickOn("#light-theme");
    SplitPane split = lookup("#dividers0").query();
    drag("#dividers0 > .split-pane-divider").dropBy(0, -80);
    double share = split.getDividerPositions()[0];
    assertThat(share).isLessThan(0.55);
    closeWindow();
    showWindow();
    assertThat(lookup("#light-theme").<ToggleButton>query().isSelected()).isTrue();
    assertThat(lookup("#dividers0").<SplitPane>query().getDividerPositions()[0])
        .isBetween(share - 0.01, share + 0.01);
    assertThat(new Settings(userFolder).recent().get()).containsExactly(saved);
  }

  @Test
  void editsAreOfferedAgainAfterTheWindowWentWithoutAsking() throws Throwable {
    edit(open(file), Node.POSITION, new Vec2(40, 20));
    await(() -> autosaves().size(), 1);
    closeWindow();

    dialogs.answer(Answer.RECOVER);
    showWindow();
    await(this::tabs, List.of("● a.scene.json"));
    awaitPixel(40, 20, Color.RED);
    assertThat(file).content().contains("[10, 20]");
    choose("save");
    assertThat(file).content().contains("[40, 20]");
    await(this::autosaves, List.of());
  }

  @Test
  void aRealQuestionTakesEscapeForItsHarmlessAnswer() throws Exception {
    CompletableFuture<Answer> answer =
        CompletableFuture.supplyAsync(
            () ->
                new WindowDialogs(stage)
                    .ask(Question.of("Save?", "", Answer.SAVE, Answer.DISCARD, Answer.CANCEL)),
            Platform::runLater);
    await(() -> lookup("#question").tryQuery().isPresent(), true);
    assertThat(lookup("Save").<Button>query().isDefaultButton()).isTrue();
    push(KeyCode.ESCAPE);
    await(() -> answer.getNow(null), Answer.CANCEL);
  }

  @Test
  void whatIsTypedAtOnceReplacesTheSuggestedText() throws Exception {
    Question question = Question.of("Name?", "", Answer.ADD, Answer.CANCEL);
    CompletableFuture<Optional<String>> answer =
        CompletableFuture.supplyAsync(
            () -> new WindowDialogs(stage).askText(question, "old"), Platform::runLater);
    await(
        () ->
            lookup("#question .text-field")
                .match(field -> field.isFocused())
                .tryQuery()
                .isPresent(),
        true);
    targetWindow(lookup("#question").query().getScene()).write("a b").push(KeyCode.ENTER);
    await(() -> answer.getNow(null), Optional.of("a b"));
  }

  @Test
  void aQuestionStaysOverAWindowThatGetsItsSizeLate() throws Exception {
    interact(() -> stage.setWidth(800));
    Platform.runLater(
        () -> new WindowDialogs(stage).ask(Question.of("Recover?", "", Answer.LATER)));
    await(() -> lookup("#question").tryQuery().isPresent(), true);
    Window dialog = lookup("#question").query().getScene().getWindow();
    interact(() -> stage.setWidth(1100));
    await(() -> Math.abs(dialog.getX() + dialog.getWidth() / 2 - stage.getX() - 550) < 2, true);
    interact(dialog::hide);
  }
}
