import batchscope.app.document.Document;
import batchscope.app.tree.GameTree;
import batchscope.renderer.command.Source;
import batchscope.renderer.frame.GameNode;
import batchscope.scenes.tree.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.stage.Stage;
import org.fxmisc.richtext.CodeArea;

/** The longest time for which each of the editor's actions holds the JavaFX thread. */
final class LargeInputs {
  private static final int GROUPS = 100;
  private static final int NODES_A_GROUP = 99;
  private static final int SCENES = 1000;
  private static final int IMAGES = 5000;
  private static final int SHADER_LINES = 5000;

  private final Driver driver;
  private final EventTimer timer;

  LargeInputs(Driver driver) {
    this.driver = driver;
    timer = new EventTimer(driver);
  }

  void measure() throws Exception {
    Path project = writeProject();
    Path resources = project.resolveSibling("cocosstudio");
    // What is run for the first time is slow for any input.
    editScene(writeScene(resources.resolve("Small.csd"), 3), false);
    heading("A scene of 10,000 nodes");
    editScene(writeScene(resources.resolve("Large.csd"), GROUPS), true);
    heading("A project of 1,000 scenes and 5,000 images");
    browse(project);
    heading("A shader of 5,000 lines");
    editShader();
    heading("A running game of 10,000 nodes");
    followGame();
  }

  private static void heading(String input) {
    System.out.printf("%n%s: the longest hold, in ms of the JavaFX thread's CPU%n", input);
  }

  private void time(String name, Runnable action) throws InterruptedException {
    System.out.printf("%-32s %8.0f%n", name, timer.longestHold(action));
  }

  private void editScene(Path file, boolean timed) throws InterruptedException {
    Steps step = timed ? this::time : (name, action) -> driver.runToPulse(action);
    Document document = driver.open(file);
    step.run("enter Design", () -> driver.press("#design-mode"));
    List<Node> groups = Driver.ask(() -> List.copyOf(document.scene().get().root().children()));
    step.run("select a node", () -> document.select(groups.get(1).children().subList(0, 1)));
    for (String action : List.of("duplicate", "delete", "undo")) {
      step.run(action, () -> driver.choose(action));
    }
    step.run("search the tree", () -> type("#node-search", "s"));
    step.run("end the search", () -> type("#node-search", ""));
    step.run("select all groups", () -> driver.choose("select-all"));
    for (String action : List.of("align-left", "copy", "delete", "undo")) {
      step.run(action + " them", () -> driver.choose(action));
    }
    step.run("paste them", () -> driver.choose("paste"));
    step.run("undo that", () -> driver.choose("undo"));
    step.run(
        "select all sprites",
        () -> document.select(groups.stream().flatMap(it -> it.children().stream()).toList()));
    for (String action : List.of("align-top", "hide", "undo")) {
      step.run(action + " them", () -> driver.choose(action));
    }
    step.run("enter Animate with them", () -> driver.press("#animate-mode"));
    step.run("select nothing", () -> document.select(List.of()));
    step.run("enter Debug", () -> driver.press("#debug-mode"));
    step.run("save", () -> driver.choose("save"));
    Driver.await(() -> !driver.workspace.writes().isBusy());
    step.run("close", () -> driver.workspace.close(document));
  }

  private void browse(Path project) throws InterruptedException {
    time("open", () -> driver.workspace.open(project));
    Path another = project.resolveSibling("cocosstudio/7.csd");
    time("open another scene", () -> driver.workspace.preview(another));
    time("search the scenes", () -> type("#project .text-field", "9"));
    time("show the assets", () -> driver.showTab("assets-tab"));
    time("search the assets", () -> type("#assets .text-field", "png"));
    time("end the search", () -> type("#assets .text-field", ""));
    time("new scene", () -> driver.choose("new"));
    Driver.run(driver.workspace::closeAll);
  }

