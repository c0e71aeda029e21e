package batchscope.scenes.asset.particle;

/** A value on its way from start to end. */
record ValueRamp(float start, float end) {
  float at(float progress) {
    return start + (end - start) * progress;
  }
}
