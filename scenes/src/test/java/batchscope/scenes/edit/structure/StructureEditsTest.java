package batchscope.scenes.edit.structure;

import static batchscope.scenes.edit.EditFixture.allNamed;
import static batchscope.scenes.edit.EditFixture.named;
import static batchscope.scenes.edit.EditFixture.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import batchscope.renderer.problem.Severity;
import batchscope.scenes.edit.Edit;
import batchscope.scenes.edit.EditFixture;
import batchscope.scenes.edit.History;
import batchscope.scenes.edit.RefusedEditException;
import batchscope.scenes.edit.transform.TransformEdits;
import batchscope.scenes.file.Limits;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.format.csd.CsdWriter;
import batchscope.scenes.format.csd.FormatLosses;
import batchscope.scenes.node.Label;
import batchscope.scenes.node.MaterialProperties;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.node.registry.NodeTypes;
import batchscope.scenes.node.studio.Placeholder;
import batchscope.scenes.node.studio.ProjectNode;
import batchscope.scenes.saving.SaveableEdits;
import batchscope.scenes.testing.Conformance;
import batchscope.scenes.testing.RandomScenes;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.ProgramFiles;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.Keyframe;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.tree.timeline.Track;
import batchscope.scenes.value.Vec2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StructureEditsTest {
  @TempDir Path folder;

  private StructureEdits json(Scene scene) {
    return SaveableEdits.of(scene, folder.resolve("a.scene.json"));
  }

  private Scene scene(String children) {
    return EditFixture.scene(folder, "", children);
  }

  private static List<String> names(Node parent) {
    return parent.children().stream().map(Node::name).toList();
  }

  private static Paste paste(Scene from, String name, StructureEdits into) {
    String clipboard = ClipboardNodes.of(from, allNamed(from, name)).toText();
    Paste paste = new Paste(ClipboardNodes.parse(clipboard, into.scene().assets()), into);
    paste.at(InsertionPoint.inside(into.scene().root())).apply();
    return paste;
  }

  private Path saveAsCsd(Scene scene, String name) throws IOException {
    Path file = folder.resolve(name);
    return Files.write(file, CsdWriter.write(scene, file, null, new FormatLosses()).bytes());
  }

  @Test
  void everyTypeHasAStarterThatShowsWithoutErrors() {
    assertThat(NodeTypes.ALL)
        .filteredOn(type -> type != Placeholder.TYPE)
        .containsExactlyInAnyOrderElementsOf(
            NodeTemplate.ALL.stream().map(NodeTemplate::type).toList());
    Set<String> drawNothing =
        Set.of("Node", "ProjectNode", "Skeleton", "Bone", "Armature", "Audio");
    for (NodeTemplate template : NodeTemplate.ALL) {
      Scene scene = scene("");
      Node node = template.create();
      json(scene).add(List.of(node), InsertionPoint.inside(scene.root())).apply();
      TransformEdits.centre(node, new Vector2d(200, 150)).apply();
      assertThat(scene.record().drawCount() == 0)
          .as("%s draws nothing", node)
          .isEqualTo(drawNothing.contains(node.name()));
      assertThat(scene.problems()).noneMatch(problem -> problem.severity() == Severity.ERROR);
    }
  }

  @Test
  void aCsdKeepsEveryStarterThatItAcceptsAndItsLock() throws IOException {
    Scene scene = scene("");
    StructureEdits csd = SaveableEdits.of(scene, folder.resolve("menu.csd"));
    NodeTemplate.ALL.stream()
        .filter(template -> csd.whyNot(template.type()).isEmpty())
        .forEach(
            template ->
                csd.add(List.of(template.create()), InsertionPoint.inside(scene.root())).apply());
    named(scene, "Button").set(Node.LOCKED, true);
    Scene reopened = SceneFormat.open(saveAsCsd(scene, "menu.csd"));
    FormatLosses losses = new FormatLosses();
    losses.addDifferences(scene, reopened);
    assertThat(losses.lines()).isEmpty();
    assertThat(named(reopened, "Button").get(Node.LOCKED)).isTrue();

    assertThatThrownBy(() -> csd.add(List.of(new Label()), InsertionPoint.inside(scene.root())))
        .hasMessageContaining("A .csd cannot hold a Label");
  }

  @Test
  void nodesAreReorderedInTheTreesOrderAndNeverIntoThemselves() {
    Scene scene =
        scene(
            """
            {'type': 'Node', 'name': 'a', 'children': [{'type': 'Node', 'name': 'inner'}]},
            {'type': 'Node', 'name': 'b'}, {'type': 'Node', 'name': 'c'}, {'type': 'Node', 'name': 'd'}
            """);
    json(scene)
        .move(allNamed(scene, "d", "inner", "b"), InsertionPoint.after(named(scene, "c")))
        .apply();
    assertThat(names(scene.root())).containsExactly("a", "c", "inner", "b", "d");
    assertThat(json(scene).move(allNamed(scene, "c"), InsertionPoint.after(named(scene, "a"))))
        .matches(Edit::changesNothing);
    assertThatThrownBy(
            () -> json(scene).move(allNamed(scene, "a"), InsertionPoint.inside(named(scene, "a"))))
        .hasMessageContaining("into itself");
  }

  @Test
  void shiftsGoUpDownInAndOutAndStopAtTheEnds() {
    Scene scene = scene("{'type': 'Node', 'name': 'a'}, {'type': 'Node', 'name': 'b'}");
    List<Node> b = allNamed(scene, "b");
    assertThat(TreeMove.DOWN.placeFor(b)).isEmpty();
    assertThat(TreeMove.OUT.placeFor(b)).isEmpty();
    List<String> trees = new ArrayList<>();
    for (TreeMove shift : List.of(TreeMove.UP, TreeMove.DOWN, TreeMove.IN, TreeMove.OUT)) {
      json(scene).move(b, shift.placeFor(b).orElseThrow()).apply();
      trees.add(String.join("", names(scene.root())));
    }
    assertThat(trees).containsExactly("ba", "ab", "a", "ab");
  }

  @Test
  void aStencilStaysWhileItClipsSomething() {
    Scene scene =
        scene(
            """
            {'type': 'ClippingNode', 'stencil': {'type': 'Sprite', 'name': 'mask'},
             'children': [{'type': 'Sprite', 'name': 'face'}]}
            """);
    assertThatThrownBy(() -> json(scene).delete(allNamed(scene, "mask")))
        .hasMessageContaining("mask is the stencil");
    json(scene).delete(allNamed(scene, "mask", "face")).apply();
    assertThat(scene.root().subtree()).hasSize(2);
  }

  @Test
  void theDeepestTreeThatIsAllowedCanBeReopened() {
    Scene scene = scene("{'type': 'Node', 'name': 'spare'}");
    Node deepest = scene.root();
    for (int depth = 2; depth <= Limits.NESTING; depth++) {
      Node next = new Node();
      json(scene).add(List.of(next), InsertionPoint.inside(deepest)).apply();
      deepest = next;
    }
    InsertionPoint tooDeep = InsertionPoint.inside(deepest);
    assertThatThrownBy(() -> json(scene).add(List.of(new Node()), tooDeep))
        .hasMessageContaining("200 deep");
    assertThatThrownBy(() -> json(scene).move(allNamed(scene, "spare"), tooDeep))
        .hasMessageContaining("200 deep");
    assertThat(text(EditFixture.parse(folder, text(scene)))).isEqualTo(text(scene));
  }

  @Test
  void aSceneCannotBeNestedInItselfByWayOfAnother() throws IOException {
    Scene scene = SceneFormat.open(saveAsCsd(scene(""), "inner.csd"));
    saveAsCsd(scene("{'type': 'ProjectNode', 'file': 'inner.csd'}"), "outer.csd");
    Node outer = new ProjectNode();
    outer.set(ProjectNode.FILE, "outer.csd");
    StructureEdits inner = SaveableEdits.of(scene, folder.resolve("inner.csd"));
    assertThatThrownBy(() -> inner.add(List.of(outer), InsertionPoint.inside(scene.root())))
        .hasMessage("inner.csd would be nested inside itself.");
  }

  @Test
  void aSceneFromOutsideTheResourceFolderIsNotNestedUnlessItIsAlready() throws IOException {
    saveAsCsd(scene(""), "far.csd");
    Path game = Files.createDirectory(folder.resolve("game"));
    Scene scene = EditFixture.scene(game, "", "{'type': 'ProjectNode', 'name': 'holder'}");
    StructureEdits structure = SaveableEdits.of(scene, game.resolve("menu.csd"));
    Node far = new ProjectNode();
    far.set(ProjectNode.FILE, "../far.csd");
    Node holder = named(scene, "holder");
    assertThatThrownBy(() -> structure.add(List.of(far), InsertionPoint.inside(scene.root())))
        .isInstanceOf(RefusedEditException.class)
        .hasMessageContainingAll("far.csd is outside", "Save As");
    assertThatThrownBy(() -> structure.requireNestable(holder, "../far.csd"))
        .hasMessageContaining("far.csd is outside");

    holder.set(ProjectNode.FILE, "../far.csd");
    structure.duplicate(List.of(holder), copy -> {}).apply();
    assertThat(scene.root().children()).hasSize(2);
  }

  @Test
  void pastingElsewhereKeepsFilesFramesProgramsAndKeyFrames() throws IOException {
    RandomScenes.writeAssets(folder);
    Files.writeString(
        folder.resolve("ui.atlas"), "\nb.png\nsize: 16,12\ncoin\n  xy: 0, 0\n  size: 8, 8\n");
    Scene source =
        EditFixture.scene(
            folder,
            "'atlases': ['ui.atlas'], 'programs': {'fx': {'fragment': 'tint.fsh'}},",
            """
            {'type': 'Sprite', 'name': 'hero', 'image': 'a.png', 'program': 'fx', 'children': [
              {'type': 'Sprite', 'name': 'coin', 'frame': 'coin'}]}
            """);
    Track<Vec2> grows =
        new Track<>(
            named(source, "coin").id(), Channel.SCALE, List.of(new Keyframe<>(9, Vec2.HALF)));
    source.set(Scene.TIMELINE, new Timeline(9, 1, List.of(), List.of(grows)));
    Path other = Files.createDirectory(folder.resolve("other"));
    Files.copy(folder.resolve("tint.fsh"), other.resolve("own.fsh"));
    Scene target =
        EditFixture.scene(
            other,
            "'programs': {'fx': {'fragment': 'own.fsh'}},",
            "{'type': 'Node', 'name': 'hero'}, {'type': 'Node'}");

    paste(source, "hero", json(target));
    paste(source, "hero", json(target));
    assertThat(names(target.root())).containsExactly("hero", "", "hero_2", "hero_3");
    assertThat(target.root().subtree().map(Node::id)).doesNotHaveDuplicates();
    assertThat(named(target, "hero_2").get(Sprite.IMAGE)).isEqualTo("../a.png");
    assertThat(named(target, "coin").get(Sprite.ATLAS)).isEqualTo("../ui.atlas");
    assertThat(named(target, "hero_3").get(MaterialProperties.PROGRAM)).isEqualTo("fx_2");
    assertThat(target.get(Scene.PROGRAMS).values())
        .extracting(files -> files.get(ProgramFiles.FRAGMENT))
        .containsExactly("own.fsh", "../tint.fsh");
    assertThat(target.problems()).isEmpty();
    assertThat(target.get(Scene.TIMELINE).tracks())
        .extracting(track -> target.find(track.node()).orElseThrow().name())
        .containsExactly("coin", "coin");

    json(target).delete(allNamed(target, "hero_2")).apply();
    assertThat(target.get(Scene.TIMELINE).tracks()).hasSize(1);
    assertThat(
            paste(source, "hero", SaveableEdits.of(scene(""), folder.resolve("a.csd"))).leftOut())
        .containsExactly("program");
  }

  @Test
  void everythingInARealCsdCanBeDuplicatedWhole() throws IOException {
    for (Path file : Conformance.files("real", ".csd")) {
      Scene scene = SceneFormat.open(file);
      Paste copies =
          new Paste(
              ClipboardNodes.of(scene, scene.root().children()), SaveableEdits.of(scene, file));
      copies.at(InsertionPoint.inside(scene.root())).apply();
      assertThat(copies.leftOut()).as("left out in %s", file).isEmpty();
    }
  }

  @Test
  void otherTextOnTheClipboardIsRefused() {
    Scene scene = scene("");
    for (String text : List.of("", "hello\nworld", "Batchscope nodes from here\n{")) {
      assertThatThrownBy(() -> ClipboardNodes.parse(text, scene.assets()))
          .isInstanceOf(RefusedEditException.class);
    }
  }

  @Test
  void anyRunOfEditsCanBeReopenedUndoneAndRedone() throws IOException {
    RandomScenes.writeAssets(folder);
    for (int seed = 0; seed < 12; seed++) {
      Scene scene = RandomScenes.of(seed, folder);
      Random random = new Random(seed);
      History history = new History();
      List<String> states = new ArrayList<>(List.of(text(scene)));
      for (int step = 0; step < 25; step++) {
        try {
          history.perform("Step " + step, randomEdit(json(scene), random));
        } catch (RefusedEditException refused) {
          assertThat(text(scene)).isEqualTo(states.get(states.size() - 1));
        }
        if (history.undoName().orElse("").equals("Step " + step)) {
          states.add(text(scene));
        }
      }
      Scene reopened = EditFixture.parse(folder, text(scene));
      assertThat(reopened.record().drawCount()).isEqualTo(scene.record().drawCount());
      for (int state = states.size() - 2; state >= 0; state--) {
        history.undo();
        assertThat(text(scene)).isEqualTo(states.get(state));
      }
      states.forEach(unused -> history.redo());
      assertThat(text(scene)).isEqualTo(text(reopened));
    }
  }

  private static Edit randomEdit(StructureEdits structure, Random random) {
    List<Node> all = structure.scene().root().subtree().toList();
    List<Node> some = random.ints(2, 0, all.size()).distinct().mapToObj(all::get).toList();
    Node near = all.get(random.nextInt(all.size()));
    InsertionPoint place =
        random.nextBoolean() ? InsertionPoint.inside(near) : InsertionPoint.before(near);
    return switch (random.nextInt(5)) {
      case 0 -> structure.delete(some);
      case 1 -> structure.move(some, place);
      case 2 -> structure.duplicate(some, copy -> {});
      case 3 -> TransformEdits.move(some, new Vector2d(3, -8));
      default ->
          structure.add(
              List.of(NodeTemplate.ALL.get(random.nextInt(NodeTemplate.ALL.size())).create()),
              place);
    };
  }
}
