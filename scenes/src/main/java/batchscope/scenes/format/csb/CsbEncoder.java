package batchscope.scenes.format.csb;

import com.google.flatbuffers.FlatBufferBuilder;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A {@code .csb} being written, with the sheets met so far. */
final class CsbEncoder {
  private final FlatBufferBuilder builder = new FlatBufferBuilder();
  private final Set<String> sheets = new LinkedHashSet<>();

  FlatBufferBuilder builder() {
    return builder;
  }

  void useSheet(String sheet) {
    sheets.add(sheet);
  }

  List<String> sheets() {
    return List.copyOf(sheets);
  }

  CsbField.Value string(String text) {
    return offset(builder.createString(text));
  }

  CsbField.Value vector(List<Integer> offsets) {
    return offset(
        builder.createVectorOfTables(offsets.stream().mapToInt(Integer::intValue).toArray()));
  }

  CsbField.Value offset(int offset) {
    return slot -> builder.addOffset(slot, offset, 0);
  }

  /** Writes a table with one value for each slot, and returns its offset. */
  int table(CsbField.Value... values) {
    builder.startTable(values.length);
    for (int slot = 0; slot < values.length; slot++) {
      values[slot].addTo(slot);
    }
    return builder.endTable();
  }
}
