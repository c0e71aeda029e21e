package batchscope.renderer.material;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import net.jpountz.xxhash.XXHashFactory;
import org.jspecify.annotations.Nullable;

/**
 * What a command is drawn with.
 *
 * @param alphaTexture goes on unit 1; as in the engine, it is no part of the ID and never breaks a
 *     batch
 * @param engineId the material ID that a running game had for it, or null if no game stated one
 */
public record Material(
    ProgramState state,
    @Nullable Texture texture,
    @Nullable Texture alphaTexture,
    BlendFunc blend,
    @Nullable Integer engineId) {

  public Material(
      ProgramState state,
      @Nullable Texture texture,
      @Nullable Texture alphaTexture,
      BlendFunc blend) {
    this(state, texture, alphaTexture, blend, null);
  }

  public Material(ProgramState state, @Nullable Texture texture, BlendFunc blend) {
    this(state, texture, null, blend);
  }

  /** What a Sprite showing {@code texture} has by default. */
  public static Material forSprite(Texture texture) {
    return new Material(
        Programs.SPRITE.sharedState(), texture, BlendFunc.forAlpha(texture.premultiplied()));
  }

  /** A game's own ID would no longer hold, so the copy has none. */
  public Material withBlend(BlendFunc other) {
    return new Material(state, texture, alphaTexture, other);
  }

  public Program program() {
    return state.program();
  }

  /**
   * The game's own ID, or else XXH32 of the state's key, the texture's key and the two factors,
   * which is the same on every run.
   */
  public int id() {
    if (engineId != null) {
      return engineId;
    }
    byte[] fields =
        String.join(
                "\0",
                state.key(),
                texture == null ? "" : texture.key(),
                blend.source().name(),
                blend.destination().name())
            .getBytes(UTF_8);
    return XXHashFactory.safeInstance().hash32().hash(fields, 0, fields.length, 0);
  }

  /** The ID as eight hex digits. */
  public String hexId() {
    return HexFormat.of().toHexDigits(id());
  }
}
