package batchscope.scenes.optimize.advice.captured;

import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.text.Formatting;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The nodes that one line of a game's code is likely to have made: of one class, in one place of
 * the tree, and drawn alike. Advice changes a whole family, in every capture, as that line would.
 *
 * @param path their ancestors, root first, and then themselves
 * @param role as in {@link GameNode#role}
 * @param image the key of their image file, or empty
 * @param blend null unless it is another than their texture's default
 */
public record NodeFamily(List<Step> path, String role, String image, @Nullable BlendFunc blend) {
  private static final int STEPS_NAMED = 3;

  /**
   * A node on the way.
   *
   * @param type its class, which a scene's capture does not hold
   * @param name less its number. Empty for a node that draws, since its look tells its family
   */
  public record Step(String type, String name) {
    @Override
    public String toString() {
      String shown = type.isEmpty() ? "node" : type;
      return name.isEmpty() ? shown : shown + " \"" + name + '"';
    }
  }

  /** Their class. */
  public String type() {
    return typeAbove(0);
  }

  /** The class of their ancestor so many levels up, or empty. */
  public String typeAbove(int levels) {
    return levels < path.size() ? path.get(path.size() - 1 - levels).type() : "";
  }

  /** Such as {@code GameLayer > Node "missile" > ParticleSystemQuad}. */
  public String place() {
    return path.stream()
        .skip(Math.max(0, path.size() - STEPS_NAMED))
        .map(Step::toString)
        .collect(Collectors.joining(" > "));
  }

  /** The place, with words such as {@code (flare.png, blend additive)}. */
  public String label() {
    List<String> look = new ArrayList<>(image.isEmpty() ? List.of() : List.of(image));
    if (blend != null) {
      look.add("blend " + Formatting.blend(blend));
    }
    return place() + (look.isEmpty() ? "" : " (" + String.join(", ", look) + ")");
  }
}
