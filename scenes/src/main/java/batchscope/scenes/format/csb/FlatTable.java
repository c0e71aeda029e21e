package batchscope.scenes.format.csb;

import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import com.google.flatbuffers.Table;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A table of an untrusted file. The FlatBuffers runtime verifies nothing, so this adds what its
 * buffer's bounds checks leave open: offsets only lead forward, which rules out cycles, and all
 * that is read is charged against the file's size, which rules out blow-up through shared parts.
 */
final class FlatTable extends Table {
  /** Tables below the deepest node: its options, and theirs. */
  private static final int MAX_DEPTH = Limits.NESTING + 8;

  /** Writers may share equal strings, though never tables. */
  private static final int TEXT_SHARING = 8;

  private final Allowance allowance;
  private final int depth;

  private static final class Allowance {
    final Path file;
    long structure;
    long text;
    int nodes = Limits.NODES;

    Allowance(Path file, long size) {
      this.file = file;
      structure = size;
      text = TEXT_SHARING * size;
    }
  }

  private FlatTable(Allowance allowance, ByteBuffer buffer, int pointer, int depth)
      throws BadFileException {
    this.allowance = allowance;
    this.depth = depth;
    if (depth > MAX_DEPTH) {
      throw new BadFileException(
          allowance.file, "nested deeper than the limit of " + Limits.NESTING + " nodes");
    }
    bb = buffer;
    __reset(follow(pointer), buffer);
    spend(2 * Integer.BYTES);
  }

  static FlatTable root(Path file, byte[] bytes) throws BadFileException {
    ByteBuffer buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    return new FlatTable(new Allowance(file, bytes.length), buffer, 0, 0);
  }

  static BadFileException corrupt(Path file, String how) {
    return new BadFileException(file, "this .csb is truncated or corrupt: " + how);
  }

  BadFileException corrupt(String how) {
    return corrupt(allowance.file, how);
  }

  /** Counts this table as a node of the scene. */
  void countNode() throws BadFileException {
    if (--allowance.nodes < 0) {
      throw new BadFileException(
          allowance.file, "it holds more than the limit of " + Limits.NODES + " nodes");
    }
  }

  /** Where a slot's value lies in the buffer, or 0 if the slot is empty. */
  int position(int slot) {
    int offset = __offset(Short.BYTES * (slot + 2));
    return offset == 0 ? 0 : bb_pos + offset;
  }

  @Nullable FlatTable table(int slot) throws BadFileException {
    int pointer = position(slot);
    return pointer == 0 ? null : new FlatTable(allowance, bb, pointer, depth + 1);
  }

  List<FlatTable> tables(int slot) throws BadFileException {
    List<FlatTable> tables = new ArrayList<>();
    for (int pointer : items(slot, Integer.BYTES)) {
      tables.add(new FlatTable(allowance, bb, pointer, depth + 1));
    }
    return tables;
  }

  /** Where the structs of a vector lie. */
  int[] structs(int slot, int size) throws BadFileException {
    int[] positions = items(slot, size);
    spend(positions.length * size);
    return positions;
  }

  /** The text in a slot, which is empty if the slot is. */
  String string(int slot) throws BadFileException {
    int pointer = position(slot);
    return pointer == 0 ? "" : stringAt(pointer);
  }

  List<String> strings(int slot) throws BadFileException {
    List<String> strings = new ArrayList<>();
    for (int pointer : items(slot, Integer.BYTES)) {
      strings.add(stringAt(pointer));
    }
    return strings;
  }

  private String stringAt(int pointer) throws BadFileException {
    int start = follow(pointer);
    int length = length(start, 1);
    allowance.text -= length;
    spend(0);
    if (bb.get(start + Integer.BYTES + length) != 0) {
      throw corrupt("a text does not end where its length says");
    }
    return UTF_8.decode(bb.slice(start + Integer.BYTES, length)).toString();
  }

  private int[] items(int slot, int size) throws BadFileException {
    int pointer = position(slot);
    if (pointer == 0) {
      return new int[0];
    }
    int start = follow(pointer);
    return IntStream.range(0, length(start, size))
        .map(index -> start + Integer.BYTES + index * size)
        .toArray();
  }

  private int length(int start, int itemSize) throws BadFileException {
    long length = Integer.toUnsignedLong(bb.getInt(start));
    if (start + Integer.BYTES + length * itemSize > bb.limit()) {
      throw corrupt("a list or text is longer than the file");
    }
    return (int) length;
  }

  private int follow(int pointer) throws BadFileException {
    if (bb.getInt(pointer) <= 0) {
      throw corrupt("an offset leads backwards");
    }
    return __indirect(pointer);
  }

  private void spend(int bytes) throws BadFileException {
    allowance.structure -= bytes;
    if (allowance.structure < 0 || allowance.text < 0) {
      throw corrupt("it describes more than its size can hold");
    }
  }
}
