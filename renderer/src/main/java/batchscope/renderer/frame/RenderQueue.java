package batchscope.renderer.frame;

import batchscope.renderer.command.QueueGroup;
import batchscope.renderer.geometry.PlanarMatrix;
import java.util.Arrays;

/** Puts a frame's slots in the order of execution: each queue by its five groups, depth first. */
final class RenderQueue {
  private static final QueueGroup[] GROUPS = QueueGroup.values();

  private final SubmittedCommands submissions;
  private final StableSort sorter = new StableSort();

  /** The submission slot at each position in the order of execution. */
  int[] slots = new int[0];

  /** The position of the enclosing GroupCommand, or -1. */
  int[] enclosing = new int[0];

  /** The {@link BreakCause} bits of the boundaries just before each position. */
  int[] boundaries = new int[0];

  /** The members of the queues now being run, outermost first. */
  private int[] members = new int[0];

  private int position;
  private int crossed;
  private boolean sortsByDepth;

  RenderQueue(SubmittedCommands submissions) {
    this.submissions = submissions;
  }

  /** Whether the order depends on MVs, and so can change while the commands stay the same. */
  boolean sortsByDepth() {
    return sortsByDepth;
  }

  void sort() {
    if (slots.length < submissions.count) {
      int capacity = submissions.commands.length;
      slots = Arrays.copyOf(slots, capacity);
      enclosing = new int[capacity];
      boundaries = new int[capacity];
      members = new int[capacity];
    }
    position = 0;
    crossed = 0;
    sortsByDepth = false;
    runQueue(0, submissions.count, -1, 0);
  }

  private void runQueue(int firstSlot, int endSlot, int groupPosition, int firstMember) {
    int firstGroup = submissions.groupCommands.nextSetBit(firstSlot);
    boolean nests = firstGroup >= 0 && firstGroup < endSlot;
    int present = 0;
    for (int slot = firstSlot; slot < endSlot; slot = after(slot, nests)) {
      present |= submissions.groups[slot];
    }
    for (QueueGroup group : GROUPS) {
      if ((present & group.bit()) == 0) {
        continue;
      }
      int endMember = collect(group, firstSlot, endSlot, firstMember, nests);
      if (nests) {
        for (int member = firstMember; member < endMember; member++) {
          run(member, groupPosition, endMember);
        }
      } else {
        append(firstMember, endMember, groupPosition);
      }
      present &= ~group.bit();
      crossed |= present == 0 ? 0 : BreakCause.QUEUE_GROUP.bit();
    }
  }

  /** Lists one group of a queue in {@code members}, sorted, and returns where the list ends. */
  private int collect(
      QueueGroup group, int firstSlot, int endSlot, int firstMember, boolean nests) {
    byte bit = group.bit();
    int endMember = firstMember;
    for (int slot = firstSlot; slot < endSlot; slot = after(slot, nests)) {
      if (submissions.groups[slot] == bit) {
        members[endMember++] = slot;
      }
    }
    if (group == QueueGroup.GLOBALZ_NEG || group == QueueGroup.GLOBALZ_POS) {
      sorter.sort(members, firstMember, endMember, submissions.globalZ, 0, 1);
    } else if (group == QueueGroup.TRANSPARENT_3D) {
      // The z of an MV's origin grows towards the camera.
      sorter.sort(
          members,
          firstMember,
          endMember,
          submissions.mvs.planar,
          PlanarMatrix.Z,
          PlanarMatrix.FLOATS);
      sortsByDepth = true;
    }
    return endMember;
  }

  private void run(int member, int groupPosition, int freeMember) {
    int slot = members[member];
    if (!submissions.groupCommands.get(slot)) {
      append(member, member + 1, groupPosition);
      return;
    }
    crossed |= BreakCause.GROUP.bit();
    append(member, member + 1, groupPosition);
    runQueue(slot + 1, submissions.next[slot], position - 1, freeMember);
    crossed |= BreakCause.GROUP.bit();
  }

  private void append(int firstMember, int endMember, int groupPosition) {
    int end = position + endMember - firstMember;
    System.arraycopy(members, firstMember, slots, position, end - position);
    Arrays.fill(enclosing, position, end, groupPosition);
    Arrays.fill(boundaries, position, end, 0);
    boundaries[position] = crossed;
    crossed = 0;
    position = end;
  }

  /** The next slot of the same queue. Most have no group within them, and need not look it up. */
  private int after(int slot, boolean nests) {
    return nests ? submissions.next[slot] : slot + 1;
  }
}
