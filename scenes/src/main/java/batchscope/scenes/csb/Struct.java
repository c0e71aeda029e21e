package batchscope.scenes.csb;

import static batchscope.scenes.csb.Scalar.integer;
import static batchscope.scenes.csb.Scalar.level;
import static batchscope.scenes.csb.Scalar.number;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.XmlElement;
import com.google.flatbuffers.FlatBufferBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A FlatBuffers struct of members of one size.
 *
 * @param element the child whose attributes the members are; empty for the element's own
 */
record Struct(String element, List<Scalar> members) implements Field {
  private static final int GL_ONE = 1;
  private static final int GL_ONE_MINUS_SRC_ALPHA = 771;

  static Struct of(String element, Scalar... members) {
    return new Struct(element, List.of(members));
  }

  static Struct point(String element) {
    return of(element, number("X", 0).always(), number("Y", 0).always());
  }

  static Struct scale(String element, float x, float y) {
    return of(element, number("ScaleX", x).always(), number("ScaleY", y).always());
  }

  static Struct color(String element, int grey) {
    return of(
        element,
        level("A", 255).always(),
        level("R", grey).always(),
        level("G", grey).always(),
        level("B", grey).always());
  }

  static Struct blend(String element) {
    return of(element, integer("Src", GL_ONE), integer("Dst", GL_ONE_MINUS_SRC_ALPHA));
  }

  int alignment() {
    return members.get(0).size();
  }

  int size() {
    return members.size() * alignment();
  }

  @Override
  public Value encode(@Nullable XmlElement from, Encoder out) throws BadFileException {
    double[] values = read(Field.child(from, element));
    FlatBufferBuilder builder = out.builder();
    return slot -> {
      put(builder, values);
      builder.addStruct(slot, builder.offset(), 0);
    };
  }

  double[] read(@Nullable XmlElement from) throws BadFileException {
    double[] values = new double[members.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = members.get(i).read(from);
    }
    return values;
  }

  void put(FlatBufferBuilder builder, double[] values) {
    builder.prep(alignment(), size());
    for (int i = values.length - 1; i >= 0; i--) {
      members.get(i).put(builder, values[i]);
    }
  }

  @Override
  public void decode(FlatTable table, int slot, Draft into) throws BadFileException {
    int position = table.position(slot);
    if (position != 0) {
      decodeAt(table, position, into.child(element));
    }
  }

  void decodeAt(FlatTable table, int position, Draft into) throws BadFileException {
    for (int i = 0; i < members.size(); i++) {
      Scalar member = members.get(i);
      double value = member.get(table, position + i * alignment());
      if (member.spelledOut() || value != member.absent()) {
        into.set(member.attribute(), member.spell(value));
      }
    }
  }
}
