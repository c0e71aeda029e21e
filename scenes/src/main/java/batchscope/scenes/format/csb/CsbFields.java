package batchscope.scenes.format.csb;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.file.XmlTag;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields that hold texts, tables and vectors. The engine needs nearly all to be present. */
final class CsbFields {
  /** A slot that Studio never fills. */
  static final CsbField UNUSED = (from, out) -> CsbField.Value.ABSENT;

  private CsbFields() {}

  static CsbField constant(String text) {
    return (from, out) -> out.string(text);
  }

  static CsbField text(String attribute) {
    return new Text(attribute, "", false);
  }

  /** A text that Studio writes even when it is empty. */
  static CsbField text(String attribute, String absent) {
    return new Text(attribute, absent, true);
  }

  /** A table that holds more of the same element. */
  static CsbField table(TableLayout layout) {
    return table("", layout);
  }

  static CsbField table(String element, TableLayout layout) {
    return new Nested(element, layout);
  }

  /** A field of a child element. */
  static CsbField within(String element, CsbField field) {
    return new Within(element, field);
  }

  /** A field that is left out unless the source has the child {@code element}. */
  static CsbField optional(String element, CsbField field) {
    return new Optional(element, field);
  }

  /** A vector with a table for each {@code item} in the child {@code element}. */
  static CsbField tables(String element, String item, TableLayout layout) {
    return new Tables(element, item, layout);
  }

  /** A vector with a struct for each element in the child {@code element}. */
  static CsbField structs(String element, StructField item) {
    return new Structs(element, item);
  }

  /** The elements in the child {@code element} of {@code from}. */
  static List<XmlElement> items(@Nullable XmlElement from, String element) {
    XmlElement list = CsbField.child(from, element);
    return list == null ? List.of() : list.children();
  }

  private record Text(String attribute, String absent, boolean spelledOut) implements CsbField {
    @Override
    public Value encode(@Nullable XmlElement from, CsbEncoder out) {
      return out.string(from == null ? absent : from.string(attribute, absent));
    }

    @Override
    public void decode(FlatTable table, int slot, XmlTag into) throws BadFileException {
      String text = table.string(slot);
      if (spelledOut || !text.isEmpty()) {
        into.set(attribute, text);
      }
    }
  }

  private record Nested(String element, TableLayout layout) implements CsbField {
    @Override
    public Value encode(@Nullable XmlElement from, CsbEncoder out) throws BadFileException {
      return out.offset(layout.encode(CsbField.child(from, element), out));
    }

    @Override
    public void decode(FlatTable table, int slot, XmlTag into) throws BadFileException {
      FlatTable nested = table.table(slot);
      if (nested != null) {
        layout.decode(nested, into.child(element));
      }
    }
  }

  private record Within(String element, CsbField field) implements CsbField {
    @Override
    public Value encode(@Nullable XmlElement from, CsbEncoder out) throws BadFileException {
      return field.encode(CsbField.child(from, element), out);
    }

    @Override
    public void decode(FlatTable table, int slot, XmlTag into) throws BadFileException {
      field.decode(table, slot, into.child(element));
    }
  }

  private record Optional(String element, CsbField field) implements CsbField {
    @Override
    public Value encode(@Nullable XmlElement from, CsbEncoder out) throws BadFileException {
      return CsbField.child(from, element) == null ? Value.ABSENT : field.encode(from, out);
    }

    @Override
    public void decode(FlatTable table, int slot, XmlTag into) throws BadFileException {
      field.decode(table, slot, into);
    }
  }

  private record Tables(String element, String item, TableLayout layout) implements CsbField {
    @Override
    public Value encode(@Nullable XmlElement from, CsbEncoder out) throws BadFileException {
      List<Integer> offsets = new ArrayList<>();
      for (XmlElement each : items(from, element)) {
        offsets.add(layout.encode(each, out));
      }
      return out.vector(offsets);
    }

    @Override
    public void decode(FlatTable table, int slot, XmlTag into) throws BadFileException {
      for (FlatTable each : table.tables(slot)) {
        layout.decode(each, into.child(element).add(new XmlTag(item)));
      }
    }
  }

  private record Structs(String element, StructField item) implements CsbField {
    @Override
    public Value encode(@Nullable XmlElement from, CsbEncoder out) throws BadFileException {
      List<XmlElement> items = items(from, element);
      out.builder().startVector(item.size(), items.size(), item.alignment());
      for (int i = items.size() - 1; i >= 0; i--) {
        item.put(out.builder(), item.read(items.get(i)));
      }
      return out.offset(out.builder().endVector());
    }

    @Override
    public void decode(FlatTable table, int slot, XmlTag into) throws BadFileException {
      for (int position : table.structs(slot, item.size())) {
        item.decodeAt(table, position, into.child(element).add(new XmlTag(item.element())));
      }
    }
  }
}
