// Records the draws and clears of a frame, with all that is needed to make them again.
#pragma once

#include "command_trace.h"
#include "gl_geometry.h"
#include "gl_state.h"
#include "gl_targets.h"
#include "gles_read_back.h"

namespace batchscope {
namespace detail {

// metal_recorder.h has a class of the same name and shape.
class Recorder : private GlObserver {
 public:
  explicit Recorder(CommandTrace& trace)
      : trace_(trace),
        readBack_(readBackFor(profile_)),
        textures_(*readBack_),
        targets_(profile_, textures_) {
    trace.afterCommand = [this](Command& command) {
      GlHooks::instance().allows([&](GlObserver& /*paused*/) {
        command.facts.put("after", describeAfter());
        return true;
      });
    };
    installHooks();
    GlHooks::instance().observe(this);
  }

  void beforeLastPass() {}

  void end() { GlHooks::instance().observe(nullptr); }

  int drawCount() const { return drawCount_; }

  int indexOfTexture(TextureHandle texture) const { return textures_.indexOf(texture); }

  void describe(const TextureNames& names, Map& content) {
    content.put("api", profile_.es ? "gles" : "gl")
        .put("glVersion", profile_.version)
        .put("glRenderer", getText(GL_RENDERER))
        .put("screenshot", Bytes{targets_.readWindow()})
        .put("calls", calls_)
        .put("targets", targets_.describe())
        .put("programs", programs_.described())
        .put("textures", textures_.describe(names));
    content.put("notes", notes());
  }

  // The screenshot is part of describe() here.
  static bool takeScreenshot(Map& /*content*/) { return true; }

  // Keeps a node that calls GL in its draw() from drawing twice.
  void withoutDrawing(const std::function<void()>& action) {
    swallowing_ = true;
    GlHooks::instance().observe(this);
    action();
    GlHooks::instance().observe(nullptr);
  }

 private:
  bool onDraw(const DrawCall& draw) override {
    if (swallowing_) return false;
    if (draw.count < 0) return true;  // GL refuses it.
    ++drawCount_;
    if (calls_.encodedSize() > kMaxContentBytes) return true;  // The capture will be refused.
    Map call = describeCall("draw", false);
    const Command* command = trace_.place(call, draw.count, draw.indexType != 0);
    call.put("mode", draw.mode).put("count", draw.count);
    if (draw.instances != 1) call.put("instances", draw.instances);
    const GLuint name = getName(GL_CURRENT_PROGRAM);
    const Program none{-1, 0, {}, {}};
    const Program& program =
        name == 0 ? none : programs_.named(name, command ? command->programLabel : "");
    DrawGeometry(draw, profile_, *readBack_).describe(program.attributes, call);
    calls_.add(call.putIndex("program", program.index)
                   .put("uniforms", describeUniforms(program))
                   .put("blocks",
                        profile_.hasBlocks && name != 0 ? describeBlocks(name, *readBack_) : List())
                   .put("samplers", textures_.describeSamplers(program)));
    return true;
  }

  bool onClear(GLbitfield mask) override {
    if (swallowing_) return false;
    GLboolean writes[4] = {};
    glGetBooleanv(GL_COLOR_WRITEMASK, writes);
    const bool coversAll = (mask & GL_COLOR_BUFFER_BIT) != 0 && !isOn(GL_SCISSOR_TEST) &&
                           std::count(writes, writes + 4, GL_FALSE) == 0;
    Map call = describeCall("clear", coversAll);
    trace_.place(call, 0, false);
    calls_.add(call.put("mask", mask)
                   .put("color", getFloats(GL_COLOR_CLEAR_VALUE, 4))
                   .put("depth", getFloat(GL_DEPTH_CLEAR_VALUE))
                   .put("stencil", getInt(GL_STENCIL_CLEAR_VALUE)));
    return true;
  }

  void onUpload(GLuint texture) override {
    if (!swallowing_) textures_.beforeUpload(texture);
  }

  Map describeCall(const char* kind, bool coversAll) {
    Map call;
    call.put("kind", kind).put("target", targets_.use(coversAll));
    call.put("state", describeState(profile_));
    return call;
  }

  Map describeAfter() {
#ifdef BATCHSCOPE_BACKEND
    Map state = describeUnclipped(profile_);
    putEngineClipping(state);
    return Map()
        .put("target", targets_.ofTexture(static_cast<GLuint>(engineTarget())))
        .put("state", state);
#else
    return Map().put("target", targets_.bound()).put("state", describeState(profile_));
#endif
  }

  List notes() const {
    List notes;
    if (textures_.unread() > 0) {
      notes.add(decimal(textures_.unread()) +
                " of the textures could not be read, and are black. Call batchscope::start() "
                "before any is loaded.");
    }
    if (programs_.lackSource()) {
      notes.add("The game detached a program's shaders, so its draws cannot be replayed.");
    }
    if (drawCount_ == 0 && renderer().getDrawnBatches() > 0) {
      notes.add("The engine drew, but none of its calls reached the agent. Link it statically.");
    }
    return notes;
  }

  CommandTrace& trace_;
  GlProfile profile_;
  std::unique_ptr<ReadBack> readBack_;
  Textures textures_;
  Targets targets_;
  Programs programs_;
  List calls_;
  int drawCount_ = 0;
  bool swallowing_ = false;
};

}  // namespace detail
}  // namespace batchscope
