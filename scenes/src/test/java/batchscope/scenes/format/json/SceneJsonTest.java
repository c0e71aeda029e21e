package batchscope.scenes.format.json;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import batchscope.scenes.asset.Assets;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.PathMapper;
import batchscope.scenes.node.registry.NodeTypes;
import batchscope.scenes.testing.Mutations;
import batchscope.scenes.testing.RandomScenes;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneJsonTest {
  private static final String SAVED =
      """
      {
        "format": 1,
        "size": [480, 320],
        "root": {
          "type": "ClippingNode",
          "name": "窗口 \\"1\\"",
          "stencil": {
            "type": "DrawNode",
            "shapes": [
              {
                "shape": "dot",
                "radius": 0.1
              }
            ]
          },
          "children": [
            {
              "type": "Sprite",
              "id": 40,
              "anchor": [0, 0],
              "image": "art/a.png",
              "blend": ["DST_COLOR", "ZERO"],
              "uniforms": {
                "u_mask": "art/b.png"
              }
            }
          ]
        }
      }
      """;

  private static Scene parse(byte[] bytes) throws BadFileException {
    return SceneJson.parse(Path.of("s.scene.json"), bytes, new Assets(Path.of("")));
  }

  private static Scene withRoot(String root) throws BadFileException {
    return parse(
        ("{'format':1,'size':[8,8],\n'root':" + root + "}").replace('\'', '"').getBytes(UTF_8));
  }

  @Test
  void aSavedSceneIsWrittenBackAsItWasHoweverItWasEncoded() throws IOException {
    byte[] fromNotepad = ("\ufeff" + SAVED.replace("\n", "\r\n")).getBytes(UTF_8);
    for (byte[] bytes : new byte[][] {SAVED.getBytes(UTF_8), fromNotepad, SAVED.getBytes(UTF_16)}) {
      assertThat(SceneJson.write(parse(bytes), PathMapper.UNCHANGED)).isEqualTo(SAVED);
    }
  }

  @Test
  void everyPathIsRebasedOnWriting() throws IOException {
    assertThat(SceneJson.write(parse(SAVED.getBytes(UTF_8)), (kind, path) -> "../" + path))
        .isEqualTo(SAVED.replace("art/", "../art/"));
  }

  @Test
  void copiedIdsAreMadeUnique() throws IOException {
    Scene scene =
        withRoot("{'type':'Node','children':[{'type':'Node','id':7},{'type':'Node','id':7}]}");

    assertThat(scene.root().subtree()).map(Node::id).containsExactly(1L, 7L, 8L);
  }

  @Test
  void everyTypeAtItsDefaultsRecordsAndSurvivesSaving() throws IOException {
    for (NodeType type : NodeTypes.ALL) {
      Scene scene = new Scene(new Assets(Path.of("")), type.create());
      String text = SceneJson.write(scene, PathMapper.UNCHANGED);
      Scene read = parse(text.getBytes(UTF_8));

      assertThat(read.root().type()).isSameAs(type);
      assertThat(read.record().draws()).isEqualTo(scene.record().draws());
      assertThat(read.problems()).isEqualTo(scene.problems());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'type':'Sprite','postion':[1,2]}         | 2:25: in a Sprite, unknown key "postion"; did you mean "position"?
          {'type':'sprite'}                         | unknown node type "sprite"; did you mean "Sprite"?
          {'name':'x'}                              | the node needs the key "type"
          {'type':'Node','position':[1]}            | position: expected a list of 2 numbers, found 1
          {'type':'Node','opacity':300}             | opacity: must be a whole number from 0 to 255
          {'type':'Node','rotation':'90'}           | rotation: expected a number, found "90"
          {'type':'Node','rotation':1e99}           | rotation: the number is too large
          {'type':'Node','color':'red'}             | color: must be a colour as "#rrggbb"
          {'type':'Node','name':null}               | null is not a value
          {'type':'Node','name':'a','name':'b'}     | Duplicate field 'name'
          {'type':'Node','children':{}}             | children must be a list
          {'type':'Node','stencil':{'type':'Node'}} | unknown key "stencil"
          {'type':'DrawNode','shapes':[{}]}         | shapes: item 1: the key "shape" is missing
          {'type':'Sprite','blend':'ADITIVE'}       | did you mean "ADDITIVE"?
          {'type':'Node',}                          | malformed JSON
          {'type':'Node'                            | the file ends too early
          """)
  void anErrorNamesFilePlaceAndCause(String root, String message) {
    assertThatThrownBy(() -> withRoot(root))
        .isInstanceOf(BadFileException.class)
        .hasMessageStartingWith("s.scene.json:2:")
        .hasMessageContaining(message);
  }

  @Test
  void aNewerFormatIsRefusedBeforeItsKeysAre() {
    assertThatThrownBy(() -> parse("{\"lights\": [], \"format\": 3}".getBytes(UTF_8)))
        .hasMessageContaining("has format 3, but this Batchscope reads only up to 1");
  }

  @Test
  void nestingIsLimited() throws IOException {
    assertThat(withRoot(nested(Limits.NESTING)).record().commandCount()).isZero();
    for (int depth : new int[] {Limits.NESTING + 1, 100_000}) {
      assertThatThrownBy(() -> withRoot(nested(depth))).hasMessageContaining("limit of 200");
    }
  }

  private static String nested(int depth) {
    return "{'type':'Node','children':[".repeat(depth) + "]}".repeat(depth);
  }

  @Test
  void theNumberOfNodesIsLimited() {
    String children = "{'type':'Node'},".repeat(Limits.NODES - 1) + "{'type':'Node'}";

    assertThatThrownBy(() -> withRoot("{'type':'Node','children':[" + children + "]}"))
        .hasMessageContaining("limit of 1000000");
  }

  @Test
  void aDamagedFileGivesAFrameOrAClearError(@TempDir Path folder) throws IOException {
    RandomScenes.writeAssets(folder);
    String text = SceneJson.write(RandomScenes.of(1, folder), PathMapper.UNCHANGED);
    Path file = Files.writeString(folder.resolve("s.scene.json"), text);

    Mutations.ofText(file, 300, damaged -> SceneJson.read(damaged, new Assets(folder)).record());
  }

  @Test
  void theSchemaInTheDocsIsCurrent() throws IOException {
    Path published = Path.of("../docs/scene.schema.json");
    if (Boolean.getBoolean("schema.update")) {
      Files.writeString(published, SceneSchema.text());
    }

    assertThat(Files.readString(published).equals(SceneSchema.text()))
        .as("%s is out of date; run this test with -Dschema.update=true", published)
        .isTrue();
  }
}
