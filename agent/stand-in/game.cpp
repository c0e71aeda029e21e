// A small game on the stand-in engine. It draws until its input ends, and takes a line at a time:
//   capture PATH   calls batchscope::capture
//   spike          shows more sprites for one frame
//   pause, resume  call those of the director
//   switch         replaces the scene by a new one
//   report         prints the number of frames, of different pictures among them, and of GL errors
//   clocks         prints the number of updates, and of steps of physics
//   respawn        puts another node at the address of the hills
//   hang           draws nothing until the next line comes
//   rush COUNT     draws so many frames at once, with nothing in them
#include <poll.h>

#include <iostream>
#include <set>

#include "art.h"
#include "batchscope.h"

namespace game {

using namespace cocos2d;

const Size kWindow{640, 400};

Texture2D* load(const std::string& name, int width, int height, Color4B (*paint)(float, float)) {
  const std::string path = FileUtils::getInstance()->getSearchPaths().front() + name;
  return Director::getInstance()->getTextureCache()->add(path, new Texture2D(width, height, paint));
}

struct Images {
  Images() {
    glBindTexture(GL_TEXTURE_2D, coin->getName());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
  }

  Texture2D* sky = load("world/sky.png", 4, 128, art::sky);
  Texture2D* hills = load("world/hills.png", 320, 80, art::hills);
  Texture2D* coin = load("items/coin.png", 64, 64, art::coin);
  Texture2D* gem = load("items/gem.png", 48, 48, art::gem);
  Texture2D* glow = load("effects/glow.png", 64, 64, art::glow);
  Texture2D* disc = load("hud/disc.png", 128, 128, art::disc);
  Texture2D* digits = load("hud/digits.png", 240, 36, art::digits);
};

// Its command is not a part of it, as with a skeleton or a mesh.
class Fireflies : public MotionStreak {
 public:
  // As a MotionStreak does in a debug build of the engine.
  uint8_t getOpacity() const override { std::abort(); }

  explicit Fireflies(Texture2D* glow) {
    command_->texture = glow->getName();
    command_->blend = {GL_ONE, GL_ONE};
    for (int i = 0; i < 14; ++i) {
      command_->addQuad({static_cast<float>(i * 43), static_cast<float>(i * 37 % 70)}, {18, 18},
                        color);
    }
  }

  void draw(Renderer* renderer, const Mat4& mv, uint32_t /*flags*/) override {
    command_->mv = mv;
    renderer->addCommand(command_.get());
  }

 private:
  std::unique_ptr<TrianglesCommand> command_{new TrianglesCommand()};
};

class Level : public Scene {
 public:
  explicit Level(const Images& images) {
    cameras = {add(new Camera(1), "world camera", {0, 0}),
               add(new Camera(2), "hud camera", {0, 0})};
    hills_ = add(new Sprite(images.hills, {640, 160}), "hills", {0, 0});
    add(new Sprite(images.sky, kWindow), "sky", {0, 0})->globalZ = -1;
    addItems(add(new Node(), "items", {60, 170}), images, 9);
    add(new Fireflies(images.glow), "fireflies", {20, 30});
    auto* canvas = add(new RenderTexture({160, 96}), "constellation", {270, 290});
    brush_ = canvas->add(new Sprite(images.glow, {24, 24}), "brush", {0, 0});
    auto* map = add(new ClippingNode(new Sprite(images.disc, {112, 112})), "map", {512, 272});
    map->add(new LayerColor({112, 112}, {{20, 30, 60, 230}}), "map ground", {0, 0});
    addItems(map->add(new Node(), "markers", {-8, 40}), images, 9)->scale = {0.25F, 0.25F};
    burst_ = addItems(add(new ParticleBatchNode(), "burst", {60, 100}), images, 30);
    burst_->visible = false;
    addHud(images);
  }

  // The brush paints a few strokes, and after them the picture stays the same.
  void update() {
    brush_->visible = ++age_ <= kStrokes;
    brush_->position = {static_cast<float>(age_ * 22), static_cast<float>(age_ * age_ * 17 % 64)};
    burst_->visible = spike;
    spike = false;
  }

  void stepPhysics(float seconds) override { physicsSteps_ += seconds > 0 ? 1 : 0; }

