package batchscope.renderer.frame;

import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.ProgramState;
import batchscope.renderer.material.Texture;
import org.jspecify.annotations.Nullable;

/**
 * What decides whether neighbouring triangle commands merge: they do if their keys are equal. The
 * same key explains why they did not. As in the engine, the alpha texture is no part of it.
 */
record MergeKey(@Nullable Texture texture, BlendFunc blend, ProgramState state) {
  static MergeKey of(Material material) {
    return new MergeKey(material.texture(), material.blend(), material.state());
  }

  /** The simplest material that has this key. */
  Material material() {
    return new Material(state, texture, blend);
  }

  /** The components that differ, as {@link BreakCause} bits. */
  int differencesFrom(MergeKey other) {
    BreakCause ofState =
        state.program() == other.state.program() ? BreakCause.PROGRAM_STATE : BreakCause.PROGRAM;
    return (texture == other.texture ? 0 : BreakCause.TEXTURE.bit())
        | (blend.equals(other.blend) ? 0 : BreakCause.BLEND.bit())
        | (state == other.state ? 0 : ofState.bit());
  }
}
