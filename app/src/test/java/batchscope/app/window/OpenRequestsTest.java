package batchscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.document.Document;
import batchscope.app.document.DocumentSource;
import batchscope.scenes.format.OpenOptions;
import batchscope.scenes.tree.View;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class OpenRequestsTest extends WindowFixture {
  private Path scene(String name) throws IOException {
    return Files.writeString(
        folder.resolve(name),
        "<GameFile><Content><Content><ObjectData><Size X='8' Y='8'/></ObjectData></Content></Content></GameFile>");
  }

  @Test
  void everyFileOpensAndTheEchoOfTheCommandLineKeepsItsOptions() throws Exception {
    List<Path> files = List.of(scene("Typed.csd"), scene("One.csd"), scene("Two.csd"));

    interact(
        () -> {
          workspace.open(
              new DocumentSource(files.get(0), OpenOptions.DEFAULT, scene -> new View(123, 45)),
              why -> {});
          files.forEach(new OpenRequests(workspace, files.get(0))::add);
        });

    await(() -> workspace.documents().stream().map(Document::file).toList(), files);
    assertThat(workspace.documents().get(0).inspection().frame().setup().camera().width())
        .isEqualTo(123);
  }
}
