package batchscope.app.project;

import static java.util.Objects.requireNonNull;

import batchscope.app.document.WriteQueue;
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
              savings::set,
              why -> message.set("What could be saved is not known: " + why));
        },
        message::set);
  }

  void cancel() {
    runner.cancel();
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
  @Nullable Integer savedIn(SceneSummary scene) {
    ProjectSavings found = savings.get();
    ProjectSavings.After after = found == null ? null : found.scenes().get(scene.file());
    return after == null ? null : scene.drawCalls() - after.drawCalls();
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
    int after = found.drawCalls(known);
    return known.totals()
        + (after == known.drawCalls()
            ? ". The default changes save nothing; Optimise All may offer others"
            : ". Optimised: %s, %s"
                .formatted(
                    Formatting.count(after, "draw call"), Formatting.bytes(found.textureBytes())));
  }

  void exportReport(Path file, WriteQueue writes) {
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
