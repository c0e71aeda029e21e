package batchscope.app.cli;

import batchscope.renderer.command.Source;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.optimize.RemainingBreak;
import batchscope.scenes.optimize.RenderedScene;
import batchscope.scenes.optimize.Suggestion;
import batchscope.scenes.optimize.Suggestion.Part;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The output of {@code optimize}. */
record OptimizeReport(
    RenderedScene before,
    Optional<Suggestion> applied,
    List<RemainingBreak> remainingBreaks,
    Path file) {
  private static final int NODES_NAMED = 4;
  private static final int BREAKS_LISTED = 40;

  private RenderedScene after() {
    return applied.map(Suggestion::after).orElse(before);
  }

  private List<Part> parts() {
    return applied.map(Suggestion::parts).orElse(List.of());
  }

  void print(PrintWriter out) {
    if (applied.isEmpty()) {
      out.println(
          "Nothing to gain: the scene stays at "
              + Formatting.count(before.draws(), "draw call")
              + ".");
    } else {
      out.println(
          "Draw calls:     "
              + Formatting.whole(before.draws())
              + " -> "
              + Formatting.whole(after().draws()));
      out.println(
          "Texture memory: "
              + Formatting.bytes(before.textureBytes())
              + " -> "
              + Formatting.bytes(after().textureBytes()));
      out.println(
          "Proof:          no channel moved by more than %s in %s"
              .formatted(
                  Formatting.count(applied.get().levels(), "level"),
                  Formatting.count(applied.get().pictures(), "picture")));
      out.println();
      out.println("Applied:");
      parts().forEach(part -> out.println(FrameTable.printable(line(part))));
    }
    if (!remainingBreaks.isEmpty()) {
      out.println();
      out.println("Breaks that stay:");
      remainingBreaks.stream()
          .limit(BREAKS_LISTED)
          .forEach(
              left ->
                  out.println(
                      FrameTable.printable("  Batch " + left.draw() + ": " + left.reason())));
      if (remainingBreaks.size() > BREAKS_LISTED) {
        out.println(
            "  and "
                + Formatting.whole(remainingBreaks.size() - BREAKS_LISTED)
                + " more, which --json lists");
      }
    }
    out.println();
    out.println("Wrote " + file);
  }

  private static String line(Part part) {
    String names =
        part.nodes().stream()
            .limit(NODES_NAMED)
            .map(Source::label)
            .collect(Collectors.joining(", "));
    int more = part.nodes().size() - NODES_NAMED;
    String effect =
        part.saved() > 0 ? "saves " + Formatting.whole(part.saved()) : "lets another change work";
    return "  %s: %s (%s%s)"
        .formatted(
            part.kind().title(),
            effect,
            names,
            more > 0 ? " and " + Formatting.whole(more) + " more" : "");
  }

  void writeJson(PrintWriter out) throws IOException {
    CliOutput.printJson(out, this::write);
  }

  private void write(JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeNumberField("before", before.draws());
    json.writeNumberField("after", after().draws());
    json.writeStringField("file", file.toString());
    json.writeArrayFieldStart("applied");
    for (Part part : parts()) {
      json.writeStartObject();
      json.writeStringField("kind", part.kind().code());
      json.writeStringField("title", part.kind().title());
      json.writeNumberField("saved", part.saved());
      json.writeFieldName("nodes");
      json.writeArray(
          part.nodes().stream().map(Source::label).toArray(String[]::new), 0, part.nodes().size());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeObjectFieldStart("textureBytes");
    json.writeNumberField("before", before.textureBytes());
    json.writeNumberField("after", after().textureBytes());
    json.writeEndObject();
    json.writeNumberField("levels", applied.map(Suggestion::levels).orElse(0));
    json.writeArrayFieldStart("remaining");
    for (RemainingBreak left : remainingBreaks) {
      json.writeStartObject();
      json.writeNumberField("draw", left.draw());
      json.writeStringField("node", left.node().label());
      json.writeStringField("reason", left.reason());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }
}
