package batchscope.app.saving;

import batchscope.app.dialog.Answer;
import batchscope.app.dialog.Dialogs;
import batchscope.app.dialog.FileKind;
import batchscope.app.dialog.Question;
import batchscope.app.document.Document;
import batchscope.app.document.Workspace;
import batchscope.app.settings.Settings;
import batchscope.app.viewport.RenderThread;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.file.DataFolder;
import batchscope.scenes.file.output.OutputTarget;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.format.dependency.AssetGraph;
import batchscope.scenes.project.Publisher;
import batchscope.scenes.saving.SceneFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes what a document shows, or what a game loads. The document keeps its own file. */
public final class Exporter {
  private static final String PUBLISH_FOLDER = "publishFolder";

  private final Workspace workspace;
  private final Dialogs dialogs;
  private final Settings settings;
  private final Saver saver;

  public Exporter(Workspace workspace, Dialogs dialogs, Settings settings, Saver saver) {
    this.workspace = workspace;
    this.dialogs = dialogs;
    this.settings = settings;
    this.saver = saver;
  }

  /** The whole frame at its own size, whatever the zoom, overlay and selection. */
  @SuppressWarnings("FutureReturnValueIgnored") // Both outcomes are handled here.
  public void png(Document document, RenderThread renderer) {
    Frame frame = document.inspection().frame();
    Supplier<List<Path>> inputs = inputsOf(document);
    dialogs
        .chooseTarget(
            "Export PNG", document.suggest(".png"), List.of(FileKind.of("Picture", ".png")))
        .ifPresent(
            target ->
                renderer
                    .submit(
                        "export " + target,
                        backend -> {
                          backend.draw(frame);
                          return backend.read(null).opaque();
                        })
                    .whenComplete((picture, error) -> writePng(target, inputs, picture, error)));
  }

  private void writePng(
      Path target, Supplier<List<Path>> inputs, Pixels picture, @Nullable Throwable error) {
    if (error != null) {
      workspace.showFailure("The picture could not be drawn: " + error.getMessage());
      return;
    }
    workspace
        .writes()
        .run(
            String.valueOf(target.getFileName()),
            progress -> {
              OutputTarget.requireReplaceable(target, inputs.get());
              OutputTarget.write(target, ImageFiles.quickPng(picture));
              return "Exported " + target;
            },
            workspace::showNote,
            workspace::showFailure);
  }

  /** The files that a document needs, for another thread to work out. */
  private static Supplier<List<Path>> inputsOf(Document document) {
    Optional<Supplier<SceneFile>> copying = document.sceneFile().map(SceneFile::copyLater);
    return () -> copying.map(copy -> AssetGraph.of(copy.get().scene()).files()).orElse(List.of());
  }

  /** Publishes the open project or, if the document is not part of one, the document. */
  public void publish() {
    workspace.writes().whenIdle(this::publishNow);
  }

  private void publishNow() {
    Document document = workspace.document().get();
    StudioProject project = workspace.project().get();
    if (project != null && (document == null || isIn(project, document))) {
      publishFiles(workspace.projectFile(), project.resources(), open -> isIn(project, open));
    } else if (document != null && document.sceneFile().orElseThrow().format().isStudio()) {
      publishFiles(
          document.file(),
          resourcesOf(document),
          open -> open.sceneFile().filter(it -> it.format().isStudio()).isPresent());
    } else if (document != null) {
      chooseFolder(resourcesOf(document)).ifPresent(folder -> publishScene(document, folder));
    }
  }

  private static Path resourcesOf(Document document) {
    return document.sceneFile().orElseThrow().scene().assets().root();
  }

  private static boolean isIn(StudioProject project, Document document) {
    return project.scenes().contains(document.file());
  }

  /** Publishing reads the files, so the edits of those that it may read must be in them. */
  private void publishFiles(Path source, Path resources, Predicate<Document> concerned) {
    List<Document> unsaved =
        workspace.documents().stream()
            .filter(concerned)
            .filter(open -> open.unsaved().get())
            .toList();
    Question question =
        Question.of(
                "Save before publishing?",
                "Publishing takes scenes as they are saved, and these have unsaved edits:",
                Answer.SAVE,
                Answer.CANCEL)
            .listing(unsaved.stream().map(Document::title).toList());
    if (unsaved.isEmpty() || dialogs.ask(question) == Answer.SAVE) {
      Saver.forEach(unsaved, saver::save, () -> publishSaved(source, resources));
    }
  }

  private void publishSaved(Path source, Path resources) {
    chooseFolder(resources)
        .ifPresent(
            folder ->
                workspace.publish(
                    progress -> Publisher.publish(source, folder, progress),
                    result -> report(result.summary(), result.warnings())));
  }

  private void publishScene(Document document, Path folder) {
    Path target = folder.resolve(document.suggest(SceneFormat.CSB.suffix()).getFileName());
    Supplier<SceneFile> copying = document.sceneFile().orElseThrow().copyLater();
    workspace.publish(
        progress -> copying.get().draft(target),
        draft -> {
          if (saver.accepts(draft.losses(), target)) {
            workspace.publish(draft::write, warnings -> report("Published " + target, warnings));
          }
        });
  }

  /** Each project has its own last folder, so that one game's files are not offered to another. */
  private Optional<Path> chooseFolder(Path resources) {
    String key = PUBLISH_FOLDER + ":" + resources;
    Path start =
        settings.paths(key).stream()
            .findFirst()
            .orElse(DataFolder.holds(resources) ? null : resources.getParent());
    Optional<Path> folder = dialogs.chooseFolder("Publish into the Game's Resource Folder", start);
    folder.ifPresent(chosen -> settings.set(key, chosen.toString()));
    return folder;
  }

  private void report(String summary, List<String> warnings) {
    workspace.showNote(summary);
    if (!warnings.isEmpty()) {
      String headline = "Published with " + Formatting.count(warnings.size(), "warning");
      dialogs.ask(Question.of(headline, summary + ".", Answer.CLOSE).listing(warnings));
    }
  }
}
