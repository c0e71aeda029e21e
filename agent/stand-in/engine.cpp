#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <cstddef>
#include <cstdio>
#include <cstdlib>

#include "cocos2d.h"

namespace cocos2d {

const char* cocos2dVersion() { return "cocos2d-x-3.17 stand-in"; }

void log(const char* format, const char* text) {
  std::fprintf(stderr, format, text);
  std::fputc('\n', stderr);
}

FileUtils* FileUtils::getInstance() {
  static FileUtils files;
  return &files;
}

GLView::GLView(Size pixels) : size(pixels) {
#ifdef STAND_IN_ES
  const EGLenum api = EGL_OPENGL_ES_API;
  const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 2, EGL_NONE};
#else
  const EGLenum api = EGL_OPENGL_API;
  const EGLint version[] = {EGL_NONE};
#endif
  const EGLint wanted[] = {EGL_SURFACE_TYPE,
                           EGL_PBUFFER_BIT,
                           EGL_RENDERABLE_TYPE,
                           EGL_OPENGL_BIT,
                           EGL_ALPHA_SIZE,
                           8,
                           EGL_STENCIL_SIZE,
                           8,
                           EGL_NONE};
  const EGLint sides[] = {EGL_WIDTH, static_cast<EGLint>(size.width), EGL_HEIGHT,
                          static_cast<EGLint>(size.height), EGL_NONE};
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
  EGLConfig config = nullptr;
  EGLint count = 0;
  eglInitialize(display, nullptr, nullptr);
  eglBindAPI(api);
  eglChooseConfig(display, wanted, &config, 1, &count);
  EGLSurface surface = eglCreatePbufferSurface(display, config, sides);
  if (!eglMakeCurrent(display, surface, surface,
                      eglCreateContext(display, config, EGL_NO_CONTEXT, version))) {
    log("%s", "The stand-in engine got no GL context.");
    std::exit(1);
  }
}

Texture2D::Texture2D(int width, int height, const std::function<Color4B(float, float)>& paint) {
  const auto centre = [](int texel, int of) {
    return (static_cast<float>(texel) + 0.5F) / static_cast<float>(of);
  };
  std::vector<Color4B> texels;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) texels.push_back(paint(centre(x, width), centre(y, height)));
  }
  glGenTextures(1, &name_);
  glBindTexture(GL_TEXTURE_2D, name_);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               texels.data());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

GLProgram::GLProgram(const std::string& vertex, const std::string& fragment)
    : name_(glCreateProgram()) {
  const std::string shared =
      "#ifdef GL_ES\nprecision highp float;\n#endif\nvarying vec4 color;\nvarying vec2 uv;\n";
  for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
    const char* parts[] = {shared.c_str(), (stage == GL_VERTEX_SHADER ? vertex : fragment).c_str()};
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 2, parts, nullptr);
    glCompileShader(shader);
    glAttachShader(name_, shader);
    glDeleteShader(shader);
  }
  glBindAttribLocation(name_, 0, "a_position");
  glBindAttribLocation(name_, 1, "a_color");
  glBindAttribLocation(name_, 2, "a_texCoord");
  glLinkProgram(name_);
}

void GLProgram::use(const Mat4& mv) const {
  glUseProgram(name_);
  glUniformMatrix4fv(glGetUniformLocation(name_, "CC_MVMatrix"), 1, GL_FALSE, mv.m);
  glUniformMatrix4fv(glGetUniformLocation(name_, "CC_PMatrix"), 1, GL_FALSE,
                     Director::getInstance()->projection.m);
}

