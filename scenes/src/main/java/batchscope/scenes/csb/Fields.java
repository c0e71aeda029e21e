package batchscope.scenes.csb;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.XmlElement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields that hold texts, tables and vectors. The engine needs nearly all to be present. */
final class Fields {
  /** A slot that Studio never fills. */
  static final Field UNUSED = (from, out) -> Field.Value.ABSENT;

  private Fields() {}

  static Field constant(String text) {
    return (from, out) -> out.string(text);
  }

  static Field text(String attribute) {
    return new Text(attribute, "", false);
  }

  /** A text that Studio writes even when it is empty. */
  static Field text(String attribute, String absent) {
    return new Text(attribute, absent, true);
  }

  /** A table that holds more of the same element. */
  static Field table(Layout layout) {
    return table("", layout);
  }

  static Field table(String element, Layout layout) {
    return new Nested(element, layout);
  }

  /** A field of a child element. */
  static Field within(String element, Field field) {
    return new Within(element, field);
  }

  /** A field that is left out unless the source has the child {@code element}. */
  static Field optional(String element, Field field) {
    return new Optional(element, field);
  }

  /** A vector with a table for each {@code item} in the child {@code element}. */
  static Field tables(String element, String item, Layout layout) {
    return new Tables(element, item, layout);
  }

  /** A vector with a struct for each element in the child {@code element}. */
  static Field structs(String element, Struct item) {
    return new Structs(element, item);
  }

  /** The elements in the child {@code element} of {@code from}. */
  static List<XmlElement> items(@Nullable XmlElement from, String element) {
    XmlElement list = Field.child(from, element);
    return list == null ? List.of() : list.children();
  }

  private record Text(String attribute, String absent, boolean spelledOut) implements Field {
    @Override
    public Value encode(@Nullable XmlElement from, Encoder out) {
      return out.string(from == null ? absent : from.string(attribute, absent));
    }

    @Override
    public void decode(FlatTable table, int slot, Draft into) throws BadFileException {
      String text = table.string(slot);
      if (spelledOut || !text.isEmpty()) {
        into.set(attribute, text);
      }
    }
  }

  private record Nested(String element, Layout layout) implements Field {
    @Override
    public Value encode(@Nullable XmlElement from, Encoder out) throws BadFileException {
      return out.offset(layout.encode(Field.child(from, element), out));
    }

    @Override
    public void decode(FlatTable table, int slot, Draft into) throws BadFileException {
      FlatTable nested = table.table(slot);
      if (nested != null) {
        layout.decode(nested, into.child(element));
      }
    }
  }

  private record Within(String element, Field field) implements Field {
    @Override
    public Value encode(@Nullable XmlElement from, Encoder out) throws BadFileException {
      return field.encode(Field.child(from, element), out);
    }

    @Override
    public void decode(FlatTable table, int slot, Draft into) throws BadFileException {
      field.decode(table, slot, into.child(element));
    }
  }

  private record Optional(String element, Field field) implements Field {
    @Override
    public Value encode(@Nullable XmlElement from, Encoder out) throws BadFileException {
      return Field.child(from, element) == null ? Value.ABSENT : field.encode(from, out);
    }

    @Override
    public void decode(FlatTable table, int slot, Draft into) throws BadFileException {
      field.decode(table, slot, into);
    }
  }

  private record Tables(String element, String item, Layout layout) implements Field {
    @Override
    public Value encode(@Nullable XmlElement from, Encoder out) throws BadFileException {
      List<Integer> offsets = new ArrayList<>();
      for (XmlElement each : items(from, element)) {
        offsets.add(layout.encode(each, out));
      }
      return out.vector(offsets);
    }

    @Override
    public void decode(FlatTable table, int slot, Draft into) throws BadFileException {
      for (FlatTable each : table.tables(slot)) {
        layout.decode(each, into.child(element).append(new Draft(item)));
      }
    }
  }

  private record Structs(String element, Struct item) implements Field {
    @Override
    public Value encode(@Nullable XmlElement from, Encoder out) throws BadFileException {
      List<XmlElement> items = items(from, element);
      out.builder().startVector(item.size(), items.size(), item.alignment());
      for (int i = items.size() - 1; i >= 0; i--) {
        item.put(out.builder(), item.read(items.get(i)));
      }
      return out.offset(out.builder().endVector());
    }

    @Override
    public void decode(FlatTable table, int slot, Draft into) throws BadFileException {
      for (int position : table.structs(slot, item.size())) {
        item.decodeAt(table, position, into.child(element).append(new Draft(item.element())));
      }
    }
  }
}
