package batchscope.app.cli;

import batchscope.app.inspection.InspectedFrame;
import batchscope.inspector.analysis.problem.ProblemGroup;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.output.OutputTarget;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Locale;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** The ways of giving a result that several subcommands share. */
final class CliOutput {
  /** Produces one JSON value. */
  @FunctionalInterface
  interface Json {
    void writeTo(JsonGenerator json) throws IOException;
  }

  private CliOutput() {}

  /** Refuses an output with the wrong suffix, so that a mistyped name cannot overwrite a scene. */
  static void requireSuffix(CommandSpec spec, Path out, String suffix) {
    if (!out.toString().toLowerCase(Locale.ROOT).endsWith(suffix)) {
      throw new ParameterException(
          spec.commandLine(), "-o must name a " + suffix + " file, not " + out);
    }
  }

  static void writePng(Path out, Pixels picture) throws BadFileException {
    OutputTarget.write(out, ImageFiles.quickPng(picture));
  }

  static void printJson(Writer out, Json value) throws IOException {
    JsonFactory factory =
        JsonFactory.builder().disable(StreamWriteFeature.AUTO_CLOSE_TARGET).build();
    try (JsonGenerator json = factory.createGenerator(out)) {
      json.setPrettyPrinter(
          new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")));
      value.writeTo(json);
    }
    out.write('\n');
  }

  /** A result that was made with placeholders must not pass for a whole one. */
  static void reportErrors(CommandSpec spec, InspectedFrame inspected) {
    ProblemGroup.of(inspected.withUndecodableImages().known()).stream()
        .filter(group -> group.severity() == Severity.ERROR)
        .flatMap(ProblemLines::of)
        .forEach(spec.commandLine().getErr()::println);
  }
}
