package batchscope.app.cli;

import batchscope.renderer.command.Source;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.optimize.ChangeSummary;
import batchscope.scenes.optimize.Optimizer;
import batchscope.scenes.optimize.RemainingBreak;
import batchscope.scenes.optimize.SceneSaving;
import batchscope.scenes.optimize.code.CodeRisk;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The output of {@code optimize}. */
final class OptimizeReport {
  private static final int NAMES_LISTED = 4;
  private static final int BREAKS_LISTED = 40;

  private final Optimizer optimizer;
  private final boolean isProject;
  private final Path file;
  private final List<SceneSaving> scenes;
  private final List<ChangeSummary> applied;
  private final List<ChangeSummary> offers;

  OptimizeReport(Optimizer optimizer, boolean isProject, Path file) throws IOException {
    this.optimizer = optimizer;
    this.isProject = isProject;
    this.file = file;
    scenes = optimizer.scenes();
    applied = optimizer.applied();
    offers = optimizer.offers();
  }

  void print(PrintWriter out) throws IOException {
    List<String> lines = new ArrayList<>(summary());
    if (isProject) {
      section(lines, "Scenes (draw calls, and at the peak):", sceneRows());
    }
    section(lines, "Applied:", applied.stream().flatMap(OptimizeReport::describeApplied).toList());
    section(
        lines,
        "Left alone for the game's code:",
        optimizer.risks().stream()
            .map(
                risk ->
                    "%s (%s): see %s".formatted(risk.subject(), risk.kind().code(), risk.line()))
            .toList());
    section(
        lines,
        "Published as frames of the same name, and no longer as files:",
        optimizer.framesOnly());
    section(
        lines,
        offers.size() > 1 ? "On request (each counted with the others made too):" : "On request:",
        offers.stream()
            .map(
                offer ->
                    "--also %s saves %s. %s"
                        .formatted(
                            offer.kind().code(),
                            Formatting.whole(offer.saved()),
                            offer.kind().caveat()))
            .toList());
    if (!isProject) {
      section(lines, "Breaks that stay:", breakRows());
    }
    lines.addAll(List.of("", "Wrote " + file));
    lines.forEach(line -> out.println(FrameTable.printable(line)));
  }

  private List<String> summary() throws IOException {
    String code =
        optimizer.code().isEmpty()
            ? "not found; name its folder with --code"
            : optimizer.code().stream().map(Path::toString).collect(Collectors.joining(", "));
    if (applied.isEmpty()) {
      return List.of(
          "Nothing to gain%s: the %s stays at %s."
              .formatted(
                  offers.isEmpty() ? "" : " by default",
                  isProject ? "project" : "scene",
                  Formatting.count(optimizer.drawsBefore(), "draw call")));
    }
    boolean shows = applied.stream().anyMatch(change -> change.kind().changesPicture());
    return List.of(
        "Draw calls:     " + change(optimizer.drawsBefore(), optimizer.drawsAfter()),
        "At the peak:    " + change(total(SceneSaving::peakBefore), total(SceneSaving::peakAfter)),
        "Texture memory: "
            + Formatting.bytes(optimizer.bytesBefore())
            + " -> "
            + Formatting.bytes(optimizer.bytesAfter()),
        "Proof:          %sno channel moved by more than %s in %s"
            .formatted(
                shows ? "apart from the text and blends that you asked to change, " : "",
                Formatting.count(optimizer.levels(), "level"),
                Formatting.count(optimizer.pictures(), "picture")),
        "Game's code:    " + code);
  }

  private int total(ToIntFunction<SceneSaving> figure) {
    return scenes.stream().mapToInt(figure).sum();
  }

  private static String change(int before, int after) {
    return Formatting.whole(before) + " -> " + Formatting.whole(after);
  }

  private static void section(List<String> lines, String title, List<String> rows) {
    if (!rows.isEmpty()) {
      lines.addAll(List.of("", title));
      rows.forEach(row -> lines.add("  " + row));
    }
  }

  private List<String> sceneRows() {
    return scenes.stream()
        .map(
            scene ->
                "%12s  %12s  %s"
                    .formatted(
                        change(scene.before(), scene.after()),
                        change(scene.peakBefore(), scene.peakAfter()),
                        scene.file()))
        .toList();
  }

