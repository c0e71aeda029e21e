package batchscope.scenes.format.csb;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.file.XmlTag;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A FlatBuffers table: its fields, in the order of their slots. */
record TableLayout(List<CsbField> fields) {
  static TableLayout of(CsbField... fields) {
    return new TableLayout(List.of(fields));
  }

  /** A table that begins as this one does. */
  TableLayout plus(CsbField... more) {
    return new TableLayout(Stream.concat(fields.stream(), Stream.of(more)).toList());
  }

  int encode(@Nullable XmlElement from, CsbEncoder out) throws BadFileException {
    CsbField.Value[] values = new CsbField.Value[fields.size()];
    // Backwards, so that references are met in the engine's order: a node's before its children's,
    // and all of them before the document's list of sheets.
    for (int slot = values.length - 1; slot >= 0; slot--) {
      values[slot] = fields.get(slot).encode(from, out);
    }
    return out.table(values);
  }

  void decode(FlatTable table, XmlTag into) throws BadFileException {
    for (int slot = 0; slot < fields.size(); slot++) {
      fields.get(slot).decode(table, slot, into);
    }
  }
}
