package batchscope.app.cli;

import batchscope.inspector.analysis.FrameCommand;
import batchscope.inspector.analysis.diff.FrameDiff;
import batchscope.inspector.analysis.diff.PropertyChange;
import batchscope.renderer.measure.PictureDiff;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The output of {@code diff --json}. Commands and draws have their indices in {@code inspect}. */
final class DiffJson {
  private final JsonGenerator json;

  @FunctionalInterface
  private interface Fields<T> {
    void write(T item) throws IOException;
  }

  private DiffJson(JsonGenerator json) {
    this.json = json;
  }

  static void write(FrameDiff diff, @Nullable PictureDiff pictures, Writer out) throws IOException {
    CliOutput.printJson(out, json -> new DiffJson(json).diff(diff, pictures));
  }

  private void diff(FrameDiff diff, @Nullable PictureDiff pictures) throws IOException {
    json.writeStartObject();
    json.writeBooleanField("same", diff.isEmpty());
    numbers("drawCalls", List.of(diff.before().drawCount(), diff.after().drawCount()));
    numbers("commands", List.of(diff.before().commandCount(), diff.after().commandCount()));
    objects("frame", diff.setup(), this::change);
    objects("added", diff.added(), command -> command("after", command));
    objects("removed", diff.removed(), command -> command("before", command));
    objects("changed", diff.changed(), this::changed);
    objects("split", diff.split(), split -> batches(List.of(split.whole()), split.parts()));
    objects("merged", diff.merged(), merged -> batches(merged.parts(), List.of(merged.whole())));
    json.writeObjectField(
        "differingPixels", pictures == null ? null : pictures.differing().cardinality());
    json.writeEndObject();
  }

  private void command(String side, FrameCommand command) throws IOException {
    json.writeStringField("node", command.source().name());
    json.writeStringField("type", command.command().type().name());
    json.writeNumberField(side, command.index());
  }

  private void changed(FrameDiff.Changed changed) throws IOException {
    command("after", changed.after());
    json.writeNumberField("before", changed.before().index());
    objects("changes", changed.changes(), this::change);
  }

  private void change(PropertyChange change) throws IOException {
    json.writeStringField("property", change.property());
    json.writeStringField("before", change.before());
    json.writeStringField("after", change.after());
  }

  private void batches(List<Integer> before, List<Integer> after) throws IOException {
    numbers("before", before);
    numbers("after", after);
  }

  private void numbers(String key, List<Integer> values) throws IOException {
    json.writeFieldName(key);
    json.writeArray(values.stream().mapToInt(Integer::intValue).toArray(), 0, values.size());
  }

  private <T> void objects(String key, List<T> items, Fields<T> fields) throws IOException {
    json.writeArrayFieldStart(key);
    for (T item : items) {
      json.writeStartObject();
      fields.write(item);
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
