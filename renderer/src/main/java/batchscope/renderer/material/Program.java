package batchscope.renderer.material;

import java.util.regex.Pattern;

/** A vertex and a fragment shader, compiled by the back end on first use. Compared by identity. */
public final class Program {
  private static final Pattern CLOCK = Pattern.compile("CC_(Sin|Cos)?Time|CC_Random01");

  private final String name;
  private final Shader vertex;
  private final Shader fragment;
  private final ProgramState sharedState;

  public Program(String name, Shader vertex, Shader fragment) {
    this.name = name;
    this.vertex = vertex;
    this.fragment = fragment;
    this.sharedState = new ProgramState(this, null);
  }

  public String name() {
    return name;
  }

  public Shader vertex() {
    return vertex;
  }

  public Shader fragment() {
    return fragment;
  }

  /** Whether what it draws may change with the time alone. */
  public boolean readsClock() {
    return CLOCK.matcher(vertex.source() + fragment.source()).find();
  }

  /** The one state of all nodes that were just given this program, which lets them merge. */
  public ProgramState sharedState() {
    return sharedState;
  }

  /**
   * A separate state, which never merges with another, whatever their uniforms.
   *
   * @param owner tells it from the program's other states, the same on every run
   */
  public ProgramState newState(String owner) {
    return new ProgramState(this, owner);
  }

  @Override
  public String toString() {
    return name;
  }
}
