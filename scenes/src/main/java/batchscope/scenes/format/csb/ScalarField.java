package batchscope.scenes.format.csb;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.file.XmlTag;
import com.google.flatbuffers.FlatBufferBuilder;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A number, flag or choice that is an attribute in the source. The two formats each leave out a
 * default, and not always the same one.
 *
 * @param absent the value of a missing attribute
 * @param unstored the value of an empty slot
 * @param words the attribute's text for each value from 0, for a flag or choice
 * @param spelledOut whether Studio writes the attribute even at its default
 */
record ScalarField(
    Type type,
    String attribute,
    double absent,
    double unstored,
    List<String> words,
    boolean spelledOut)
    implements CsbField {

  enum Type {
    BYTE,
    INT,
    FLOAT
  }

  private static final List<String> FLAG = List.of("False", "True");
  private static final int STUDIO_DECIMALS = 4;

  static ScalarField flag(String attribute) {
    return new ScalarField(Type.BYTE, attribute, 0, 0, FLAG, false);
  }

  static ScalarField flagOn(String attribute) {
    return new ScalarField(Type.BYTE, attribute, 1, 1, FLAG, false);
  }

  static ScalarField level(String attribute, int absent) {
    return new ScalarField(Type.BYTE, attribute, absent, absent, List.of(), false);
  }

  static ScalarField integer(String attribute, int absent) {
    return new ScalarField(Type.INT, attribute, absent, absent, List.of(), absent != 0);
  }

  static ScalarField number(String attribute, float absent) {
    return new ScalarField(Type.FLOAT, attribute, absent, absent, List.of(), absent != 0);
  }

  static ScalarField choice(String attribute, String... words) {
    return new ScalarField(Type.INT, attribute, 0, 0, List.of(words), false);
  }

  /** Where an empty slot means something other than a missing attribute does. */
  ScalarField unstored(double value) {
    return new ScalarField(type, attribute, absent, value, words, spelledOut);
  }

  ScalarField always() {
    return new ScalarField(type, attribute, absent, unstored, words, true);
  }

  int size() {
    return type == Type.BYTE ? Byte.BYTES : Integer.BYTES;
  }

  double read(@Nullable XmlElement from) {
    if (from == null) {
      return absent;
    }
    if (!words.isEmpty()) {
      String word = from.string(attribute, "");
      for (int value = 0; value < words.size(); value++) {
        if (words.get(value).equalsIgnoreCase(word)) {
          return value;
        }
      }
      return absent;
    }
    return type == Type.FLOAT
        ? from.number(attribute, (float) absent)
        : from.integer(attribute, (int) absent);
  }

  @Override
  public Value encode(@Nullable XmlElement from, CsbEncoder out) throws BadFileException {
    double value = read(from);
    FlatBufferBuilder builder = out.builder();
    return switch (type) {
      case BYTE -> slot -> builder.addByte(slot, (byte) value, (byte) unstored);
      case INT -> slot -> builder.addInt(slot, (int) value, (int) unstored);
      case FLOAT -> slot -> builder.addFloat(slot, (float) value, unstored);
    };
  }

  /** Writes a value as the member of a struct. */
  void put(FlatBufferBuilder builder, double value) {
    switch (type) {
      case BYTE -> builder.putByte((byte) value);
      case INT -> builder.putInt((int) value);
      case FLOAT -> builder.putFloat((float) value);
    }
  }

  @Override
  public void decode(FlatTable table, int slot, XmlTag into) throws BadFileException {
    int position = table.position(slot);
    double value = position == 0 ? unstored : get(table, position);
    if (spelledOut || value != absent) {
      into.set(attribute, spell(value));
    }
  }

  double get(FlatTable table, int position) {
    ByteBuffer buffer = table.getByteBuffer();
    return switch (type) {
      case BYTE -> Byte.toUnsignedInt(buffer.get(position));
      case INT -> buffer.getInt(position);
      case FLOAT -> buffer.getFloat(position);
    };
  }

  /** Studio's spelling, with more than its four decimals where the value needs them. */
  String spell(double value) {
    if (words.equals(FLAG)) {
      return words.get(value == 0 ? 0 : 1);
    }
    if (type != Type.FLOAT) {
      boolean named = value >= 0 && value < words.size();
      return named ? words.get((int) value) : Integer.toString((int) value);
    }
    if (!Double.isFinite(value)) {
      return Double.toString(value);
    }
    BigDecimal decimal = new BigDecimal(Float.toString((float) value)).stripTrailingZeros();
    return decimal.setScale(Math.max(STUDIO_DECIMALS, decimal.scale())).toPlainString();
  }
}
