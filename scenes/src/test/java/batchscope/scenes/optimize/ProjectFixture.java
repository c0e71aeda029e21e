package batchscope.scenes.optimize;

import batchscope.renderer.progress.Progress;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.optimize.change.ChangeKind;
import batchscope.scenes.tree.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;

/** A project of three scenes that share art, with code beside it on request. */
abstract class ProjectFixture extends StudioFixture {
  static final String SHEET = "cocosstudio/Sheet.csi";

  Path out;

  @BeforeEach
  void writeProject() throws IOException {
    out = temporary.resolve("out");
    noise("back.png", 600, 600);
    csd("Item.csd", "", sprite(5, "c.png"));
    csd(
        "Menu.csd",
        "",
        sprite(10, "back.png"),
        sprite(40, "a.png"),
        node("ProjectNode", 70, file("FileData", "Item.csd")));
    csd("Shop.csd", "", sprite(10, "back.png"), sprite(40, "b.png"));
  }

  Optimizer search(Path project, ChangeKind... kinds) throws IOException {
    return Optimizer.search(
        OptimizerInput.ofProject(project, Progress.NONE), also(kinds), backend, Progress.NONE);
  }

  void optimizeProject(Path project, ChangeKind... kinds) throws IOException {
    try (Optimizer optimizer = search(project, kinds)) {
      optimizer.writeCopy(out);
    }
  }

  Scene published(String name) throws IOException {
    return SceneFormat.open(out.resolve("res/" + name + ".csb"));
  }

  Path listing(String... scenes) throws IOException {
    String entries =
        Stream.of(scenes).map("<Project Name=\"%s\" />"::formatted).collect(Collectors.joining());
    return Files.writeString(
        temporary.resolve("Game.ccs"),
        "<Solution><SolutionFolder><Group><RootFolder Name=\".\">%s</RootFolder></Group></SolutionFolder></Solution>"
            .formatted(entries));
  }

  void code(String text) throws IOException {
    Files.writeString(
        Files.createDirectories(temporary.resolve("Classes")).resolve("Menu.cpp"), text);
  }
}