  private void editShader() throws Exception {
    Path folder = Files.createDirectory(driver.folder.resolve("shader"));
    Files.copy(Path.of("app/launch/dot.png"), folder.resolve("dot.png"));
    Files.writeString(
        folder.resolve("long.fsh"),
        joined(SHADER_LINES, i -> "float f%d(float x) { return x * %d.0; } // Note".formatted(i, i))
            + "\nvoid main() { gl_FragColor = vec4(f1(0.5)); }\n");
    String scene =
        """
        {'format': 1, 'size': [99, 99], 'programs': {'long': {'fragment': 'long.fsh'}},
         'root': {'type': 'Sprite', 'image': 'dot.png', 'position': [9, 9], 'program': 'long'}}
        """;
    Document document =
        driver.open(Files.writeString(folder.resolve("a.scene.json"), scene.replace('\'', '"')));
    driver.runToPulse(document.inspection()::firstCommand);
    time("show it, as the first shader", () -> driver.showTab("shaders-tab"));
    CodeArea code = (CodeArea) Driver.ask(() -> driver.find("#fragment-shader"));
    time("type a letter", () -> code.insertText(0, " "));
    time("begin a comment", () -> code.insertText(0, "/*"));
    time("end it", () -> code.insertText(2, "*/"));
  }

  private void followGame() throws InterruptedException {
    Property<List<GameNode>> live = new SimpleObjectProperty<>();
    Driver.run(
        () -> {
          Stage window = new Stage();
          window.setScene(
              new Scene(
                  new GameTree(driver.workspace.document().get().inspection(), live), 300, 700));
          window.show();
        });
    driver.settle();
    for (int children : new int[] {10_000, 10_001}) {
      List<GameNode> nodes =
          IntStream.rangeClosed(0, children)
              .mapToObj(
                  id ->
                      new GameNode(
                          new Source(id, "node " + id),
                          id == 0 ? -1 : 0,
                          0,
                          "Sprite",
                          0,
                          true,
                          0,
                          "",
                          Map.of()))
              .toList();
      time("list " + children + " nodes", () -> live.setValue(nodes));
    }
  }

  private interface Steps {
    void run(String name, Runnable action) throws InterruptedException;
  }

  private void type(String field, String text) {
    driver.find(field).requestFocus();
    ((TextInputControl) driver.find(field)).setText(text);
  }

  private Path writeProject() throws IOException {
    Path resources = Files.createDirectories(driver.folder.resolve("game/cocosstudio"));
    for (int i = 0; i < IMAGES; i++) {
      Files.copy(Path.of("app/launch/dot.png"), resources.resolve(i + ".png"));
    }
    for (int i = 0; i < SCENES; i++) {
      writeScene(resources.resolve(i + ".csd"), 1);
    }
    return Files.writeString(
        resources.resolveSibling("Game.ccs"),
        "<Solution><RootFolder Name='.'>%s</RootFolder></Solution>"
            .formatted(joined(SCENES, "<Project Name='%d.csd' />"::formatted)));
  }

  private static Path writeScene(Path file, int groups) throws IOException {
    String sprite =
        """
        <AbstractNodeData Name='s%d' ctype='SpriteObjectData'><Position X='%d' Y='%d' />
        <FileData Type='Normal' Path='%d.png' /></AbstractNodeData>""";
    String group =
        """
        <AbstractNodeData Name='g%d' ctype='SingleNodeObjectData'><Position X='%d' Y='9' />
        <Children>%s</Children></AbstractNodeData>""";
    String sprites = joined(NODES_A_GROUP, i -> sprite.formatted(i, i, 7 * i, i / 20));
    return Files.writeString(
        file,
        """
        <GameFile><PropertyGroup Type='Scene' /><Content><Content>
        <ObjectData Name='Scene' ctype='GameNodeObjectData'><Size X='1280' Y='720' />
        <Children>%s</Children></ObjectData></Content></Content></GameFile>"""
            .formatted(joined(groups, i -> group.formatted(i, 11 * i, sprites))));
  }

  private static String joined(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n"));
  }
}
