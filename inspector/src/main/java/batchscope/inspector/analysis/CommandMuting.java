package batchscope.inspector.analysis;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Texture;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which commands of a frame are switched off, and which are soloed. Immutable. */
public final class CommandMuting {
  public static final CommandMuting NONE = new CommandMuting(new BitSet(), new BitSet());

  private final BitSet off;
  private final BitSet solo;

  private CommandMuting(BitSet off, BitSet solo) {
    this.off = off;
    this.solo = solo;
  }

  public boolean isEmpty() {
    return off.isEmpty() && solo.isEmpty();
  }

  /** Whether all commands from {@code start} to before {@code end} are switched off. */
  public boolean isOff(int start, int end) {
    return off.nextClearBit(start) >= end;
  }

  public boolean isSolo(int start, int end) {
    return solo.nextClearBit(start) >= end;
  }

  public CommandMuting toggleOff(int start, int end) {
    return new CommandMuting(toggled(off, start, end), solo);
  }

  public CommandMuting toggleSolo(int start, int end) {
    return new CommandMuting(off, toggled(solo, start, end));
  }

  private static BitSet toggled(BitSet commands, int start, int end) {
    BitSet changed = (BitSet) commands.clone();
    changed.set(start, end, commands.nextClearBit(start) < end);
    return changed;
  }

  /** The same choice in the next frame of a scene. */
  public CommandMuting follow(Frame from, Frame to) {
    return isEmpty()
        ? NONE
        : new CommandMuting(
            NodeCommands.follow(from, off, to), NodeCommands.follow(from, solo, to));
  }

  /**
   * The commands whose draws are left out. A solo spares what it needs to be seen: stencil shapes,
   * the contents of other render targets, and whatever shows its own target.
   */
  public BitSet skipped(Frame frame) {
    BitSet skipped = (BitSet) off.clone();
    if (solo.isEmpty()) {
      return skipped;
    }
    Set<@Nullable Texture> soloTargets = new HashSet<>();
    solo.stream().forEach(command -> soloTargets.add(frame.state(command).target()));
    for (int command = 0; command < frame.commandCount(); command++) {
      Texture target = frame.state(command).target();
      Texture shown = new FrameCommand(frame, command).texture();
      boolean spared =
          solo.get(command)
              || (target != null && !soloTargets.contains(target))
              || (shown != null && soloTargets.contains(shown));
      if (!spared && NodeCommands.drawsColor(frame, command)) {
        skipped.set(command);
      }
    }
    return skipped;
  }
}