  private List<String> breakRows() throws IOException {
    List<RemainingBreak> breaks = optimizer.remainingBreaks(scenes.get(0).file());
    List<String> rows = new ArrayList<>();
    breaks.stream()
        .limit(BREAKS_LISTED)
        .forEach(left -> rows.add("Batch " + left.draw() + ": " + left.reason()));
    if (breaks.size() > BREAKS_LISTED) {
      rows.add(
          "and " + Formatting.whole(breaks.size() - BREAKS_LISTED) + " more, which --json lists");
    }
    return rows;
  }

  private static Stream<String> describeApplied(ChangeSummary change) {
    String names =
        change.nodes().stream()
            .limit(NAMES_LISTED)
            .map(Source::label)
            .collect(Collectors.joining(", "));
    int more = change.nodes().size() - NAMES_LISTED;
    String effect =
        change.saved() > 0
            ? "saves " + Formatting.whole(change.saved())
            : "lets another change work";
    String nodes =
        names.isEmpty()
            ? ""
            : " (" + names + (more > 0 ? " and " + Formatting.whole(more) + " more" : "") + ")";
    return Stream.of(change.kind().title() + ": " + effect + nodes, "  " + change.kind().caveat())
        .filter(line -> !line.isBlank());
  }

  void writeJson(PrintWriter out) throws IOException {
    CliOutput.printJson(out, this::write);
  }

  private void write(JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeNumberField("before", optimizer.drawsBefore());
    json.writeNumberField("after", optimizer.drawsAfter());
    writePair(json, "peakDrawCalls", total(SceneSaving::peakBefore), total(SceneSaving::peakAfter));
    json.writeStringField("file", file.toString());
    writeChanges(json, "applied", applied);
    writeChanges(json, "offers", offers);
    writePair(json, "textureBytes", optimizer.bytesBefore(), optimizer.bytesAfter());
    json.writeNumberField("levels", optimizer.levels());
    writeStrings(json, "code", optimizer.code().stream().map(Path::toString).toList());
    json.writeArrayFieldStart("leftAlone");
    for (CodeRisk risk : optimizer.risks()) {
      json.writeStartObject();
      json.writeStringField("kind", risk.kind().code());
      json.writeStringField("subject", risk.subject());
      json.writeStringField("file", risk.line().file());
      json.writeNumberField("line", risk.line().number());
      json.writeEndObject();
    }
    json.writeEndArray();
    writeStrings(json, "framesOnly", optimizer.framesOnly());
    if (isProject) {
      writeScenes(json);
    } else {
      writeRemaining(json, scenes.get(0));
    }
    json.writeEndObject();
  }

  private void writeScenes(JsonGenerator json) throws IOException {
    json.writeArrayFieldStart("scenes");
    for (SceneSaving scene : scenes) {
      json.writeStartObject();
      json.writeStringField("file", scene.file());
      json.writeNumberField("before", scene.before());
      json.writeNumberField("after", scene.after());
      writePair(json, "peakDrawCalls", scene.peakBefore(), scene.peakAfter());
      writePair(json, "textureBytes", scene.bytesBefore(), scene.bytesAfter());
      writeRemaining(json, scene);
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void writeRemaining(JsonGenerator json, SceneSaving scene) throws IOException {
    json.writeArrayFieldStart("remaining");
    for (RemainingBreak left : optimizer.remainingBreaks(scene.file())) {
      json.writeStartObject();
      json.writeNumberField("draw", left.draw());
      json.writeStringField("node", left.node().label());
      json.writeStringField("reason", left.reason());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private static void writeChanges(JsonGenerator json, String name, List<ChangeSummary> changes)
      throws IOException {
    json.writeArrayFieldStart(name);
    for (ChangeSummary change : changes) {
      json.writeStartObject();
      json.writeStringField("kind", change.kind().code());
      json.writeStringField("title", change.kind().title());
      json.writeNumberField("saved", change.saved());
      writeStrings(json, "nodes", change.nodes().stream().map(Source::label).toList());
      json.writeStringField("caveat", change.kind().caveat());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private static void writePair(JsonGenerator json, String name, long before, long after)
      throws IOException {
    json.writeObjectFieldStart(name);
    json.writeNumberField("before", before);
    json.writeNumberField("after", after);
    json.writeEndObject();
  }

  private static void writeStrings(JsonGenerator json, String name, List<String> values)
      throws IOException {
    json.writeFieldName(name);
    json.writeArray(values.toArray(String[]::new), 0, values.size());
  }
}
