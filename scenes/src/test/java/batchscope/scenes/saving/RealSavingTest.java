package batchscope.scenes.saving;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.scenes.asset.Assets;
import batchscope.scenes.edit.Edit;
import batchscope.scenes.file.Limits;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.format.csd.Csd;
import batchscope.scenes.format.csd.CsdWriter;
import batchscope.scenes.format.csd.FormatLosses;
import batchscope.scenes.testing.Conformance;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Vec2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Saves the public Cocos Studio projects. */
class RealSavingTest {
  @TempDir Path folder;

  private static String written(Scene scene, Path file, String source) throws IOException {
    FormatLosses losses = new FormatLosses();
    CsdWriter.Written csd = CsdWriter.write(scene, file, source.getBytes(UTF_8), losses);
    losses.addDifferences(csd.meant(), Csd.parse(file, csd.bytes(), scene.assets()).scene());
    assertThat(losses.lines()).as("losses of " + file).isEmpty();
    return new String(csd.bytes(), UTF_8);
  }

  @Test
  void anEditChangesOnlyItsOwnLinesAlsoWithCrlfAndABom() throws IOException {
    Map<Path, Assets> assets = new HashMap<>();
    for (Path file : Conformance.files("real", ".csd")) {
      Assets own = assets.computeIfAbsent(StudioProject.resourceFolderOf(file), Assets::new);
      String plain = Files.readString(file);
      for (String source : List.of(plain, "\uFEFF" + plain.replaceAll("\r?\n", "\r\n"))) {
        Scene scene = Csd.parse(file, source.getBytes(UTF_8), own).scene();
        assertThat(written(scene, file, source)).as(file.toString()).isEqualTo(source);
        Optional<Node> leaf =
            scene.root().subtree().skip(1).filter(node -> node.children().isEmpty()).findFirst();
        if (leaf.isPresent()) {
          checkEdits(file, source, scene, leaf.get());
        }
      }
    }
  }

  private static void checkEdits(Path file, String source, Scene scene, Node leaf)
      throws IOException {
    String name = "Name=\"" + leaf.name() + "\"";
    Node parent = leaf.parent();
    boolean isOnlyChild = parent.children().size() == 1;
    Node added = new Node();
    added.set(Node.NAME, "added");
    Edit.set(leaf, Node.POSITION, new Vec2(12.5f, -7)).apply();
    Edit.set(leaf, Node.NAME, "renamed").apply();
    Edit remove = Edit.insert(parent, 0, added).apply();

    LineDiff edited = LineDiff.between(source, written(scene, file, source));
    assertThat(edited.removed())
        .as(file.toString())
        .hasSizeBetween(2, 3)
        .allMatch(line -> line.contains(name) || line.matches("(?s) *<(Pre)?Position.*"));
    assertThat(edited.added()).hasSizeLessThanOrEqualTo(edited.removed().size() + 9);
    assertThat(String.join("", edited.added()))
        .contains("\"renamed\"", "\"added\"", "X=\"12.5000\" Y=\"-7.0000\"");
    assertThat(edited.added()).allMatch(line -> line.endsWith("\r\n") == source.contains("\r\n"));

    remove.apply();
    Edit.remove(leaf).apply();
    String without = written(scene, file, source);
    LineDiff deleted = LineDiff.between(source, without);
    assertThat(deleted.added()).as(file.toString()).isEmpty();
    assertThat(deleted.removed()).filteredOn(line -> line.contains("ctype=")).hasSize(1);
    assertThat(deleted.removed().stream().anyMatch(line -> line.contains("<Children>")))
        .isEqualTo(isOnlyChild);
    if (without.contains("<Timeline ActionTag=\"" + leaf.id() + "\"")) {
      // Studio 2.0 gave copies the same tag.
      assertThat(without).containsPattern("Name=.* ActionTag=\"" + leaf.id() + "\"");
    }
  }

  @Test
  void everySceneBecomesANewCsdWithoutLoss() throws IOException {
    Map<Path, Assets> assets = new HashMap<>();
    for (Path file : Conformance.files("real", ".csd")) {
      Assets own = assets.computeIfAbsent(StudioProject.resourceFolderOf(file), Assets::new);
      FormatLosses losses = new FormatLosses();
      CsdWriter.Written csd =
          CsdWriter.write(Csd.parse(file, Limits.read(file), own).scene(), file, null, losses);
      losses.addDifferences(csd.meant(), Csd.parse(file, csd.bytes(), own).scene());
      assertThat(losses.lines()).as(file.toString()).isEmpty();
    }
  }
}
