// The fixed state that a draw or a clear runs under.
#pragma once

#include "gl_queries.h"

namespace batchscope {
namespace detail {

inline Map describeUnclipped(const GlProfile& profile) {
  Map state;
  state.put("viewport", getInts(GL_VIEWPORT, 4))
      .put("blend", isOn(GL_BLEND))
      .put("blendFunc",
           getEach({GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA, GL_BLEND_DST_ALPHA}))
      .put("blendEquation", getEach({GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA}))
      .put("blendColor", getFloats(GL_BLEND_COLOR, 4))
      .put("colorMask", getInts(GL_COLOR_WRITEMASK, 4))
      .put("dither", isOn(GL_DITHER))
      .put("depthTest", isOn(GL_DEPTH_TEST))
      .put("depthWrite", getInt(GL_DEPTH_WRITEMASK))
      .put("depthFunc", getInt(GL_DEPTH_FUNC))
      .put("depthRange", getFloats(GL_DEPTH_RANGE, 2))
      .put("stencilBack",
           getEach({GL_STENCIL_BACK_FUNC, GL_STENCIL_BACK_REF, GL_STENCIL_BACK_VALUE_MASK,
                    GL_STENCIL_BACK_WRITEMASK, GL_STENCIL_BACK_FAIL,
                    GL_STENCIL_BACK_PASS_DEPTH_FAIL, GL_STENCIL_BACK_PASS_DEPTH_PASS}))
      .put("cull", isOn(GL_CULL_FACE))
      .put("cullFace", getInt(GL_CULL_FACE_MODE))
      .put("frontFace", getInt(GL_FRONT_FACE))
      .put("polygonOffsetFill", isOn(GL_POLYGON_OFFSET_FILL))
      .put("polygonOffset",
           listOf({getFloat(GL_POLYGON_OFFSET_FACTOR), getFloat(GL_POLYGON_OFFSET_UNITS)}))
      .put("lineWidth", getFloat(GL_LINE_WIDTH));
  if (profile.es) return state;
  state.put("pointSize", getFloat(kGlPointSize)).put("programPointSize", isOn(kGlProgramPointSize));
  if (!profile.core && isOn(kGlAlphaTest)) {
    state.put("alphaTest",
              Map().put("func", getInt(kGlAlphaTestFunc)).put("ref", getFloat(kGlAlphaTestRef)));
  }
  return state;
}

inline Map describeState(const GlProfile& profile) {
  Map state = describeUnclipped(profile);
  state.put("scissorTest", isOn(GL_SCISSOR_TEST))
      .put("scissorBox", getInts(GL_SCISSOR_BOX, 4))
      .put("stencilTest", isOn(GL_STENCIL_TEST))
      .put("stencilFront",
           getEach({GL_STENCIL_FUNC, GL_STENCIL_REF, GL_STENCIL_VALUE_MASK, GL_STENCIL_WRITEMASK,
                    GL_STENCIL_FAIL, GL_STENCIL_PASS_DEPTH_FAIL, GL_STENCIL_PASS_DEPTH_PASS}));
  return state;
}

}  // namespace detail
}  // namespace batchscope
