package batchscope.scenes.format.csb;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.file.XmlTag;
import org.jspecify.annotations.Nullable;

/** One slot of a FlatBuffers table, and the place in a {@code .csd} element that it stands for. */
interface CsbField {
  /** A value whose strings, vectors and tables are written, waiting for its own table to start. */
  interface Value {
    Value ABSENT = slot -> {};

    void addTo(int slot);
  }

  /** Takes the value from an element; one that the source lacks gives the defaults. */
  Value encode(@Nullable XmlElement from, CsbEncoder out) throws BadFileException;

  /** Puts the value into an element. A slot that only repeats others has nothing to put. */
  default void decode(FlatTable table, int slot, XmlTag into) throws BadFileException {}

  /** The child of that name. The empty name means the element itself. */
  static @Nullable XmlElement child(@Nullable XmlElement parent, String name) {
    return parent == null || name.isEmpty() ? parent : parent.child(name);
  }
}
