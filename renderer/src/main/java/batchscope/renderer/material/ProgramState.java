package batchscope.renderer.material;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A program with values for its uniforms. Its identity, not its values, decides what merges. A
 * frame keeps the values that the state had when recording ended; unset uniforms are zero.
 */
public final class ProgramState {
  private final Program program;
  private final @Nullable String owner;
  private final String key;
  private Map<String, Uniform> uniforms = Map.of();

  ProgramState(Program program, @Nullable String owner) {
    this.program = program;
    this.owner = owner;
    this.key = owner == null ? program.name() : program.name() + " of " + owner;
  }

  public Program program() {
    return program;
  }

  /** The lasting identity that goes into material IDs. */
  public String key() {
    return key;
  }

  /** What {@link Program#newState} was given; null for the shared state. */
  public @Nullable String owner() {
    return owner;
  }

  public boolean isShared() {
    return this == program.sharedState();
  }

  /** An immutable snapshot, in the order first set. */
  public Map<String, Uniform> uniforms() {
    return uniforms;
  }

  public void set(String name, Uniform value) {
    if (!value.equals(uniforms.get(name))) {
      Map<String, Uniform> changed = new LinkedHashMap<>(uniforms);
      changed.put(name, value);
      uniforms = Collections.unmodifiableMap(changed);
    }
  }

  @Override
  public String toString() {
    return key;
  }
}