GLProgramCache::GLProgramCache() {
  const std::string inputs =
      "attribute vec4 a_position;\nattribute vec4 a_color;\nattribute vec2 a_texCoord;\n"
      "uniform mat4 CC_PMatrix;\n";
  programs_["ShaderPositionColor"] =
      new GLProgram(inputs +
                        "uniform mat4 CC_MVMatrix;\n"
                        "void main() {\n  color = a_color;\n"
                        "  gl_Position = CC_PMatrix * CC_MVMatrix * a_position;\n}\n",
                    "void main() { gl_FragColor = color; }\n");
  programs_["ShaderPositionTextureColor_noMVP"] =
      new GLProgram(inputs +
                        "void main() {\n  color = a_color;\n  uv = a_texCoord;\n"
                        "  gl_Position = CC_PMatrix * a_position;\n}\n",
                    "uniform sampler2D CC_Texture0;\n"
                    "void main() {\n  gl_FragColor = color * texture2D(CC_Texture0, uv);\n"
                    "  if (gl_FragColor.a == 0.0) discard;\n}\n");
}

GLProgramCache* GLProgramCache::getInstance() {
  static GLProgramCache cache;
  return &cache;
}

EventListener* EventDispatcher::addCustomEventListener(
    const std::string& event, const std::function<void(EventCustom*)>& action) {
  listeners_.pushBack(new EventListener());
  listeners_.back()->event = event;
  listeners_.back()->action = action;
  return listeners_.back();
}

void EventDispatcher::removeAllEventListeners() {
  for (EventListener* listener : listeners_) listener->release();
  listeners_.clear();
}

void EventDispatcher::dispatch(const std::string& event) {
  for (const EventListener* listener : listeners_) {
    if (listener->event == event) listener->action(nullptr);
  }
}

Director* Director::getInstance() {
  static auto* director = new Director();
  return director;
}

void Director::drawScene() {
  const float seconds = nextDeltaIsZero_ ? 0 : 1.0F / 60;
  nextDeltaIsZero_ = false;
  if (!_paused) {
    events_.dispatch(EVENT_BEFORE_UPDATE);
    _scheduler->update(seconds);
    events_.dispatch(EVENT_AFTER_UPDATE);
  }
  glClearColor(0, 0, 0, 1);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  // As in the older engines, no event announces this.
  if (_nextScene) scene_ = _nextScene;
  _nextScene = nullptr;
  scene_->stepPhysics(seconds);  // As in the real engines, a pause does not stop this.
  renderer_.clearDrawStats();
  for (Camera* camera : scene_->cameras) {
    Camera::setVisitingCamera(camera);
    projection = Mat4::orthographic(view_->size);
    scene_->visit(&renderer_, Mat4(), 0);
    renderer_.render();
  }
  Camera::setVisitingCamera(nullptr);
  events_.dispatch(EVENT_AFTER_VISIT);
  renderer_.render();
  events_.dispatch(EVENT_AFTER_DRAW);
  ++_totalFrames;
}

void TrianglesCommand::addQuad(Vec2 corner, Size size, Color4B color, Vec2 uv, Size uvSize) {
  for (const int index : {0, 1, 2, 3, 2, 1}) {
    indices.push_back(static_cast<uint16_t>(vertices.size() + index));
  }
  for (const Vec2 side : {Vec2{0, 1}, Vec2{0, 0}, Vec2{1, 1}, Vec2{1, 0}}) {
    vertices.push_back({{corner.x + side.x * size.width, corner.y + side.y * size.height, 0},
                        color,
                        {uv.x + side.x * uvSize.width, uv.y + (1 - side.y) * uvSize.height}});
  }
}

// NOLINTBEGIN(performance-no-int-to-ptr): GL has one type for offsets and addresses.
void pointAtVertices(const V3F_C4B_T2F* vertices) {
  const auto at = [vertices](size_t offset) {
    return reinterpret_cast<const void*>(reinterpret_cast<uintptr_t>(vertices) + offset);
  };
  const GLsizei stride = sizeof(V3F_C4B_T2F);
  glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, stride, at(offsetof(V3F_C4B_T2F, position)));
  glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride, at(offsetof(V3F_C4B_T2F, color)));
  glVertexAttribPointer(2, 2, GL_FLOAT, GL_FALSE, stride, at(offsetof(V3F_C4B_T2F, uv)));
  for (GLuint location = 0; location < 3; ++location) glEnableVertexAttribArray(location);
}

