// From 4.0 on the engines keep their state to themselves until they draw, and number it in their
// own way. A capture has GL's numbers.
#pragma once

#include "engine.h"

#ifdef BATCHSCOPE_AXMOL
#include "renderer/backend/RenderTarget.h"
#endif

#ifdef BATCHSCOPE_BACKEND

namespace batchscope {
namespace detail {

// Takes pairs of the engine's value and the capture's. The first also serves any that is unknown.
template <class Key, class Value = int>
Value translate(Key key, std::initializer_list<std::pair<Key, Value>> pairs) {
  for (const auto& pair : pairs) {
    if (pair.first == key) return pair.second;
  }
  return pairs.begin()->second;
}

inline int glNumberOf(cc::backend::BlendFactor factor) {
  using Factor = cc::backend::BlendFactor;
  return translate(factor, {{Factor::ONE, 1},
                            {Factor::ZERO, 0},
                            {Factor::SRC_COLOR, 0x300},
                            {Factor::ONE_MINUS_SRC_COLOR, 0x301},
                            {Factor::SRC_ALPHA, 0x302},
                            {Factor::ONE_MINUS_SRC_ALPHA, 0x303},
                            {Factor::DST_ALPHA, 0x304},
                            {Factor::ONE_MINUS_DST_ALPHA, 0x305},
                            {Factor::DST_COLOR, 0x306},
                            {Factor::ONE_MINUS_DST_COLOR, 0x307},
                            {Factor::SRC_ALPHA_SATURATE, 0x308},
                            {Factor::CONSTANT_ALPHA, 0x8003},
                            {Factor::ONE_MINUS_CONSTANT_ALPHA, 0x8004}});
}

inline int glNumberOf(cc::backend::CompareFunction function) {
  using Function = cc::backend::CompareFunction;
  return translate(function, {{Function::ALWAYS, 0x207},
                              {Function::NEVER, 0x200},
                              {Function::LESS, 0x201},
                              {Function::EQUAL, 0x202},
                              {Function::LESS_EQUAL, 0x203},
                              {Function::GREATER, 0x204},
                              {Function::NOT_EQUAL, 0x205},
                              {Function::GREATER_EQUAL, 0x206}});
}

inline int glNumberOf(cc::backend::StencilOperation operation) {
  using Operation = cc::backend::StencilOperation;
  return translate(operation, {{Operation::KEEP, 0x1E00},
                               {Operation::ZERO, 0},
                               {Operation::REPLACE, 0x1E01},
                               {Operation::INVERT, 0x150A},
                               {Operation::INCREMENT_WRAP, 0x8507},
                               {Operation::DECREMENT_WRAP, 0x8508}});
}

// The engine's name for a command's program, if it is one of those that 2D games use.
inline const char* programLabelOf(cc::RenderCommand& command) {
  using Type = cc::backend::ProgramType;
  const auto* state = command.getPipelineDescriptor().programState;
  if (!state || !state->getProgram()) return "";
  const auto type = state->getProgram()->getProgramType();
  return translate<decltype(type), const char*>(
      type, {{Type::CUSTOM_PROGRAM, ""},
             {Type::POSITION_TEXTURE_COLOR, "POSITION_TEXTURE_COLOR"},
             {Type::POSITION_TEXTURE_COLOR_ALPHA_TEST, "POSITION_TEXTURE_COLOR_ALPHA_TEST"},
             {Type::POSITION_TEXTURE, "POSITION_TEXTURE"},
             {Type::POSITION_COLOR, "POSITION_COLOR"},
             {Type::POSITION_COLOR_LENGTH_TEXTURE, "POSITION_COLOR_LENGTH_TEXTURE"},
             {Type::POSITION_UCOLOR, "POSITION_UCOLOR"},
             {Type::GRAY_SCALE, "GRAY_SCALE"},
             {Type::LABEL_NORMAL, "LABEL_NORMAL"}});
}

// The engine's own getter returns the depth function in place of the stencil's.
struct OpenBackEndRenderer : cc::Renderer {
  static cc::backend::CompareFunction stencilFunction() {
#ifdef BATCHSCOPE_AXMOL
    const auto& descriptor = renderer().*&OpenBackEndRenderer::_dsDesc;
#else
    const auto& descriptor = renderer().*&OpenBackEndRenderer::_depthStencilDescriptor;
#endif
    return descriptor.frontFaceStencil.stencilCompareFunction;
  }
};

// The scissor and the stencil test that the next draw will have.
inline void putEngineClipping(Map& state) {
  const cc::Renderer& engine = renderer();
  const auto& box = engine.getScissorRect();
  state.put("scissorTest", engine.getScissorTest())
      .put("scissorBox", List().add(box.x).add(box.y).add(box.width).add(box.height))
      .put("stencilTest", engine.getStencilTest())
      .put("stencilFront", List()
                               .add(glNumberOf(OpenBackEndRenderer::stencilFunction()))
                               .add(engine.getStencilReferenceValue())
                               .add(engine.getStencilReadMask())
                               .add(engine.getStencilWriteMask())
                               .add(glNumberOf(engine.getStencilFailureOperation()))
                               .add(glNumberOf(engine.getStencilPassDepthFailureOperation()))
                               .add(glNumberOf(engine.getStencilDepthPassOperation())));
}

// The texture that the next draw will go into, or 0 for the window.
inline TextureHandle engineTarget() {
#ifdef BATCHSCOPE_AXMOL
  const auto* target = renderer().getRenderTarget();
  return target && !target->isDefaultRenderTarget() ? handleOf(target->_color[0].texture) : 0;
#else
  cc::Texture2D* texture = renderer().getColorAttachment();
  return texture ? handleOf(*texture) : 0;
#endif
}

}  // namespace detail
}  // namespace batchscope

#endif