  void printClocks() const { std::cout << age_ << ' ' << physicsSteps_ << std::endl; }

  // An allocator does the same, when a node is made just after another was freed.
  void respawn(const Images& images) {
    hills_->removeFromParent();
    hills_->~Sprite();
    add(new (hills_) Sprite(images.hills, {640, 160}), "other hills", {0, 0});
  }

  bool settled() const { return age_ > kStrokes; }

  bool spike = false;

 private:
  enum { kStrokes = 5 };

  // Every third is a gem, which splits the batch of the coins.
  static Node* addItems(Node* parent, const Images& images, int count) {
    for (int i = 0; i < count; ++i) {
      const auto step = static_cast<float>(i);
      parent->add(new Sprite(i % 3 == 2 ? images.gem : images.coin, {44, 44}), "",
                  {58 * step, 50 * std::sin(0.4F * step)});
    }
    return parent;
  }

  void addHud(const Images& images) {
    auto* panel = add(new LayerColor({184, 60}, {{255, 255, 255, 90}, {10, 15, 40, 220}}), "panel",
                      {16, 324});
    panel->cameraMask = 2;
    panel->add(new Sprite(images.coin, {32, 32}), "coin icon", {14, 14})->cameraMask = 2;
    panel->add(new Label(images.digits, "01280"), "score", {56, 9})->cameraMask = 2;
  }

  Sprite* hills_;
  Node* brush_;
  Node* burst_;
  int age_ = 0;
  int physicsSteps_ = 0;
};

class Game {
 public:
  Game() {
    enterLevel();
    director_.getScheduler()->scheduleUpdate(this, 0, false);
  }

  void update(float /*seconds*/) {
    if (level_->visible) level_->update();
  }

  void drawFrame() {
    director_.drawScene();
    while (glGetError() != GL_NO_ERROR) ++errors_;
    if (!level_->settled()) return;
    std::string pixels(static_cast<size_t>(4 * kWindow.width * kWindow.height), '\0');
    glReadPixels(0, 0, static_cast<GLsizei>(kWindow.width), static_cast<GLsizei>(kWindow.height),
                 GL_RGBA, GL_UNSIGNED_BYTE, &pixels[0]);
    pictures_.insert(std::hash<std::string>()(pixels));
  }

  bool takesInput() const { return level_->settled(); }

  void obey(const std::string& line) {
    const std::string capture = "capture ";
    if (line.find(capture) == 0) batchscope::capture(line.substr(capture.size()));
    if (line == "spike") level_->spike = true;
    if (line == "pause") director_.pause();
    if (line == "resume") director_.resume();
    if (line == "deafen") director_.getEventDispatcher()->removeAllEventListeners();
    if (line == "switch") enterLevel();
    if (line == "clocks") level_->printClocks();
    if (line == "respawn") level_->respawn(images_);
    if (line == "hang") std::cin.peek();
    if (line.find("rush ") == 0) rush(std::stoi(line.substr(line.find(' '))));
    if (line == "report") {
      std::cout << director_.getTotalFrames() << ' ' << pictures_.size() << ' ' << errors_
                << std::endl;
    }
  }

 private:
  void rush(int frames) {
    level_->visible = false;
    for (int i = 0; i < frames; ++i) director_.drawScene();
    level_->visible = true;
  }

  void enterLevel() {
    level_ = new Level(images_);
    director_.replaceScene(level_);
  }

  Director& director_ = *Director::getInstance();
  Images images_;
  Level* level_ = nullptr;
  std::set<size_t> pictures_;
  int errors_ = 0;
};

}  // namespace game

int main() {
  batchscope::start();
  cocos2d::Director::getInstance()->setOpenGLView(new cocos2d::GLView(game::kWindow));
  game::Game running;
  // Unbuffered input lets poll see each line.
  std::setvbuf(stdin, nullptr, _IONBF, 0);
  for (std::string line;;) {
    running.drawFrame();
    pollfd input{0, POLLIN, 0};
    const int frameMillis = 10;
    if (!running.takesInput() || poll(&input, 1, frameMillis) <= 0) continue;
    if (!std::getline(std::cin, line)) return 0;
    running.obey(line);
  }
}
