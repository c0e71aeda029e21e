package batchscope.renderer.command;

/** The kind of a command. */
public enum CommandType {
  TRIANGLES("TrianglesCommand"),
  QUAD("QuadCommand"),
  PRIMITIVE("PrimitiveCommand"),
  BATCH("BatchCommand"),
  GROUP("GroupCommand"),
  CUSTOM("CustomCommand"),
  MESH("MeshCommand");

  private final String className;

  CommandType(String className) {
    this.className = className;
  }

  /** The name of the engine's class. */
  public String className() {
    return className;
  }
}
