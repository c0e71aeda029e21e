package batchscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import batchscope.renderer.material.Pixels;
import batchscope.scenes.asset.image.ImageFiles;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectInspectionTest {
  private static final int IMAGE_BYTES = 16 * 16 * 4;

  @TempDir Path home;
  private Path project;

  /** Menu takes three draws and Shop one. They share an image, of which a copy lies unused. */
  @BeforeEach
  void writeProject() throws IOException {
    project = Files.createDirectories(home.resolve("game"));
    writeImage("red.png", 0xff0000ff);
    writeImage("blue.png", 0x0000ffff);
    writeImage("red copy.png", 0xff0000ff);
    writeScene("Menu.csd", "red.png", "blue.png", "red.png");
    writeScene("ui/Shop.csd", "red.png");
  }

  private void writeImage(String name, int rgba) throws IOException {
    Files.write(project.resolve(name), ImageFiles.png(Pixels.filled(16, 16, rgba)));
  }

  private void writeScene(String name, String... images) throws IOException {
    StringBuilder nodes = new StringBuilder();
    for (int i = 0; i < images.length; i++) {
      nodes.append(
          "<N Name='n%d' ctype='SpriteObjectData'><Position X='%d' Y='8'/><Scale ScaleX='1' ScaleY='1'/><FileData Path='%s'/></N>"
              .formatted(i, 20 * i, images[i]));
    }
    Files.createDirectories(project.resolve(name).getParent());
    Files.writeString(
        project.resolve(name),
        "<GameFile><Content><Content><ObjectData><Size X='64' Y='64'/><Children>"
            + nodes
            + "</Children></ObjectData></Content></Content></GameFile>");
  }

  private CliRun withBudgets(String json) throws IOException {
    return CliRun.of(
        "inspect",
        project,
        "--budget",
        Files.writeString(home.resolve("budgets.json"), json.replace('\'', '"')));
  }

  @Test
  void aSharedTextureCountsOnceInTheTotal() throws IOException {
    JsonNode result = CliRun.ok("inspect", project, "--json").json();

    assertThat(result.get("scenes"))
        .extracting(
            scene -> scene.get("file").asText(),
            scene -> scene.get("drawCalls").asInt(),
            scene -> scene.get("textureBytes").asInt())
        .containsExactly(
            tuple("Menu.csd", 3, 2 * IMAGE_BYTES), tuple("ui/Shop.csd", 1, IMAGE_BYTES));
    assertThat(result.get("textureBytes").asInt()).isEqualTo(2 * IMAGE_BYTES);
  }

  @Test
  void unusedAndDuplicateArtIsListed() throws IOException {
    writeScene("Other.csd", "BLUE.PNG");
    JsonNode result = CliRun.ok("inspect", project, "--json").json();

    assertThat(result.get("unusedImages"))
        .extracting(JsonNode::asText)
        .containsExactly("red copy.png");
    assertThat(result.get("duplicateImages")).hasSize(1);
    assertThat(result.get("duplicateImages").get(0))
        .extracting(JsonNode::asText)
        .containsExactlyInAnyOrder("red.png", "red copy.png");
  }

  @Test
  void theClosestBudgetHoldsWhateverTheOrder() throws IOException {
    assertThat(withBudgets("{'Menu.csd': 3, '*': 1}").status()).isZero();
    assertThat(withBudgets("\uFEFF{'*': 3,\r\n 'UI\\\\shop.csb': 1}").status()).isZero();

    CliRun over = withBudgets("{'*': 3, 'ui/*': 0}");
    assertThat(over.status()).isEqualTo(1);
    assertThat(over.err())
        .contains("ui/Shop.csd makes 1 draw call, over its budget of 0")
        .doesNotContain("Menu");
  }

  @Test
  void aBadBudgetFileIsBadInputWithItsPlace() throws IOException {
    for (String bad :
        List.of(
            "{'Mneu.csd': 3}",
            "{'Menu.csd': '3'}",
            "{'Menu.csd': -1}",
            "[3]",
            "{'Menu.csd': 3",
            "{} {'Menu.csd': 0}",
            "{'Menu.csd': 1, 'menu.csb': 9}")) {
      CliRun run = withBudgets(bad);
      assertThat(run.status()).as(bad).isEqualTo(2);
      assertThat(run.err()).as(bad).contains("budgets.json:1:");
    }
  }

  @Test
  void aBrokenSceneHidesNoOtherAndFailsItsBudget() throws IOException {
    Files.writeString(project.resolve("Broken.csd"), "<GameFile>");

    assertThat(CliRun.ok("inspect", project).out())
        .contains("Broken.csd  (cannot be opened: line 1", "Menu.csd");
    CliRun budgeted = CliRun.of("inspect", project, "--max-draws", 10);
    assertThat(budgeted.status()).isEqualTo(1);
    assertThat(budgeted.err()).contains("the count of Broken.csd is incomplete");
  }

  @Test
  void publishedScenesAreCountedLikeTheirSources() throws IOException {
    CliRun.ok("publish", project, "--out", home.resolve("res"));

    assertThat(CliRun.ok("inspect", home.resolve("res"), "--json").json().get("scenes"))
        .extracting(scene -> scene.get("drawCalls").asInt())
        .containsExactly(3, 1);
  }

  @Test
  void theReportStandsAloneAndKeepsNamesAsText() throws IOException {
    writeScene("a&b.csd", "&lt;script&gt;.png");
    Path report = home.resolve("report.html");

    CliRun.ok("inspect", project, "--report", report);

    assertThat(Files.readString(report))
        .contains(
            "a&amp;b.csd",
            "&lt;script&gt;.png",
            "Menu.csd after",
            "src=\"data:image/png;base64,",
            "better'>1")
        .doesNotContain("<script", home.toString(), "href=", "url(");
    assertThat(project.resolve("Menu.csd")).content().doesNotContain("MarkedSubImage");
  }

  @Test
  void budgetsAndReportsNeedAProject() {
    CliRun run =
        CliRun.of("inspect", project.resolve("Menu.csd"), "--report", home.resolve("r.html"));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("need a project");
  }
}
