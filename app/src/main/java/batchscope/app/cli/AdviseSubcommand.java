package batchscope.app.cli;

import batchscope.app.inspection.InspectedFrame;
import batchscope.renderer.capture.Capture;
import batchscope.renderer.context.GlContext;
import batchscope.renderer.context.GlUnavailableException;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.optimize.advice.Advice;
import batchscope.scenes.optimize.advice.AdviceReport;
import batchscope.scenes.optimize.advice.Advisor;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "advise",
    description = "Says what to change in a game so that its frames take fewer draws.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class AdviseSubcommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      arity = "1..*",
      paramLabel = "CAPTURE",
      description =
          "Captures of one game. Each change is chosen over, and compared in, all of them.")
  private List<Path> captures;

  @Option(
      names = {"-o", "--out"},
      paramLabel = "DIR",
      description = "Writes the sheets, and the advice as advice.txt, into this folder.")
  private @Nullable Path out;

  @Option(names = "--json", description = "Prints JSON.")
  private boolean json;

  @Override
  public Integer call() throws IOException, GlUnavailableException {
    Progress progress = new ProgressLines(spec.commandLine().getErr());
    List<Frame> frames = read(progress);
    AdviceReport report;
    try (GlContext ignored = GlContext.create();
        GlBackend backend = new GlBackend()) {
      report = Advisor.advise(frames, backend, progress);
    }
    List<AssetPath> written = out == null ? List.of() : report.write(out, captures, progress);
    PrintWriter results = spec.commandLine().getOut();
    if (json) {
      CliOutput.printJson(results, generator -> writeJson(report, written, generator));
    } else {
      print(report, written, results);
    }
    return Cli.DONE;
  }

  private List<Frame> read(Progress progress) throws BadFileException {
    List<Frame> frames = new ArrayList<>();
    for (Path file : captures) {
      if (!Capture.isCapture(file)) {
        throw new ParameterException(
            spec.commandLine(),
            "advise takes "
                + Capture.EXTENSION
                + " captures, not "
                + file
                + ". For a scene or a project, use optimize");
      }
      progress.step("Reading", frames.size(), captures.size());
      frames.add(InspectedFrame.openCapture(file).frame());
      if (!Advisor.areOfOneGame(frames.get(0), frames.get(frames.size() - 1))) {
        throw new BadFileException(
            file,
            "this is not of the same game and engine as "
                + captures.get(0)
                + "; advise on each apart");
      }
    }
    return frames;
  }

  private void print(AdviceReport report, List<AssetPath> written, PrintWriter results) {
    report.text().lines().forEach(results::println);
    if (out != null) {
      results.println(
          "\nWrote "
              + written.stream().map(AssetPath::text).collect(Collectors.joining(", "))
              + " in "
              + out);
    } else if (report.advice().stream().anyMatch(Advice::hasFiles)) {
      results.println("\nTo write the files that this code needs, add --out DIR.");
    }
  }

  private void writeJson(AdviceReport report, List<AssetPath> written, JsonGenerator json)
      throws IOException {
    json.writeStartObject();
    json.writeNumberField("before", report.drawsBefore());
    json.writeNumberField("after", report.drawsAfter());
    json.writeArrayFieldStart("advice");
    for (Advice advice : report.advice()) {
      writeAdvice(advice, json);
    }
    json.writeEndArray();
    json.writeArrayFieldStart("captures");
    for (int i = 0; i < captures.size(); i++) {
      json.writeStartObject();
      json.writeStringField("file", captures.get(i).toString());
      json.writeNumberField("before", report.before().get(i));
      json.writeNumberField("after", report.after().get(i));
      json.writeEndObject();
    }
    json.writeEndArray();
    writeTexts("files", written.stream().map(AssetPath::text).toList(), json);
    writeTexts("leftAlone", report.notes(), json);
    json.writeEndObject();
  }

  private static void writeAdvice(Advice advice, JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeStringField("kind", advice.kind().code());
    json.writeStringField("title", advice.title());
    json.writeNumberField("saved", advice.saved());
    writeTexts(
        "nodes",
        advice.nodes().stream()
            .map(node -> node.name().isEmpty() ? node.label() : node.name())
            .toList(),
        json);
    json.writeNumberField("textureBytes", advice.textureBytes());
    json.writeNumberField("levels", advice.levels());
    json.writeStringField("assumes", advice.kind().assumption());
    json.writeStringField("code", advice.code());
    json.writeEndObject();
  }

  private static void writeTexts(String key, List<String> texts, JsonGenerator json)
      throws IOException {
    json.writeFieldName(key);
    json.writeArray(texts.toArray(String[]::new), 0, texts.size());
  }
}
