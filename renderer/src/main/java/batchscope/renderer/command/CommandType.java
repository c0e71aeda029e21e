package batchscope.renderer.command;

/** The kind of a command. */
public enum CommandType {
  TRIANGLES("TrianglesCommand"),
  QUAD("QuadCommand"),
  PRIMITIVE("PrimitiveCommand"),
  BATCH("BatchCommand"),
  GROUP("GroupCommand"),
  CUSTOM("CustomCommand"),
  MESH("MeshCommand"),
  /** In Cocos2d-x 4.0 and Axmol, the command that runs code. */
  CALLBACK("CallbackCommand"),
  /** A GL call that a game made outside any command, as a camera's background does. */
  DIRECT("Direct GL call");

  private final String className;

  CommandType(String className) {
    this.className = className;
  }

  /** The name of the engine's class. */
  public String className() {
    return className;
  }
}
