package batchscope.app.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import batchscope.app.attach.CountHistory;
import batchscope.app.game.tweak.Tweak;
import batchscope.renderer.frame.Frame;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Live control of the stand-in game. */
@EnabledOnOs(OS.LINUX)
class LiveLinkTest extends LiveLinkFixture {
  private static final int DRAWS = 22;

  private final AtomicInteger newest = new AtomicInteger();

  private void awaitUpdates() throws IOException {
    StandInGame.Clocks held = game.clocks();
    while (game.clocks().equals(held)) {
      Thread.onSpinWait();
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"DESKTOP", "ES"})
  void everyFrameIsCountedAsItsCaptureWouldBe(StandInBuild build) throws Exception {
    attach(build);
    LiveLink.Arrival arrival = link.look().get();
    Frame captured = arrival.capture().frame();

    // The agent's own draws, by which ES reads back, count neither in that frame nor in the next.
    FrameCounts recorded = nextFrame(FrameCounts::wasRecorded);
    FrameCounts next = counts.take();
    assertThat(List.of(recorded.frame(), next.frame() - 1)).containsOnly(arrival.frame());
    assertThat(List.of(recorded.draws(), next.draws(), captured.drawCount())).containsOnly(DRAWS);
    assertThat(next.engineDraws())
        .isEqualTo(captured.game().orElseThrow().engineDrawCalls())
        .isLessThan(DRAWS);
    assertThat(next.vertices()).isEqualTo(recorded.vertices()).isPositive();
    assertThat(next.textureKilobytes()).isGreaterThan(4 * 320 * 80 / 1024);
    assertThat(next.beginsScene()).isFalse();
    game.assertUndisturbed();

    game.tell("switch");
    assertThat(nextFrame(FrameCounts::beginsScene).frame()).isGreaterThan(next.frame());
  }

  @Test
  void aPauseHoldsUpdatesAndPhysicsAndAStepRunsBothOnce() throws Exception {
    attach(StandInBuild.DESKTOP);
    link.setPaused(true);
    int frame = link.look().get().frame();
    StandInGame.Clocks held = game.clocks();
    assertThat(game.clocks()).isEqualTo(held);

    link.step();
    assertThat(link.look().get().frame()).isEqualTo(frame + 1);
    assertThat(link.look().get().frame()).isEqualTo(frame + 1);
    assertThat(game.clocks())
        .isEqualTo(new StandInGame.Clocks(held.updates() + 1, held.physicsSteps() + 1));

    for (int i = 0; i < 3; i++) {
      link.step();
    }
    assertThat(link.look().get().frame()).as("a look follows all steps").isEqualTo(frame + 4);

    link.setPaused(false);
    awaitUpdates();
    game.assertUndisturbed();
  }

  @Test
  void aPauseEndsWithItsLinkButTheGamesOwnStays() throws Exception {
    attach(StandInBuild.DESKTOP);
    link.setPaused(true);
    look();
    link.close();
    awaitUpdates();

    game.tell("pause");
    int updates = game.clocks().updates();
    link = LiveLink.to(game.announced(), PATIENCE);
    link.start(this);
    link.setPaused(true);
    look();
    link.setPaused(false);
    look();
    assertThat(game.clocks().updates()).isEqualTo(updates);
  }

  @Test
  void theGamesOwnPauseAndResumeCountDuringAPause() throws Exception {
    attach(StandInBuild.DESKTOP);
    link.setPaused(true);
    look();
    int updates = game.clocks().updates();

    for (String line : List.of("pause", "resume", "pause")) {
      game.tell(line);
      assertThat(game.clocks().updates()).as("after " + line).isEqualTo(updates);
    }
    link.setPaused(false);
    look();
    assertThat(game.clocks().updates()).isEqualTo(updates);

    game.tell("resume");
    assertThat(game.clocks().updates()).isEqualTo(updates + 1);
  }

  @Test
  void aPausedGameThatDropsAllListenersIsStillServed() throws Exception {
    attach(StandInBuild.DESKTOP);
    link.setPaused(true);
    look();
    game.tell("deafen");
    StandInGame.Clocks held = game.clocks();
    look();
    assertThat(game.clocks()).isEqualTo(held);

    link.setPaused(false);
    look();
    assertThat(game.clocks().updates()).isGreaterThan(held.updates());
  }

  @Test
  void aPauseEndsWhenBatchscopeStopsAsking() throws Exception {
    attach(StandInBuild.DESKTOP);
    RunningGame announced = game.announced();
    try (Socket frozen = new Socket(announced.address().host(), announced.address().port())) {
      frozen
          .getOutputStream()
          .write(
              Messages.join(
                  Messages.hello(1, announced.token()),
                  Messages.of(6, new byte[0]),
                  Messages.of(7, new byte[0])));
      nextFrame(FrameCounts::isHeld);
      nextFrame(frame -> !frame.isHeld());
    }
    assertThat(link.isOpen()).isTrue();
  }

