package batchscope.app.window;

import static java.util.Objects.requireNonNull;

import batchscope.app.document.Document;
import batchscope.app.document.Workspace;
import batchscope.app.viewport.RenderThread;
import batchscope.inspector.model.ShaderEditing;
import batchscope.renderer.material.Program;
import batchscope.renderer.material.Shader;
import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.tree.ProgramFiles;
import batchscope.scenes.tree.Scene;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Draws a document with its shaders as they are being edited, and saves those of a scene. */
final class DocumentShaders implements ShaderEditing {
  private final Document document;
  private final Workspace workspace;
  private final RenderThread renderer;

  /** What each file was last given, which the scene may not have read back yet. */
  private final Map<Shader, String> written = new HashMap<>();

  DocumentShaders(Document document, Workspace workspace, RenderThread renderer) {
    this.document = document;
    this.workspace = workspace;
    this.renderer = renderer;
    renderer.replaceShaders(document.shaderDrafts());
  }

  @Override
  public Keeping keepingOf(Shader shader) {
    if (document.scene().get() == null) {
      return Keeping.UNTIL_CLOSED;
    }
    return fileOf(shader).isPresent() ? Keeping.IN_ITS_FILE : Keeping.READ_ONLY;
  }

  /** A file from outside the project is never written. */
  private Optional<Path> fileOf(Shader shader) {
    Scene scene = requireNonNull(document.scene().get());
    return scene.get(Scene.PROGRAMS).values().stream()
        .flatMap(
            files -> Stream.of(files.get(ProgramFiles.VERTEX), files.get(ProgramFiles.FRAGMENT)))
        .filter(path -> !path.isEmpty())
        .flatMap(path -> Stream.ofNullable(scene.assets().find(path, ProblemReporter.SILENT)))
        .filter(
            file -> file.portableName().equals(shader.file()) && !scene.assets().isForeign(file))
        .map(AssetFile::path)
        .findFirst();
  }

  @Override
  public String textOf(Shader shader) {
    return document.shaderDrafts().getOrDefault(shader, shader).source();
  }

  @Override
  public CompletableFuture<Optional<String>> tryOut(Program program, Shader shader, String text) {
    // The draft of a file's earlier text would come back if the file did.
    boolean outdated =
        document.scene().get() != null
            && document
                .shaderDrafts()
                .keySet()
                .removeIf(other -> other.file().equals(shader.file()) && !other.equals(shader));
    if (outdated || !text.equals(textOf(shader))) {
      document.shaderDrafts().put(shader, new Shader(shader.file(), text, shader.dialect()));
      if (document.equals(workspace.document().get())) {
        renderer.replaceShaders(document.shaderDrafts());
      }
    }
    return renderer.submit("build " + shader.file(), backend -> backend.buildError(program));
  }

  @Override
  public void save(Shader shader, String text) {
    Path file = fileOf(shader).orElseThrow();
    String spelled = shader.source().contains("\r\n") ? text.replace("\n", "\r\n") : text;
    List<String> known = List.of(shader.source(), written.getOrDefault(shader, shader.source()));
    written.put(shader, spelled);
    workspace
        .writes()
        .run(
            shader.file(),
            progress -> {
              ProgramFiles.replaceSource(file, known, spelled);
              return file;
            },
            unused -> {},
            why ->
                workspace.showFailure(
                    "The shader was not saved; copy your text from the Shaders tab. " + why));
  }
}
