package batchscope.app.cli;

import batchscope.app.project.DrawBudgets;
import batchscope.app.project.HtmlReport;
import batchscope.app.project.ProjectSavings;
import batchscope.app.project.ProjectSurvey;
import batchscope.app.project.ThumbnailRenderer;
import batchscope.renderer.context.GlContext;
import batchscope.renderer.context.GlUnavailableException;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.gl.GlLimitException;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.optimize.OptimizerInput;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** What {@code inspect} does with a project, and the options that only a project takes. */
final class ProjectInspection {
  @Option(
      names = "--budget",
      paramLabel = "FILE",
      description =
          "For a project: a JSON object of scenes and the most draw calls that each may take.")
  private @Nullable Path budgetFile;

  @Option(
      names = "--report",
      paramLabel = "OUT.html",
      description = "For a project: writes one page with each scene before and after optimising.")
  private @Nullable Path report;

  void requireUnused(CommandSpec spec) {
    if (budgetFile != null || report != null) {
      throw new ParameterException(
          spec.commandLine(), "--budget and --report need a project: a .ccs or a folder");
    }
  }

  /** Returns the exit status. */
  int run(
      CommandSpec spec, Path source, SceneOptions options, @Nullable Integer maxDraws, boolean json)
      throws IOException {
    if (report != null) {
      CliOutput.requireSuffix(spec, report, ".html");
    }
    StudioProject project = StudioProject.open(source);
    DrawBudgets budgets = new DrawBudgets(maxDraws);
    if (budgetFile != null) {
      budgets.read(
          budgetFile,
          Stream.concat(project.scenes().stream(), project.missing().stream())
              .map(scene -> AssetPath.between(project.resources(), scene))
              .toList());
    }
    PrintWriter err = spec.commandLine().getErr();
    ProjectSurvey survey =
        report == null
            ? ProjectSurvey.of(
                project, options::inspect, ThumbnailRenderer.NONE, new ProgressLines(err))
            : writeReport(report, source, project, options, budgets, err);
    PrintWriter out = spec.commandLine().getOut();
    if (json) {
      ProjectOutput.writeJson(survey, out);
    } else {
      ProjectOutput.print(survey, budgets, out);
    }
    out.flush();
    List<String> failures =
        survey.scenes().stream().flatMap(scene -> budgets.failureOf(scene).stream()).toList();
    failures.forEach(failure -> err.println(FrameTable.printable("batchscope: " + failure)));
    return failures.isEmpty() ? Cli.DONE : Cli.FAILED_CHECK;
  }

  /** A build machine without OpenGL still gets the counts. */
  private static ProjectSurvey writeReport(
      Path file,
      Path source,
      StudioProject project,
      SceneOptions options,
      DrawBudgets budgets,
      PrintWriter err)
      throws IOException {
    Progress progress = new ProgressLines(err);
    ProjectSurvey survey;
    ProjectSavings savings = null;
    try (GlContext ignored = GlContext.create();
        GlBackend backend = new GlBackend()) {
      survey =
          ProjectSurvey.of(project, options::inspect, new ThumbnailRenderer(backend), progress);
      try {
        savings =
            ProjectSavings.find(
                OptimizerInput.ofProject(source, options::view, progress), backend, progress);
      } catch (BadFileException | GlLimitException e) {
        err.println("warning: the report lacks what optimising would save: " + e.getMessage());
      }
    } catch (GlUnavailableException e) {
      err.println("warning: without OpenGL the report has no pictures, and no savings");
      survey = ProjectSurvey.of(project, options::inspect, ThumbnailRenderer.NONE, progress);
    }
    HtmlReport.write(file, survey, savings, budgets);
    return survey;
  }
}
