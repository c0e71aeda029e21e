package batchscope.renderer.frame;

import batchscope.renderer.command.CommandType;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * One GL draw call, and the batch of commands that it draws.
 *
 * @param index its place among the frame's draws, from 0
 * @param start its first command
 * @param end the command after its last
 * @param type that of its commands; TRIANGLES also for QuadCommands
 * @param count indices, or vertices if it is not indexed
 * @param causes every reason why it did not join the draw before; none for the first
 */
public record Draw(
    int index, int start, int end, CommandType type, int count, Set<BreakCause> causes) {

  /** The command whose material and MV the whole batch is drawn with. */
  public int last() {
    return end - 1;
  }

  public int size() {
    return end - start;
  }

  public IntStream commands() {
    return IntStream.range(start, end);
  }
}
