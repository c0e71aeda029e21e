package batchscope.scenes.optimize.advice;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.command.Source;
import batchscope.renderer.context.GlContext;
import batchscope.renderer.context.GlUnavailableException;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Texture;
import batchscope.renderer.measure.PictureDiff;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.optimize.proof.Proof;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;

abstract class AdvisorFixture {
  static final Texture RED = image("art/red.png", 8, 1);
  static final Texture BLUE = image("art/blue.png", 8, 2);

  /** These repeat, which keeps them off sheets, so that only their order can help. */
  static final Texture GRASS =
      image("grass.png", 8, 3).withSampling(new Texture.Sampling(false, true));

  static final Texture SAND =
      image("sand.png", 8, 4).withSampling(new Texture.Sampling(false, true));

  static GlBackend backend;
  private static GlContext context;

  @BeforeAll
  static void openGl() throws GlUnavailableException {
    context = GlContext.create();
    backend = new GlBackend();
  }

  @AfterAll
  static void closeGl() {
    backend.close();
    context.close();
  }

  /** Noise that is partly transparent, so that a wrong texel, blend or order shows. */
  static Texture image(String key, int side, long seed) {
    byte[] rgba = new byte[4 * side * side];
    new Random(seed).nextBytes(rgba);
    return Texture.ofFile(key, new Pixels(side, side, rgba).premultiplied(), true);
  }

  static MadeNode scene(MadeNode... children) {
    return new MadeNode("Scene", "", children);
  }

  static AdviceReport advise(Frame... frames) {
    return Advisor.advise(List.of(frames), backend, Progress.NONE);
  }

  /** Such as "atlas 3", for each piece of advice. */
  static List<String> savings(AdviceReport report) {
    return report.advice().stream().map(each -> each.kind().code() + " " + each.saved()).toList();
  }

  static List<String> names(Advice advice) {
    return advice.nodes().stream().map(Source::name).toList();
  }

  /** Changes the game as the advice says, and holds what it then draws against the prediction. */
  static void assertFollowingGives(AdviceReport report, MadeNode game) {
    Pixels before = Proof.picture(game.predict(), backend);
    report.advice().forEach(advice -> advice.settingsIn(0).forEach(game::set));
    Frame changed = game.predict();

    assertThat(changed.drawCount()).isEqualTo(report.after().get(0));
    assertThat(PictureDiff.of(before, Proof.picture(changed, backend), 0).levels())
        .isLessThanOrEqualTo(Proof.TOLERANCE);
  }
}