  @Test
  void theTriggerCatchesASpikeOfOneFrameAndLooksDoNotUseItUp() throws Exception {
    attach(StandInBuild.DESKTOP);
    CompletableFuture<LiveLink.Arrival> trigger = link.arm(DRAWS);
    assertThat(look().drawCount()).isEqualTo(DRAWS);
    assertThat(trigger).isNotDone();

    game.tell("spike");
    FrameCounts spike = nextFrame(frame -> frame.draws() > DRAWS);
    assertThat(counts.take().draws()).isEqualTo(DRAWS);
    assertThat(trigger.get().frame()).isEqualTo(spike.frame());
    assertThat(trigger.get().capture().frame().drawCount()).isEqualTo(spike.draws());
  }

  @Test
  void aTriggerThatWasReplacedAsItFiredLeavesTheGameDisarmed() throws Exception {
    attach(StandInBuild.DESKTOP);
    LiveLink witness = LiveLink.to(game.announced(), PATIENCE);
    witness.start(this);
    witness.tree().get();
    game.tell("hang");
    assertThat(news.take()).isEqualTo("silent");
    // This runs on the link's reading thread, so the first trigger's frame stays on its way.
    CompletableFuture<LiveLink.Arrival> second =
        link.set(List.of())
            .thenCompose(
                unused -> {
                  assertThat(link.arm(0)).isNotDone();
                  assertThatCode(() -> nextFrame(FrameCounts::wasRecorded))
                      .doesNotThrowAnyException();
                  return link.arm(1_000);
                });
    game.report();
    second.get();
    witness.close();

    int looked = link.look().get().frame();
    assertThat(nextFrame(frame -> frame.frame() > looked).wasRecorded()).isFalse();
  }

  @Test
  void aSecondCaptureSendsOnlyWhatChangedAndIsWhole() throws Exception {
    attach(StandInBuild.DESKTOP);
    LiveLink.Arrival first = link.look().get();
    assertThat(link.look().get().sentBytes()).isLessThan(first.sentBytes() / 500);

    link.set(List.of(Tweak.visible(node("score"), false))).get();
    LiveLink.Arrival changed = link.look().get();
    assertThat(changed.sentBytes()).isLessThan(first.sentBytes() / 8);
    try (GameLink plain = game.announced().connect(PATIENCE)) {
      assertThat(pictureOf(changed.capture().frame()))
          .isEqualTo(pictureOf(plain.capture().frame()))
          .isNotEqualTo(pictureOf(first.capture().frame()));
    }
  }

  @Test
  void aGameThatHangsIsWaitedForAndOneThatIsKilledFailsWhatWasAsked() throws Exception {
    attach(StandInBuild.DESKTOP);
    game.tell("hang");
    assertThat(news.take()).isEqualTo("silent");
    CompletableFuture<LiveLink.Arrival> waiting = link.look();
    game.report();
    assertThat(waiting.get().capture().frame().drawCount()).isEqualTo(DRAWS);

    CompletableFuture<LiveLink.Arrival> trigger = link.arm(1_000);
    game.close();
    assertThatThrownBy(trigger::get).hasMessageContaining("the connection was lost");
    assertThatThrownBy(link.tree()::get).hasCauseInstanceOf(GameException.class);
  }

  @Test
  void anHourOfFramesLeavesTheMemoryOfBothSidesFlat() throws Exception {
    attach(StandInBuild.DESKTOP);
    CountHistory history = new CountHistory();
    AtomicInteger gaps = new AtomicInteger();
    counter =
        frames -> {
          history.add(frames);
          frames.forEach(
              frame ->
                  gaps.addAndGet(newest.getAndSet(frame.frame()) == frame.frame() - 1 ? 0 : 1));
        };
    rush(2);
    long gameBefore = residentKilobytes();
    long heapBefore = heapBytes();
    int first = newest.get();

    rush(216_000 / CountHistory.CAPACITY);

    assertThat(newest.get() - first).isGreaterThan(216_000);
    assertThat(gaps).as("only the first frame follows no other").hasValue(1);
    // Keeping the counts would take 6 MB there, and 9 MB here.
    assertThat(residentKilobytes() - gameBefore).isLessThan(2_000);
    assertThat(heapBytes() - heapBefore).isLessThan(2_000_000);
  }

  /** Each run is counted before the next, since the agent keeps only so many for a slow reader. */
  private void rush(int runs) throws Exception {
    for (int i = 0; i < runs; i++) {
      game.tell("rush " + CountHistory.CAPACITY);
      int drawn = game.report().frames();
      while (newest.get() < drawn) {
        game.report();
      }
    }
  }

  private long residentKilobytes() throws IOException {
    return Files.readAllLines(Path.of("/proc", game.pid(), "status")).stream()
        .filter(line -> line.startsWith("RssAnon:"))
        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
        .sum();
  }

  private static long heapBytes() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
