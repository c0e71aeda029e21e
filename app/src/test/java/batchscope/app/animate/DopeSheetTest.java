package batchscope.app.animate;

import static batchscope.app.animate.DopeSheetGeometry.LANE;
import static batchscope.app.animate.DopeSheetGeometry.ROW;
import static batchscope.app.animate.DopeSheetGeometry.RULER;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.assets.AssetItem;
import batchscope.app.document.Document;
import batchscope.app.window.WindowFixture;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.timeline.AnimationClip;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.Easing;
import batchscope.scenes.tree.timeline.Timeline;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelReader;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class DopeSheetTest extends WindowFixture {
  private static final String BOX =
      """
      {'format': 1, 'size': [200, 100], %s
       'root': {'type': 'Node', 'id': 1, 'children': [
         {'type': 'LayerColor', 'id': 2, 'name': 'box', 'color': '#ff0000', 'size': [40, 40]}]}}
      """;
  private static final String SLIDE =
      """
      'timeline': {'duration': 40, 'tracks': [{'node': 2, 'position': [{'frame': 0, 'value': [0, 0]},
        {'frame': 20, 'value': [80, 0]}, {'frame': 40, 'value': [160, 0]}]}]},
      """;

  private Document document;
  private DopeSheet sheet;

  private void animate(String timeline) throws Exception {
    document = open(writeScene("box.scene.json", BOX.formatted(timeline)));
    clickOn("#animate-mode");
    await(() -> lookup("#dope-sheet").tryQuery().isPresent(), true);
    sheet = lookup("#dope-sheet").query();
    clickOn("#sheet-fit");
  }

  private Point2D at(double frame, double y) {
    return sheet.localToScreen(sheet.geometry.xOf(frame), y);
  }

  private Point2D inRow(int row, double frame) {
    return at(frame, sheet.geometry.yOf(row) + ROW / 2);
  }

  private Timeline timeline() {
    return document.scene().get().get(Scene.TIMELINE);
  }

  /** Each key of the box's position, as its frame and its x. */
  private String keys() {
    return timeline().track(2, Channel.POSITION).stream()
        .flatMap(track -> track.keys().stream())
        .map(key -> key.frame() + "=" + Math.round(key.value().x() / 10) * 10)
        .collect(Collectors.joining(" "));
  }

  private void undoesTo(String keys) throws Exception {
    push(KeyCode.SHORTCUT, KeyCode.Z);
    await(this::keys, keys);
  }

  @Test
  void aDragOnTheCanvasSetsAKeyBeyondTheEndAndTheButtonTakesItAway() throws Exception {
    animate("");
    clickOn(at(30, RULER / 2));
    await(() -> text("#keying"), "Edits set keys at frame 30");
    drag(onScreen(20, 20)).dropTo(onScreen(120, 20));
    await(this::keys, "0=0 30=100");
    awaitPixel(130, 30, Color.RED);
    clickOn(at(50, RULER / 2));
    await(() -> text("#playhead-frame"), "50");
    awaitPixel(130, 30, Color.RED);

    clickOn("#key-position");
    await(this::keys, "0=0 30=100 50=100");
    clickOn("#key-position");
    await(this::keys, "0=0 30=100");

    clickOn("#stored-pose");
    await(() -> text("#keying"), "Edits change the stored pose");
    awaitPixel(30, 30, Color.RED);
  }

  @Test
  void keysAreMovedStretchedEasedCopiedAndDeletedInOneStepEach() throws Exception {
    animate(SLIDE);
    drag(inRow(1, 20)).dropTo(inRow(1, 50));
    await(this::keys, "0=0 40=160 50=80");
    assertThat(text("#key-frame")).isEqualTo("50");
    undoesTo("0=0 20=80 40=160");

    drag(inRow(2, 45)).dropTo(inRow(1, -1));
    await(() -> text("#key-summary"), "3 keys");
    drag(inRow(1, 40).add(11, 0)).dropTo(inRow(1, 20).add(11, 0));
    await(this::keys, "0=0 10=80 20=160");
    clickOn("#easing").clickOn("#easing-back-out").push(KeyCode.ESCAPE);
    await(() -> timeline().tracks().get(0).keyAt(10).easing().curve(), Easing.Curve.BACK_OUT);

    clickOn(at(30, RULER / 2));
    push(KeyCode.SHORTCUT, KeyCode.C).push(KeyCode.SHORTCUT, KeyCode.V);
    await(this::keys, "0=0 10=80 20=160 30=0 40=80 50=160");
    push(KeyCode.DELETE).push(KeyCode.DELETE);
    await(this::keys, "0=0 10=80 20=160");
    assertThat(document.scene().get().find(2)).isPresent();
    undoesTo("0=0 10=80 20=160 30=0 40=80 50=160");
    undoesTo("0=0 10=80 20=160");
  }

  @Test
  void aClipIsDrawnNamedAndChosen() throws Exception {
    animate(SLIDE);
    drag(at(10, RULER + LANE / 2)).dropTo(at(30, RULER + LANE / 2));
    await(() -> lookup("#clip-name").tryQuery().isPresent(), true);
    push(KeyCode.I).push(KeyCode.N).push(KeyCode.ENTER);
    await(() -> timeline().animations(), List.of(new AnimationClip("in", 10, 30)));

    clickOn(at(25, RULER + LANE / 2));
    await(() -> text("#clips") + " " + text("#playhead-frame"), "in 10");
  }

  @Test
  void picturesBecomeAFlipBookInTheOrderOfTheirNumbers() throws Exception {
    List<String> names = List.of("run10.png", "run1.png", "run2.png");
    document =
        open(
            writeScene(
                "run.scene.json",
                "{'format': 1, 'size': [64, 64], 'root': {'type': 'Sprite', 'id': 1, 'image': 'idle.png'}}"));
    clickOn("#animate-mode");
    await(() -> lookup("#dope-sheet").tryQuery().isPresent(), true);
    KeyCommands commands = lookup("#dope-sheet").<DopeSheet>query().commands;
    interact(
        () ->
            commands.addFlipBook(
                document.scene().get().root(), names.stream().map(AssetItem::named).toList(), 10));

    assertThat(timeline().track(1, Channel.PICTURE).orElseThrow().keys())
        .extracting(key -> key.frame() + " " + key.value().image())
        .containsExactly("0 idle.png", "10 run1.png", "15 run2.png", "20 run10.png");
  }

  @Test
  void theOnionSkinShowsThePastAndTheFutureAroundTheNode() throws Exception {
    animate(SLIDE);
    clickOn(inRow(1, 0)).clickOn(at(20, RULER / 2));
    await(() -> text("#playhead-frame"), "20");
    clickOn("#onion-skin");
    ImageView skin = lookup("#onion-picture").query();
    await(() -> skin.getImage() != null, true);

    PixelReader pixels = skin.getImage().getPixelReader();
    assertThat(pixels.getColor(70, 80).getGreen()).isLessThan(0.3);
    assertThat(pixels.getColor(130, 80).getGreen()).isGreaterThan(0.3);
    assertThat(
            IntStream.of(20, 70, 90, 130, 180)
                .mapToObj(x -> pixels.getColor(x, 80).getOpacity() > 0))
        .containsExactly(false, true, false, true, false);
  }

  @Test
  void aChosenClipPlaysFromItsOwnStart() throws Exception {
    animate(
        SLIDE.replace(
            "'duration': 40,",
            "'duration': 40, 'animations': [{'name': 'out', 'start': 20, 'end': 40}],"));
    assertThat(text("#last-frame")).isEqualTo("40");
    assertThat(document.viewState().view().playsFrom()).isZero();

    clickOn(at(30, DopeSheetGeometry.RULER + DopeSheetGeometry.LANE / 2));
    await(() -> document.viewState().view().playsFrom(), 20);
    clickOn("#design-mode");
    await(() -> document.viewState().view().playsFrom(), null);
  }
}
