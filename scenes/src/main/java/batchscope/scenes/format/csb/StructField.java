package batchscope.scenes.format.csb;

import static batchscope.scenes.format.csb.ScalarField.integer;
import static batchscope.scenes.format.csb.ScalarField.level;
import static batchscope.scenes.format.csb.ScalarField.number;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.file.XmlTag;
import com.google.flatbuffers.FlatBufferBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A FlatBuffers struct of members of one size.
 *
 * @param element the child whose attributes the members are; empty for the element's own
 */
record StructField(String element, List<ScalarField> members) implements CsbField {
  private static final int GL_ONE = 1;
  private static final int GL_ONE_MINUS_SRC_ALPHA = 771;

  static StructField of(String element, ScalarField... members) {
    return new StructField(element, List.of(members));
  }

  static StructField point(String element) {
    return of(element, number("X", 0).always(), number("Y", 0).always());
  }

  static StructField scale(String element, float x, float y) {
    return of(element, number("ScaleX", x).always(), number("ScaleY", y).always());
  }

  static StructField color(String element, int grey) {
    return of(
        element,
        level("A", 255).always(),
        level("R", grey).always(),
        level("G", grey).always(),
        level("B", grey).always());
  }

  static StructField blend(String element) {
    return of(element, integer("Src", GL_ONE), integer("Dst", GL_ONE_MINUS_SRC_ALPHA));
  }

  int alignment() {
    return members.get(0).size();
  }

  int size() {
    return members.size() * alignment();
  }

  @Override
  public Value encode(@Nullable XmlElement from, CsbEncoder out) throws BadFileException {
    double[] values = read(CsbField.child(from, element));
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
  public void decode(FlatTable table, int slot, XmlTag into) throws BadFileException {
    int position = table.position(slot);
    if (position != 0) {
      decodeAt(table, position, into.child(element));
    }
  }

  void decodeAt(FlatTable table, int position, XmlTag into) throws BadFileException {
    for (int i = 0; i < members.size(); i++) {
      ScalarField member = members.get(i);
      double value = member.get(table, position + i * alignment());
      if (member.spelledOut() || value != member.absent()) {
        into.set(member.attribute(), member.spell(value));
      }
    }
  }
}
