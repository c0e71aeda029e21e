package batchscope.renderer.capture;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import batchscope.renderer.material.Uniform;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Takes a uniform block apart, so that its members can be shown and compared like other uniforms.
 */
final class BlockMembers {
  /** The numbers in a value of each GL type. A matrix's columns are padded to four. */
  private static final Map<Integer, Integer> FLOAT_TYPES =
      Map.of(0x1406, 1, 0x8b50, 2, 0x8b51, 3, 0x8b52, 4, 0x8b5a, 8, 0x8b5b, 12, 0x8b5c, 16);

  private static final Map<Integer, Integer> WHOLE_TYPES =
      Map.of(0x1404, 1, 0x1405, 1, 0x8b56, 1, 0x8b53, 2, 0x8b54, 3, 0x8b55, 4);

  /** The elements of an array are padded likewise. */
  private static final int PADDED = 4;

  private BlockMembers() {}

  static Map<String, Uniform> of(CaptureMap block) throws BadCaptureException {
    ByteBuffer bytes = ByteBuffer.wrap(block.bytes("bytes")).order(LITTLE_ENDIAN);
    List<CaptureMap> stored = block.maps("members");
    CaptureLimits.checkUniforms(stored.size());
    Map<String, Uniform> members = new LinkedHashMap<>();
    long left = bytes.capacity() / Float.BYTES;
    for (CaptureMap member : stored) {
      int type = member.integer("type");
      int offset = member.natural("offset");
      int each = FLOAT_TYPES.getOrDefault(type, WHOLE_TYPES.getOrDefault(type, PADDED));
      long stated =
          member.natural("size") > 1
              ? (long) member.natural("size") * Math.max(each, PADDED)
              : each;
      int count =
          (int)
              Math.max(
                  0, Math.min(Math.min(stated, left), (bytes.capacity() - offset) / Float.BYTES));
      left -= count;
      List<Float> values =
          IntStream.range(0, count)
              .map(i -> offset + i * Float.BYTES)
              .mapToObj(
                  at ->
                      FLOAT_TYPES.containsKey(type) ? bytes.getFloat(at) : (float) bytes.getInt(at))
              .toList();
      members.putIfAbsent(
          member.text("name").replaceFirst("^\\w+\\.", ""), new Uniform.Numbers(values));
    }
    members.remove(block.text("name"));
    return members;
  }
}
