package batchscope.app.project;

import static java.util.Objects.requireNonNull;

import batchscope.app.document.WriteQueue;
import batchscope.app.project.ProjectSavings.After;
import batchscope.inspector.control.TaskRunner;
import batchscope.renderer.context.GlContext;
import batchscope.renderer.context.GlUnavailableException;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.progress.Progress;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.optimize.OptimizerInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Surveys a project in the background, and then finds what optimising it would save. */
final class OverviewModel {
  private final Path source;
  private final TaskRunner runner = new TaskRunner("Reading");

  /** Null until it is known. */
  final ObjectProperty<@Nullable ProjectSurvey> survey = new SimpleObjectProperty<>();

  /** Null until it is known. */
  final ObjectProperty<@Nullable ProjectSavings> savings = new SimpleObjectProperty<>();

  /** A failure or other news, or null. */
  final ObjectProperty<@Nullable String> message = new SimpleObjectProperty<>();

  /** The reports that wait for the savings. */
  private final List<Runnable> waiting = new ArrayList<>();

  /** For a {@code .ccs} or a folder. Scenes are taken as they are saved. */
  OverviewModel(Path source) {
    this.source = source;
  }

  Path source() {
    return source;
  }

  /** What is being done, or null. */
  ObservableValue<@Nullable String> activity() {
    return runner.progress();
  }

  void refresh() {
    savings.set(null);
    message.set(null);
    runner.start(
        "the project",
        this::surveyNow,
        found -> {
          survey.set(found);
          runner.start(
              "the savings",
              this::findSavings,
              saved -> {
                savings.set(saved);
                endSearch();
              },
              why -> {
                message.set("What could be saved is not known: " + why);
                endSearch();
              });
        },
        why -> {
          message.set(why);
          endSearch();
        });
  }

  void cancel() {
    runner.cancel();
    endSearch();
  }

  /** It draws in a GL context of its own, so that the viewport never waits for it. */
  private ProjectSurvey surveyNow(Progress progress) throws IOException {
    StudioProject project = StudioProject.open(source);
    try (GlContext ignored = GlContext.create();
        GlBackend backend = new GlBackend()) {
      return ProjectSurvey.of(
          project, ProjectSurvey.SceneOpener.NATURAL, new ThumbnailRenderer(backend), progress);
    } catch (GlUnavailableException e) {
      return ProjectSurvey.of(
          project, ProjectSurvey.SceneOpener.NATURAL, ThumbnailRenderer.NONE, progress);
    }
  }

  private ProjectSavings findSavings(Progress progress) throws IOException, GlUnavailableException {
    try (GlContext ignored = GlContext.create();
        GlBackend backend = new GlBackend()) {
      return ProjectSavings.find(OptimizerInput.ofProject(source, progress), backend, progress);
    }
  }

  /** The draw calls that optimising would take off a scene, or null while that is not known. */
  @Nullable Integer savedIn(SceneSummary scene, ToIntFunction<After> draws) {
    ProjectSavings found = savings.get();
    After after = found == null ? null : found.scenes().get(scene.file());
    return after == null ? null : scene.drawCalls() - draws.applyAsInt(after);
  }

  String totals() {
    ProjectSurvey known = survey.get();
    ProjectSavings found = savings.get();
    if (known == null) {
      return "";
    }
    if (found == null) {
      return known.totals();
    }
    int after = found.drawCalls(known, After::drawCalls);
    int onRequest = found.drawCalls(known, After::onRequest);
    return known.totals()
        + (after == known.drawCalls()
            ? ". Sheets alone save nothing"
            : ". Optimised: %s, %s"
                .formatted(
                    Formatting.count(after, "draw call"), Formatting.bytes(found.textureBytes())))
        + (onRequest == after ? "" : ". On request: " + Formatting.count(onRequest, "draw call"));
  }

  /** Waits for the savings, if they are being found. */
  void exportReport(Path file, WriteQueue writes) {
    if (savings.get() == null && activity().getValue() != null) {
      waiting.add(() -> write(file, writes));
    } else {
      write(file, writes);
    }
  }

  private void endSearch() {
    waiting.forEach(Runnable::run);
    waiting.clear();
  }

  private void write(Path file, WriteQueue writes) {
    ProjectSurvey known = requireNonNull(survey.get());
    ProjectSavings found = savings.get();
    writes.run(
        String.valueOf(file.getFileName()),
        progress -> {
          HtmlReport.write(file, known, found, new DrawBudgets(null));
          return "Exported " + file;
        },
        message::set,
        message::set);
  }
}
