package batchscope.renderer.capture;

import batchscope.renderer.command.CommandType;
import batchscope.renderer.command.Order;
import batchscope.renderer.frame.Camera;
import batchscope.renderer.material.Texture;
import batchscope.renderer.problem.Severity;
import java.util.List;

/** The numbers of the file format. Saved captures depend on them: add, but never change. */
final class FormatCodes {
  /** Stands for no item where a reference is optional. */
  static final int NONE = -1;

  /** The top three rows of an MV matrix, column by column. */
  static final int MV_FLOATS = 12;

  // Records that define the next item of their kind.
  static final int NODE = 1;
  static final int TEXTURE = 2;
  static final int PROGRAM = 3;
  static final int STATE = 4;
  static final int MATERIAL = 5;
  static final int TRIANGLES = 6;
  static final int VERTEX_BUFFER = 7;
  static final int INDEX_BUFFER = 8;

  // Other records.
  static final int COMMAND = 9;
  static final int END_GROUP = 10;
  static final int PROBLEM = 11;

  // What a custom command does.
  static final int DRAW = 0;
  static final int BEGIN_STENCIL = 1;
  static final int APPLY_STENCIL = 2;
  static final int END_STENCIL = 3;
  static final int BEGIN_SCISSOR = 4;
  static final int END_SCISSOR = 5;
  static final int BEGIN_TARGET = 6;
  static final int CLEAR = 7;
  static final int END_TARGET = 8;
  static final int OPAQUE = 9;
  static final int NOTHING = 10;

  // Each of these is stored as its place in the list.
  static final List<Camera.Projection> PROJECTIONS =
      List.of(Camera.Projection.PERSPECTIVE, Camera.Projection.ORTHOGRAPHIC);
  static final List<Texture.Origin> ORIGINS =
      List.of(Texture.Origin.FILE, Texture.Origin.GENERATED, Texture.Origin.RENDER_TARGET);
  static final List<Order.Space> SPACES =
      List.of(Order.Space.FLAT, Order.Space.OPAQUE, Order.Space.TRANSPARENT);
  static final List<CommandType> COMMAND_TYPES =
      List.of(
          CommandType.TRIANGLES,
          CommandType.QUAD,
          CommandType.PRIMITIVE,
          CommandType.BATCH,
          CommandType.MESH,
          CommandType.GROUP,
          CommandType.CUSTOM);
  static final List<Severity> SEVERITIES = List.of(Severity.ERROR, Severity.WARNING, Severity.HINT);

  private FormatCodes() {}
}
