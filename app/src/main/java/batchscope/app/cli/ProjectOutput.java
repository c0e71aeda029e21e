package batchscope.app.cli;

import batchscope.app.project.DrawBudgets;
import batchscope.app.project.ProjectSurvey;
import batchscope.app.project.SceneSummary;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.project.ArtAudit;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.OptionalInt;

/** The output of {@code inspect} for a project. */
final class ProjectOutput {
  private static final String ROW = "%6s %6s %7s %10s  %s%s";

  private ProjectOutput() {}

  static void print(ProjectSurvey survey, DrawBudgets budgets, PrintWriter out) {
    out.println(ROW.formatted("draws", "peak", "budget", "textures", "scene", ""));
    for (SceneSummary scene : survey.scenes()) {
      OptionalInt budget = budgets.of(scene.name());
      out.println(
          FrameTable.printable(
              ROW.formatted(
                  scene.drawCalls(),
                  scene.peakDrawCalls(),
                  budget.isPresent() ? budget.getAsInt() : "-",
                  Formatting.bytes(scene.textureBytes()),
                  scene.name(),
                  scene.problems().isEmpty() ? "" : "  (" + scene.problemCounts() + ")")));
    }
    ArtAudit art = survey.art();
    out.println("\n" + survey.totals() + " with all loaded");
    out.printf(
        "%s that no scene uses, %s of duplicates; --json and --report list them%n",
        Formatting.count(art.unused().size(), "image"),
        Formatting.count(art.duplicates().size(), "group"));
  }

  static void writeJson(ProjectSurvey survey, PrintWriter out) throws IOException {
    CliOutput.printJson(
        out,
        json -> {
          json.writeStartObject();
          json.writeArrayFieldStart("scenes");
          for (SceneSummary scene : survey.scenes()) {
            json.writeStartObject();
            json.writeStringField("file", scene.name().text());
            json.writeNumberField("drawCalls", scene.drawCalls());
            json.writeNumberField("peakDrawCalls", scene.peakDrawCalls());
            json.writeNumberField("textureBytes", scene.textureBytes());
            FrameJson.writeProblems(scene.problems(), json);
            json.writeEndObject();
          }
          json.writeEndArray();
          json.writeNumberField("textureBytes", survey.textureBytes());
          json.writeFieldName("unusedImages");
          writeNames(survey.art().unused(), json);
          json.writeArrayFieldStart("duplicateImages");
          for (List<ArtAudit.ImageFile> group : survey.art().duplicates()) {
            writeNames(group, json);
          }
          json.writeEndArray();
          json.writeEndObject();
        });
  }

  private static void writeNames(List<ArtAudit.ImageFile> images, JsonGenerator json)
      throws IOException {
    json.writeArray(
        images.stream().map(image -> image.name().text()).toArray(String[]::new), 0, images.size());
  }
}
