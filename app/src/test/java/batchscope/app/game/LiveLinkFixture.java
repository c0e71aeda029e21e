package batchscope.app.game;

import batchscope.app.game.tweak.NodeHandle;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.GameNode;
import batchscope.renderer.material.Pixels;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A link to the stand-in game, and what it has heard. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class LiveLinkFixture implements LiveLink.Listener {
  static final Duration PATIENCE = Duration.ofSeconds(60);

  @TempDir Path folder;
  final BlockingQueue<FrameCounts> counts = new LinkedBlockingQueue<>();
  final BlockingQueue<String> news = new LinkedBlockingQueue<>();
  volatile Consumer<List<FrameCounts>> counter = counts::addAll;
  StandInGame game;
  LiveLink link;

  void attach(StandInBuild build) throws Exception {
    game = new StandInGame(build, folder);
    link = LiveLink.to(game.announced(), PATIENCE);
    link.start(this);
  }

  @AfterEach
  void stop() {
    link.close();
    game.close();
  }

  @Override
  public void counted(List<FrameCounts> frames) {
    counter.accept(frames);
  }

  @Override
  public void fellSilent() {
    news.add("silent");
  }

  @Override
  public void ended(String why) {
    news.add(why);
  }

  FrameCounts nextFrame(Predicate<FrameCounts> wanted) throws InterruptedException {
    FrameCounts frame = counts.take();
    while (!wanted.test(frame)) {
      frame = counts.take();
    }
    return frame;
  }

  Frame look() throws Exception {
    return link.look().get().capture().frame();
  }

  static Pixels pictureOf(Frame frame) {
    return frame.game().orElseThrow().screenshot();
  }

  NodeHandle node(String name) throws Exception {
    List<GameNode> tree = link.tree().get();
    GameNode found =
        tree.stream().filter(node -> node.source().name().equals(name)).findFirst().orElseThrow();
    return NodeHandle.find(tree, found.source().id()).orElseThrow();
  }
}
