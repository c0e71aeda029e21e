package batchscope.app.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import batchscope.app.project.ProjectSavings.After;
import batchscope.inspector.analysis.problem.ProblemGroup;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.output.OutputTarget;
import batchscope.scenes.project.ArtAudit;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One page that holds its pictures and style, and runs no script, so that it can be mailed. */
public final class HtmlReport {
  private final ProjectSurvey survey;
  private final @Nullable ProjectSavings savings;
  private final DrawBudgets budgets;
  private final StringBuilder html = new StringBuilder();

  private HtmlReport(ProjectSurvey survey, @Nullable ProjectSavings savings, DrawBudgets budgets) {
    this.survey = survey;
    this.savings = savings;
    this.budgets = budgets;
  }

  /** {@code savings} is null where the project could not be optimised. */
  public static void write(
      Path file, ProjectSurvey survey, @Nullable ProjectSavings savings, DrawBudgets budgets)
      throws IOException {
    OutputTarget.requireReplaceable(
        file,
        survey.scenes().stream().flatMap(scene -> scene.files().stream()).distinct().toList());
    OutputTarget.write(file, new HtmlReport(survey, savings, budgets).page().getBytes(UTF_8));
  }

  private String page() throws IOException {
    String name = survey.project().name();
    add("<!DOCTYPE html>\n<html lang=en><meta charset=utf-8><title>%s: draw calls</title>", name);
    try (InputStream style = requireNonNull(HtmlReport.class.getResourceAsStream("report.css"))) {
      html.append("<style>").append(new String(style.readAllBytes(), UTF_8)).append("</style>");
    }
    add("<h1>%s</h1><div class=totals>", name);
    total("scenes", Formatting.whole(survey.scenes().size()), null);
    total(
        "draw calls",
        Formatting.whole(survey.drawCalls()),
        savings == null ? null : Formatting.whole(savings.drawCalls(survey, After::drawCalls)));
    if (savings != null) {
      total(
          "with the changes on request",
          Formatting.whole(savings.drawCalls(survey, After::onRequest)),
          null);
    }
    total(
        "textures, with all scenes loaded",
        Formatting.bytes(survey.textureBytes()),
        savings == null ? null : Formatting.bytes(savings.textureBytes()));
    add(
        "</div><p class=muted>%s</p>",
        savings == null
            ? "The project was not optimised, so there are no figures for after."
            : "After is what batchscope optimize gives by default, with the same picture. The changes on request (--also) are those that the game's code or the eye could notice.");
    scenes();
    art();
    return html.append("</html>\n").toString();
  }

  private void total(String what, String before, @Nullable String after) {
    add(
        "<div><b>%s</b>%s</div>",
        after == null || after.equals(before) ? before : before + " → " + after, what);
  }

  private void scenes() {
    add(
        "<h2>Scenes, the costliest first</h2><table><tr><th>Scene<th>Before<th>After<th class=n>Draws<th class=n>After<th class=n>On request<th class=n>Peak<th class=n>Textures<th>Problems");
    for (SceneSummary scene :
        survey.scenes().stream()
            .sorted(Comparator.comparingInt(SceneSummary::peakDrawCalls).reversed())
            .toList()) {
      After after = savings == null ? null : savings.scenes().get(scene.file());
      add("<tr><td>%s", scene.name());
      budgets.failureOf(scene).ifPresent(failure -> add("<p class=error>%s</p>", failure));
      picture(scene.thumbnail(), scene.name() + " before");
      picture(after == null ? null : after.thumbnail(), scene.name() + " after");
      add(
          "<td class=n>%s<td class='n %s'>%s<td class='n muted'>%s<td class=n>%s<td class=n>%s<td>",
          scene.drawCalls(),
          after != null && after.drawCalls() < scene.drawCalls() ? "better" : "muted",
          after == null ? "" : after.drawCalls(),
          after == null ? "" : after.onRequest(),
          scene.peakDrawCalls(),
          Formatting.bytes(scene.textureBytes()));
      problems(scene);
    }
    add("</table>");
  }

  private void picture(@Nullable String png, String description) {
    add("<td>");
    if (png != null) {
      add("<img alt=\"%s\" src=\"data:image/png;base64,%s\">", description, png);
    }
  }

  private void problems(SceneSummary scene) {
    if (!scene.problems().isEmpty()) {
      add("<details><summary>%s</summary><ul>", withoutFolders(scene.problemCounts()));
      for (ProblemGroup group : ProblemGroup.of(scene.problems())) {
        add(
            "<li><span class=%1$s>%1$s</span> %2$s",
            group.severity(), withoutFolders(group.summary()));
      }
      add("</ul></details>");
    }
  }

  /** A problem may quote an absolute path, and the report is for other people. */
  private static String withoutFolders(String message) {
    return message.replaceAll("(?<![^\\s\"(])(?:[A-Za-z]:)?[/\\\\](?:[^/\\\\\n,;]+[/\\\\])+", "…/");
  }

  private void art() {
    ArtAudit art = survey.art();
    if (!art.unused().isEmpty()) {
      add(
          "<h2>Images that no scene uses</h2><p class=muted>The game's code may still load them.</p><table class=files>");
      art.unused()
          .forEach(
              image ->
                  add("<tr><td>%s<td class=n>%s", image.name(), Formatting.bytes(image.bytes())));
      add("</table>");
    }
    if (!art.duplicates().isEmpty()) {
      add(
          "<h2>Duplicate images</h2><p class=muted>Each copy is a texture of its own, and splits batches.</p><table class=files>");
      for (List<ArtAudit.ImageFile> group : art.duplicates()) {
        add("<tr><td>");
        group.forEach(image -> add("%s<br>", image.name()));
        add("<td class=n>%s spare", Formatting.bytes(ArtAudit.wastedBytes(group)));
      }
      add("</table>");
    }
  }

  /** Every value is escaped, so that a name stays text. */
  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be the only use of its library.
  private void add(String markup, Object... values) {
    html.append(
            String.format(
                Locale.ROOT,
                markup,
                Stream.of(values).map(value -> Xml.escape(value.toString())).toArray()))
        .append('\n');
  }
}
