package batchscope.app.cli;

import batchscope.app.inspection.InspectedFrame;
import batchscope.inspector.analysis.FrameCommand;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.Source;
import batchscope.renderer.frame.BreakCause;
import batchscope.renderer.frame.Draw;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.GameRecord;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Texture;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.text.Formatting;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix4x3f;
import org.jspecify.annotations.Nullable;

/** The output of {@code inspect --json}, streamed, since a frame may have 100,000 commands. */
final class FrameJson {
  private final Frame frame;
  private final JsonGenerator json;

  private FrameJson(Frame frame, JsonGenerator json) {
    this.frame = frame;
    this.json = json;
  }

  static void write(InspectedFrame inspected, int peakDrawCalls, Writer out) throws IOException {
    CliOutput.printJson(
        out,
        json -> new FrameJson(inspected.frame(), json).frame(peakDrawCalls, inspected.problems()));
  }

  private void frame(int peakDrawCalls, List<Problem> problems) throws IOException {
    json.writeStartObject();
    numbers("size", frame.setup().camera().width(), frame.setup().camera().height());
    json.writeNumberField("drawCalls", frame.drawCount());
    json.writeNumberField("peakDrawCalls", peakDrawCalls);
    Optional<GameRecord> game = frame.game();
    if (game.isPresent()) {
      json.writeStringField("engine", frame.engine().name());
      json.writeNumberField("engineDrawCalls", game.get().engineDrawCalls());
    }
    json.writeArrayFieldStart("draws");
    for (Draw draw : frame.draws()) {
      draw(draw);
    }
    json.writeEndArray();
    json.writeArrayFieldStart("commands");
    for (int command = 0; command < frame.commandCount(); command++) {
      command(command);
    }
    json.writeEndArray();
    writeProblems(problems, json);
    json.writeEndObject();
  }

  private void draw(Draw draw) throws IOException {
    json.writeStartObject();
    strings(
        "nodes", draw.commands().mapToObj(i -> frame.command(i).source().nameOrAlias()).toList());
    json.writeStringField("type", draw.type().name());
    json.writeNumberField("count", draw.count());
    strings("causes", draw.causes().stream().map(BreakCause::code).toList());
    json.writeEndObject();
  }

  private void command(int index) throws IOException {
    RenderCommand command = frame.command(index);
    Material material = new FrameCommand(frame, index).knownMaterial();
    Geometry geometry = command.geometry();
    Texture texture = material == null ? null : material.texture();
    json.writeStartObject();
    json.writeStringField("node", command.source().nameOrAlias());
    if (command.source().certainty() == Source.Certainty.INFERRED) {
      json.writeBooleanField("nodeInferred", true);
    }
    if (command.part().count() > 1) {
      numbers("part", (float) command.part().index(), (float) command.part().count());
    }
    json.writeStringField("type", command.type().name());
    json.writeFieldName("globalZ");
    number(command.order().globalZ());
    json.writeStringField(
        "texture",
        texture != null && texture.origin() == Texture.Origin.FILE ? texture.name() : null);
    strings(
        "blend",
        material == null
            ? null
            : List.of(material.blend().source().name(), material.blend().destination().name()));
    numbers("mv", frame.mv(index, new Matrix4x3f()).get4x4(new float[16]));
    json.writeObjectField("count", geometry == null ? null : geometry.count());
    json.writeObjectField("draw", frame.drawOf(index) < 0 ? null : frame.drawOf(index));
    json.writeStringField("materialId", material == null ? null : material.hexId());
    json.writeEndObject();
  }

  static void writeProblems(List<Problem> problems, JsonGenerator json) throws IOException {
    json.writeArrayFieldStart("problems");
    for (Problem problem : problems) {
      json.writeStartObject();
      json.writeStringField("severity", problem.severity().toString());
      json.writeStringField("code", problem.code());
      json.writeStringField("node", problem.node() == null ? null : problem.node().nameOrAlias());
      json.writeStringField("message", problem.message());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void strings(String key, @Nullable List<? extends @Nullable String> values)
      throws IOException {
    json.writeFieldName(key);
    if (values == null) {
      json.writeNull();
    } else {
      json.writeStartArray();
      for (String value : values) {
        json.writeString(value);
      }
      json.writeEndArray();
    }
  }

  private void numbers(String key, float... values) throws IOException {
    json.writeArrayFieldStart(key);
    for (float value : values) {
      number(value);
    }
    json.writeEndArray();
  }

  /** JSON has no infinity, which scales that overflow can give. */
  private void number(float value) throws IOException {
    if (Float.isFinite(value)) {
      json.writeNumber(Formatting.exact(value));
    } else {
      json.writeNull();
    }
  }
}
