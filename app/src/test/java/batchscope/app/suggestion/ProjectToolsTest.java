package batchscope.app.suggestion;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.dialog.ToolWindow;
import batchscope.app.window.WindowFixture;
import batchscope.renderer.material.Pixels;
import batchscope.scenes.format.SceneFormat;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.ToggleButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ProjectToolsTest extends WindowFixture {
  private Path scene;
  private String original;

  @BeforeEach
  void openProject() throws Exception {
    writeImage("red.png", Pixels.filled(20, 20, 0xff0000ff));
    writeImage("blue.png", Pixels.filled(20, 20, 0x0000ffff));
    String sprite =
        """
        <AbstractNodeData Name='%1$s' ctype='SpriteObjectData'><FileData Type='Normal' Path='%1$s.png' Plist='' /></AbstractNodeData>""";
    original =
        """
        <GameFile><Content ctype='GameProjectContent'><Content>
          <ObjectData Name='Layer' ctype='GameLayerObjectData'><Size X='120' Y='40' /><Children>%s%s</Children></ObjectData>
        </Content></Content></GameFile>"""
            .formatted(sprite.formatted("red"), sprite.formatted("blue"));
    scene = Files.writeString(folder.resolve("Menu.csd"), original);
    interact(() -> workspace.open(folder));
    await(() -> workspace.project().get() != null, true);
  }

  private ProjectTools tools() {
    return new ProjectTools(stage, workspace, dialogs);
  }

  private void fire(String button) {
    interact(() -> lookup(button).queryButton().fire());
  }

  @Test
  void optimiseAllShowsItsPlanAppliesItAndTakesItBack() throws Exception {
    interact(() -> tools().optimiseAll().run());
    await(() -> text("#optimise-all-status").startsWith("Draws 2 → 1"), true);
    assertThat(scene).hasContent(original);
    await(() -> lookup(".comparison-tile").queryAll().size(), 3);
    interact(() -> lookup("#show-after").<ToggleButton>query().fire());
    assertThat(lookup("#picture-before").tryQuery()).isEmpty();
    assertThat(lookup("#picture-after").tryQuery()).isPresent();

    fire("#apply-all");
    await(() -> text("#apply-all"), "Undo");
    assertThat(SceneFormat.open(scene).record().drawCount()).isEqualTo(1);

    fire("#apply-all");
    await(() -> text("#apply-all"), "Apply");
    assertThat(scene).hasContent(original);
    assertThat(folder.resolve("Sheet.csi")).doesNotExist();
  }

  @Test
  void aSheetIsFilledNamedAndSaved() throws Exception {
    SheetsModel model = new SheetsModel(folder, workspace.projectHistory());
    interact(
        () -> {
          ToolWindow.show(stage, "Sheets", new SheetsPane(model, dialogs));
          model.read(null);
        });
    await(model.name()::get, "Sheet");

    interact(
        () -> {
          model.add(List.of(folder.resolve("red.png"), folder.resolve("blue.png")));
          model.name().set("Colours");
        });
    await(() -> text("#sheet-status").contains("Publishing packs it"), true);
    fire("#save-sheet");

    await(() -> model.sheets().toString(), "[Colours]");
    assertThat(SceneFormat.open(scene).record().drawMaterial(0).texture().key())
        .isEqualTo("Colours.png");
  }
}
