package batchscope.scenes.optimize.advice.captured;

import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.text.Formatting;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The nodes that one line of a game's code is likely to have made: of one class, in one place of
 * the tree, and drawn alike. Advice changes a whole family, in every capture, as that line would.
 *
 * @param ancestors their classes, root first. Empty for a capture without a tree
 * @param type their class or, without a tree, their name less its number
 * @param role as in {@link GameNode#role}
 * @param detail the key of their texture or, if they draw nothing, their name less its number
 * @param blend null if they draw nothing
 */
public record NodeFamily(
    List<String> ancestors, String type, String role, String detail, @Nullable BlendFunc blend) {
  private static final int ANCESTORS_NAMED = 2;

  /** The class of their parent, or empty. */
  public String parentType() {
    return ancestors.isEmpty() ? "" : ancestors.get(ancestors.size() - 1);
  }

  /** Their class after those of their nearest ancestors. */
  public List<String> path() {
    return Stream.concat(
            ancestors.stream().skip(Math.max(0, ancestors.size() - ANCESTORS_NAMED)),
            Stream.of(type))
        .toList();
  }

  /** Such as {@code GameLayer > Missile > ParticleSystemQuad}. */
  public String place() {
    return String.join(" > ", path());
  }

  /** The place, with words such as {@code (flare.png, blend additive)}. */
  public String label() {
    boolean isUsual =
        blend == null
            || blend.equals(BlendFunc.ALPHA_PREMULTIPLIED)
            || blend.equals(BlendFunc.ALPHA_NON_PREMULTIPLIED);
    String look =
        Stream.of(detail, isUsual ? "" : "blend " + Formatting.blend(Objects.requireNonNull(blend)))
            .filter(words -> !words.isEmpty())
            .collect(Collectors.joining(", "));
    return place() + (look.isEmpty() ? "" : " (" + look + ")");
  }
}
