package batchscope.scenes.particle;

/** A value on its way from start to end. */
record Ramp(float start, float end) {
  float at(float progress) {
    return start + (end - start) * progress;
  }
}
