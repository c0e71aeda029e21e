package batchscope.scenes.csb;

import com.google.flatbuffers.FlatBufferBuilder;
import java.util.ArrayList;
import java.util.List;

/** A {@code .csb} being written, with the references met so far. */
final class Encoder {
  private final FlatBufferBuilder builder = new FlatBufferBuilder();
  private final List<Reference> references = new ArrayList<>();

  private String user = "a timeline";

  /** Says whose references follow. */
  void enterNode(String name) {
    user = "the node \"" + name + "\"";
  }

  String user() {
    return user;
  }

  FlatBufferBuilder builder() {
    return builder;
  }

  void refer(Reference reference) {
    references.add(reference);
  }

  List<Reference> references() {
    return List.copyOf(references);
  }

  Field.Value string(String text) {
    return offset(builder.createString(text));
  }

  Field.Value vector(List<Integer> offsets) {
    return offset(
        builder.createVectorOfTables(offsets.stream().mapToInt(Integer::intValue).toArray()));
  }

  Field.Value offset(int offset) {
    return slot -> builder.addOffset(slot, offset, 0);
  }

  /** Writes a table with one value for each slot, and returns its offset. */
  int table(Field.Value... values) {
    builder.startTable(values.length);
    for (int slot = 0; slot < values.length; slot++) {
      values[slot].addTo(slot);
    }
    return builder.endTable();
  }
}
