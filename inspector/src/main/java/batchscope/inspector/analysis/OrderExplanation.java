package batchscope.inspector.analysis;

import batchscope.renderer.command.Order;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.text.Formatting;

/** Why the order of execution differs from the order of submission. */
public final class OrderExplanation {
  private OrderExplanation() {}

  /** The rule that moved a command; empty if it runs in the place where it was submitted. */
  public static String rule(FrameCommand command) {
    Frame frame = command.frame();
    int group = frame.enclosingGroup(command.index());
    int shift = shift(frame, command.index());
    if (shift == 0) {
      return "";
    }
    if (group >= 0 && shift == shift(frame, group)) {
      return "moved with the group of " + frame.command(group).source().label();
    }
    Order order = command.command().order();
    String z = "global Z " + Formatting.exact(order.globalZ());
    return switch (order.group()) {
      case GLOBALZ_NEG -> z + " runs before Z = 0, lowest first";
      case OPAQUE_3D -> "opaque 3D runs before transparent 3D and 2D";
      case TRANSPARENT_3D -> "transparent 3D runs before 2D, far to near";
      case GLOBALZ_ZERO ->
          shift > 0 ? "overtaken by a lower global Z or by 3D" : "ahead of a higher global Z";
      case GLOBALZ_POS -> z + " runs after Z = 0, lowest first";
    };
  }

  private static int shift(Frame frame, int command) {
    return command - frame.submissionIndex(command);
  }
}
