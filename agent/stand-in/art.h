// The game's pictures, each a function of the texture coordinate.
#pragma once

#include <cmath>

#include "cocos2d.h"

namespace art {

using cocos2d::Color4B;

inline float clamp(float value) { return std::min(1.0F, std::max(0.0F, value)); }

inline Color4B shade(float red, float green, float blue, float alpha) {
  const auto byte = [alpha](float value) {
    return static_cast<uint8_t>(255 * clamp(value) * clamp(alpha));
  };
  return {byte(red), byte(green), byte(blue), byte(1)};
}

inline float fromCentre(float u, float v) { return 2 * std::hypot(u - 0.5F, v - 0.5F); }

inline Color4B sky(float /*u*/, float v) {
  return shade(0.1F + 0.8F * v * v, 0.15F + 0.4F * v, 0.4F + 0.15F * v, 1);
}

inline Color4B hills(float u, float v) {
  const float ridge = 0.35F + 0.2F * std::sin(9 * u) + 0.1F * std::sin(23 * u + 1);
  return shade(0.1F, 0.45F - 0.25F * v, 0.3F - 0.1F * v, 64 * (v - ridge));
}

inline Color4B coin(float u, float v) {
  const float radius = fromCentre(u, v);
  const float light = std::abs(radius - 0.7F) < 0.07F ? 0.7F : 1.1F - 0.3F * v;
  return shade(light, 0.8F * light, 0.15F, 24 * (1 - radius));
}

inline Color4B gem(float u, float v) {
  const float facet = (u < 0.5F ? 0.2F : 0) + (v < 0.5F ? 0.3F : 0);
  return shade(0.7F + facet, 0.2F + facet, 0.5F + facet,
               48 * (0.5F - 1.3F * std::abs(u - 0.5F) - std::abs(v - 0.5F)));
}

inline Color4B glow(float u, float v) {
  return shade(1, 0.85F, 0.6F, std::pow(clamp(1 - fromCentre(u, v)), 2.0F));
}

inline Color4B disc(float u, float v) {
  return shade(0.05F, 0.1F, 0.2F, fromCentre(u, v) < 1 ? 1 : 0);
}

// Each digit is three cells wide and five high, with a row in each octal digit.
inline Color4B digits(float u, float v) {
  const int shapes[] = {075557, 026227, 071747, 071717, 055711,
                        074717, 074757, 071111, 075757, 075717};
  const int column = static_cast<int>(40 * u);
  const int row = static_cast<int>(6 * v);
  const bool inside = column % 4 < 3 && row < 5;
  return shade(1, 1, 1,
               inside && ((shapes[column / 4] >> (14 - 3 * row - column % 4)) & 1) ? 1 : 0);
}

}  // namespace art