void Renderer::flush() {
  if (pile_.empty()) return;
  std::vector<V3F_C4B_T2F> vertices;
  std::vector<uint16_t> indices;
  for (const TrianglesCommand* command : pile_) {
    for (const uint16_t index : command->indices) indices.push_back(index + vertices.size());
    for (const V3F_C4B_T2F& vertex : command->vertices) {
      vertices.push_back({command->mv.apply(vertex.position), vertex.color, vertex.uv});
    }
  }
  if (buffers_[0] == 0) glGenBuffers(2, buffers_);
  glBindBuffer(GL_ARRAY_BUFFER, buffers_[0]);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size() * sizeof vertices[0]),
               vertices.data(), GL_STREAM_DRAW);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers_[1]);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size() * sizeof indices[0]),
               indices.data(), GL_STREAM_DRAW);
  pointAtVertices(nullptr);
  GLProgramCache::getInstance()->getGLProgram("ShaderPositionTextureColor_noMVP")->use(Mat4());
  size_t first = 0;
  size_t end = 0;
  for (size_t i = 0; i < pile_.size(); ++i) {
    end += pile_[i]->indices.size();
    if (i + 1 < pile_.size() && pile_[i + 1]->getMaterialID() == pile_[i]->getMaterialID())
      continue;
    glBindTexture(GL_TEXTURE_2D, pile_[i]->texture);
    glBlendFunc(pile_[i]->blend.src, pile_[i]->blend.dst);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(end - first), GL_UNSIGNED_SHORT,
                   reinterpret_cast<void*>(first * sizeof indices[0]));
    ++drawnBatches_;
    first = end;
  }
  drawnVertices_ += static_cast<int>(end);
  glBindBuffer(GL_ARRAY_BUFFER, 0);
  pile_.clear();
}
// NOLINTEND(performance-no-int-to-ptr)

void Renderer::addCommand(RenderCommand* command, int queue) {
  const float z = command->getGlobalOrder();
  const auto nonNegative = z > 0 ? RenderQueue::GLOBALZ_POS : RenderQueue::GLOBALZ_ZERO;
  _renderGroups[queue]
      .getSubQueue(z < 0 ? RenderQueue::GLOBALZ_NEG : nonNegative)
      .push_back(command);
}

void Renderer::pushGroup(GroupCommand& group) {
  if (group.queue == 0) {
    group.queue = static_cast<int>(_renderGroups.size());
    _renderGroups.emplace_back();
  }
  addCommand(&group);
  openQueues_.push_back(group.queue);
}

void Renderer::render() {
  for (RenderQueue& queue : _renderGroups) {
    for (const auto group : {RenderQueue::GLOBALZ_NEG, RenderQueue::GLOBALZ_POS}) {
      std::stable_sort(queue.getSubQueue(group).begin(), queue.getSubQueue(group).end(),
                       [](const RenderCommand* first, const RenderCommand* second) {
                         return first->getGlobalOrder() < second->getGlobalOrder();
                       });
    }
  }
  glEnable(GL_BLEND);
  runQueue(0);
  for (RenderQueue& queue : _renderGroups) queue.clear();
}

void Renderer::runQueue(int queue) {
  for (const auto group :
       {RenderQueue::GLOBALZ_NEG, RenderQueue::GLOBALZ_ZERO, RenderQueue::GLOBALZ_POS}) {
    for (RenderCommand* command : _renderGroups[queue].getSubQueue(group)) {
      processRenderCommand(command);
    }
    flush();
  }
}

void Renderer::processRenderCommand(RenderCommand* command) {
  if (auto* triangles = dynamic_cast<TrianglesCommand*>(command)) {
    pile_.push_back(triangles);
    return;
  }
  flush();
  if (auto* group = dynamic_cast<GroupCommand*>(command)) runQueue(group->queue);
  if (auto* custom = dynamic_cast<CustomCommand*>(command)) custom->func();
}

}  // namespace cocos2d
