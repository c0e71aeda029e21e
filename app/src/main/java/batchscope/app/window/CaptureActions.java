package batchscope.app.window;

import batchscope.app.dialog.Dialogs;
import batchscope.app.dialog.FileKind;
import batchscope.app.dialog.ToolWindow;
import batchscope.app.document.Document;
import batchscope.app.document.LiveSource;
import batchscope.app.document.ViewState;
import batchscope.app.document.Workspace;
import batchscope.app.inspection.InspectedFrame;
import batchscope.app.viewport.RenderThread;
import batchscope.inspector.pane.compare.ComparePane;
import batchscope.renderer.capture.Capture;
import batchscope.renderer.problem.Problem;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.saving.SceneFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.stage.Stage;
import javafx.util.Subscription;

/** Saves the open frame as a capture, and compares it with another in a window of its own. */
final class CaptureActions {

  private final Stage owner;
  private final Workspace workspace;
  private final RenderThread renderer;
  private final Dialogs dialogs;
  private int comparisons;

  CaptureActions(Stage owner, Workspace workspace, RenderThread renderer, Dialogs dialogs) {
    this.owner = owner;
    this.workspace = workspace;
    this.renderer = renderer;
    this.dialogs = dialogs;
  }

  void askAndSave(Document document) {
    dialogs
        .chooseTarget(
            "Save Capture",
            document.suggest(Capture.EXTENSION),
            List.of(FileKind.of("Capture", Capture.EXTENSION)))
        .ifPresent(file -> save(document, file));
  }

  /** Writes on another thread, after any save that is still under way. */
  void save(Document document, Path file) {
    Subscription ownBackground = withoutBackdrop(document);
    InspectedFrame shown =
        new InspectedFrame(document.inspection().frame(), document.inspection().problems());
    ownBackground.unsubscribe();
    workspace.showFailure(null);
    workspace.showNote("Saving " + nameOf(file) + "…");
    Optional<Supplier<SceneFile>> copying = document.sceneFile().map(SceneFile::copyLater);
    workspace
        .writes()
        .run(
            nameOf(file),
            progress -> {
              List<Problem> known = new ArrayList<>(shown.known());
              // Whoever opens the capture finds these again.
              known.removeAll(shown.foundInFrame());
              return new InspectedFrame(shown.frame(), known)
                  .saveCapture(file, copying.map(copy -> copy.get().scene()).orElse(null));
            },
            note -> {
              document.live().ifPresent(game -> game.markSaved(shown.frame()));
              workspace.showNote("Saved " + nameOf(file) + note.map(": "::concat).orElse("") + ".");
            },
            why -> {
              workspace.showNote(null);
              workspace.showFailure("The capture was not saved. " + why);
            });
  }

  void askAndCompare(Document document) {
    List<String> suffixes =
        Stream.concat(
                Stream.of(Capture.EXTENSION),
                Arrays.stream(SceneFormat.values()).map(SceneFormat::suffix))
            .toList();
    dialogs
        .chooseFile("Compare With", new FileKind("Captures and scenes", suffixes))
        .ifPresent(file -> compare(document, file));
  }

  void compare(Document document, Path file) {
    workspace.readFrame(
        file, document, frame -> show(document, new ComparePane.Baseline(nameOf(file), frame)));
  }

  void show(Document document, ComparePane.Baseline baseline) {
    String tag = "comparison " + ++comparisons;
    String title = document.live().flatMap(LiveSource::frameTitle).orElse(document.title());
    Subscription ownBackground = withoutBackdrop(document);
    ComparePane pane =
        new ComparePane(
            document.inspection(),
            title,
            baseline,
            frame -> renderer.paint(tag, frame),
            (outcome, say) -> askAndExport(document, outcome, say));
    Stage stage = ToolWindow.show(owner, baseline.name() + " → " + title + " – Compare", pane);
    Subscription closesWithDocument = workspace.document().subscribe(stage::close);
    stage.setOnHidden(
        event -> {
          closesWithDocument.unsubscribe();
          pane.dispose();
          ownBackground.unsubscribe();
        });
  }

  /** The comparison's window covers the main one, so it is told how the export went. */
  private void askAndExport(Document document, ComparePane.Outcome outcome, Consumer<String> say) {
    dialogs
        .chooseTarget(
            "Export Comparison",
            document.suggest("-comparison.csv"),
            List.of(FileKind.of("Table", ".csv")))
        .ifPresent(
            table ->
                workspace
                    .writes()
                    .run(
                        nameOf(table),
                        progress -> ComparisonFiles.of(outcome, table).write(progress),
                        notes ->
                            say.accept(
                                "Exported "
                                    + nameOf(table)
                                    + " and its three pictures. "
                                    + String.join("; ", notes)),
                        why -> {
                          String failure = "The comparison was not exported. " + why;
                          say.accept(failure);
                          // The window may have been closed meanwhile.
                          workspace.showFailure(failure);
                        }));
  }

  /** A backdrop is no part of the scene, and would count as a difference. */
  private static Subscription withoutBackdrop(Document document) {
    ViewState view = document.viewState();
    return view.liftBackdrop(() -> document.seek(view.time().get(), false));
  }

  private static String nameOf(Path file) {
    return String.valueOf(file.getFileName());
  }
}
