package batchscope.scenes.optimize.advice.remedy;

import batchscope.renderer.command.Source;
import batchscope.renderer.material.BlendFunc;

/** A property to set on a running game's node. */
public sealed interface NodeSetting {
  Source node();

  record Hide(Source node) implements NodeSetting {}

  record SetLocalZ(Source node, int z) implements NodeSetting {}

  record SetGlobalZ(Source node, float z) implements NodeSetting {}

  record SetBlend(Source node, BlendFunc blend) implements NodeSetting {}
}
