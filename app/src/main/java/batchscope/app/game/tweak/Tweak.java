package batchscope.app.game.tweak;

import batchscope.renderer.material.BlendFunc;

/** A value for one property of a game's node. Its kind says what the numbers mean. */
public record Tweak(NodeHandle node, TweakKind kind, double first, double second, double third) {
  public static Tweak visible(NodeHandle node, boolean visible) {
    return new Tweak(node, TweakKind.VISIBLE, visible ? 1 : 0, 0, 0);
  }

  public static Tweak localZ(NodeHandle node, int z) {
    return new Tweak(node, TweakKind.LOCAL_Z, z, 0, 0);
  }

  public static Tweak globalZ(NodeHandle node, float z) {
    return new Tweak(node, TweakKind.GLOBAL_Z, z, 0, 0);
  }

  public static Tweak blend(NodeHandle node, BlendFunc blend) {
    return new Tweak(
        node, TweakKind.BLEND, blend.source().glValue(), blend.destination().glValue(), 0);
  }
}
