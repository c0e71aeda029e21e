package batchscope.renderer.material;

import static batchscope.renderer.material.BlendFactor.ONE;
import static batchscope.renderer.material.BlendFactor.ONE_MINUS_SRC_ALPHA;
import static batchscope.renderer.material.BlendFactor.SRC_ALPHA;
import static batchscope.renderer.material.BlendFactor.ZERO;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The source and destination factors, for colour and alpha alike. */
public record BlendFunc(BlendFactor source, BlendFactor destination) {
  /** Switches blending off. */
  public static final BlendFunc DISABLE = new BlendFunc(ONE, ZERO);

  public static final BlendFunc ALPHA_PREMULTIPLIED = new BlendFunc(ONE, ONE_MINUS_SRC_ALPHA);
  public static final BlendFunc ALPHA_NON_PREMULTIPLIED =
      new BlendFunc(SRC_ALPHA, ONE_MINUS_SRC_ALPHA);
  public static final BlendFunc ADDITIVE = new BlendFunc(SRC_ALPHA, ONE);

  /** The four presets by name. */
  public static final Map<String, BlendFunc> PRESETS = presets();

  private static Map<String, BlendFunc> presets() {
    Map<String, BlendFunc> presets = new LinkedHashMap<>();
    presets.put("DISABLE", DISABLE);
    presets.put("ALPHA_PREMULTIPLIED", ALPHA_PREMULTIPLIED);
    presets.put("ALPHA_NON_PREMULTIPLIED", ALPHA_NON_PREMULTIPLIED);
    presets.put("ADDITIVE", ADDITIVE);
    return Collections.unmodifiableMap(presets);
  }

  /** The engine's default for a texture whose colour is, or is not, premultiplied. */
  public static BlendFunc forAlpha(boolean premultiplied) {
    return premultiplied ? ALPHA_PREMULTIPLIED : ALPHA_NON_PREMULTIPLIED;
  }

  public Optional<String> presetName() {
    return PRESETS.keySet().stream().filter(name -> equals(PRESETS.get(name))).findFirst();
  }

  @Override
  public String toString() {
    return source + ", " + destination;
  }
}
