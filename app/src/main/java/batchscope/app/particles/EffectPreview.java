package batchscope.app.particles;

import batchscope.app.viewport.RenderThread;
import batchscope.inspector.control.Controls;
import batchscope.inspector.control.ImageCanvas;
import batchscope.inspector.control.PanZoom;
import batchscope.inspector.control.TextureChannels;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.particle.EffectDraft;
import batchscope.scenes.asset.particle.EmitterSetting;
import batchscope.scenes.node.ParticleSystem;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import batchscope.scenes.value.Color;
import java.util.Locale;
import javafx.animation.AnimationTimer;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** Plays an effect by itself. A burst plays again and again. */
final class EffectPreview extends BorderPane {
  private static final int SIDE = 640;
  private static final double NANOS_A_SECOND = 1e9;

  /** An endless effect starts again after so long, since each edit simulates it from the start. */
  private static final float LONGEST_SECONDS = 30;

  /** Thirty pictures a second leave the window time for the settings, also without a GPU. */
  private static final long NANOS_A_PICTURE = 30_000_000;

  private final EffectDraft draft;
  private final RenderThread renderer;
  private final ParticleSystem emitter = new ParticleSystem();
  private final Scene scene;
  private final ImageCanvas canvas =
      new ImageCanvas("effect-preview", new PanZoom(), javafx.scene.paint.Color.WHITE);
  private final Label status = Controls.label("", Controls.MUTED);
  private long began = System.nanoTime();
  private boolean drawing;
  private long lastDrawn = began;
  private final AnimationTimer clock =
      new AnimationTimer() {
        @Override
        public void handle(long now) {
          drawNext();
        }
      };

  EffectPreview(EffectDraft draft, Assets assets, RenderThread renderer) {
    this.draft = draft;
    this.renderer = renderer;
    emitter.set(ParticleSystem.FILE, draft.file().key());
    emitter.setPosition(SIDE / 2f, SIDE / 2f);
    Node root = new Node();
    root.add(emitter);
    scene = new Scene(assets, root);
    follow();
    canvas.setExtent(SIDE, SIDE);
    ToggleButton grey =
        Controls.iconic(
            new ToggleButton(),
            "grey-backdrop",
            MaterialDesignC.CONTRAST_CIRCLE,
            "Show it over grey");
    grey.selectedProperty()
        .subscribe(on -> scene.set(Scene.BACKGROUND, on ? Color.parse("#6e7681") : Color.BLACK));
    setTop(
        Controls.bar(
            Controls.button(
                "replay-effect",
                MaterialDesignR.REPLAY,
                "Play from the start",
                () -> began = System.nanoTime()),
            grey,
            status));
    setCenter(canvas);
  }

  /** The preview's own scene. */
  Scene stage() {
    return scene;
  }

  /** Catches up with the draft. */
  void follow() {
    emitter.tryOut(draft);
  }

  void play() {
    clock.start();
  }

  void stop() {
    clock.stop();
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A failure is shown in the status.
  private void drawNext() {
    if (drawing || System.nanoTime() - lastDrawn < NANOS_A_PICTURE) {
      return;
    }
    drawing = true;
    float length =
        draft.get(EmitterSetting.DURATION).isPresent()
            ? Math.max(1, emitter.seconds())
            : LONGEST_SECONDS;
    float seconds =
        (float) ((System.nanoTime() - began) / NANOS_A_SECOND % Math.min(length, LONGEST_SECONDS));
    Frame frame = scene.record(new View(SIDE, SIDE).at(seconds));
    status.setText(
        String.format(
            Locale.ROOT,
            "%.1f s  ·  %s",
            seconds,
            Formatting.count(frame.vertexCount() / 4, "particle")));
    renderer
        .paint("effect", frame)
        .whenComplete(
            (pixels, failure) -> {
              if (failure == null) {
                drawing = false;
                lastDrawn = System.nanoTime();
                canvas.setPicture(pixels, false, TextureChannels.RGB);
              } else {
                status.setText("The effect cannot be drawn: " + failure.getMessage());
              }
            });
  }
}
