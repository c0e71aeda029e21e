package batchscope.app.animate;

import static java.util.Objects.requireNonNull;

import atlantafx.base.controls.Spacer;
import batchscope.app.action.ActionControls;
import batchscope.app.action.MenuEntry.Submenu;
import batchscope.app.action.UiAction;
import batchscope.app.editor.Editor;
import batchscope.app.timeline.PlaybackButtons;
import batchscope.app.timeline.PlaybackController;
import batchscope.app.viewport.RenderThread;
import batchscope.app.viewport.Viewport;
import batchscope.inspector.control.Controls;
import batchscope.renderer.text.Formatting;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** The dope sheet between its two bars, and what it lays over the canvas. */
public final class AnimatePane extends BorderPane {
  private static final double ZOOM_STEP = 1.5;
  private static final int MOST_FRAMES_A_SECOND = 600;

  private final DopeSheetModel model;
  private final DopeSheet sheet;
  private final List<UiAction> toggles;

  public AnimatePane(
      Editor editor, PlaybackController playback, Viewport viewport, RenderThread renderer) {
    setId("animate");
    String styles = requireNonNull(AnimatePane.class.getResource("animate.css")).toExternalForm();
    getStylesheets().add(styles);
    viewport.getStylesheets().add(styles);
    model = new DopeSheetModel(editor, playback);
    KeyCommands commands = new KeyCommands(model);
    sheet = new DopeSheet(model, commands);
    OnionSkin onionSkin = new OnionSkin(model, viewport, renderer);
    MotionPaths paths = new MotionPaths(model, viewport);
    viewport.overlay().getChildren().addAll(0, List.of(onionSkin, paths));
    viewport.getChildren().add(new KeyingBadge(playback));
    toggles =
        List.of(
            UiAction.toggle("auto-key", "Auto-key", playback.autoKey()).keys("Shift+K"),
            UiAction.toggle("motion-paths", "Motion Paths", paths.wanted)
                .icon(MaterialDesignV.VECTOR_POLYLINE),
            UiAction.toggle("onion-skin", "Onion Skin", onionSkin.wanted)
                .icon(MaterialDesignA.ANIMATION_OUTLINE),
            UiAction.toggle("selected-rows", "Rows of Selected Nodes Only", model.onlySelected)
                .icon(MaterialDesignF.FILTER_OUTLINE));
    toggles.forEach(toggle -> toggle.enabledWhen(playback.editing()));
    setCenter(sheet);
    // A window that only debugs never pays for the bars.
    sceneProperty()
        .subscribe(
            (before, after) -> {
              if (getTop() == null) {
                setTop(bar());
                setBottom(new KeyBar(model, commands, sheet));
              }
            });
  }

  public Submenu menu() {
    return new Submenu("Animating", toggles);
  }

  /** What takes the keyboard in this pane. */
  public Region sheet() {
    return sheet;
  }

  private HBox bar() {
    HBox bar = new HBox(new PlaybackButtons(model.playback), timing(), new Spacer());
    bar.setId("sheet-bar");
    bar.setMinWidth(0);
    HBox buttons = Controls.styled(new HBox(), "switches");
    buttons.setMinWidth(USE_PREF_SIZE);
    Stream.concat(toggles.stream(), zooming())
        .map(ActionControls::button)
        .forEach(buttons.getChildren()::add);
    ((ButtonBase) buttons.getChildren().get(0)).setGraphic(new FontIcon(MaterialDesignR.RECORD));
    bar.getChildren().add(buttons);
    return bar;
  }

  private Stream<UiAction> zooming() {
    return Stream.of(
        UiAction.of("sheet-zoom-out", "Zoom Out  (Ctrl+wheel)", () -> sheet.zoom(1 / ZOOM_STEP))
            .icon(MaterialDesignM.MAGNIFY_MINUS_OUTLINE),
        UiAction.of("sheet-zoom-in", "Zoom In  (Ctrl+wheel)", () -> sheet.zoom(ZOOM_STEP))
            .icon(MaterialDesignM.MAGNIFY_PLUS_OUTLINE),
        UiAction.of("sheet-fit", "Show All Frames", sheet::fit)
            .icon(MaterialDesignA.ARROW_EXPAND_HORIZONTAL)
            .keys("F"));
  }

  private HBox timing() {
    CommittingField playhead =
        CommittingField.number(
            "playhead-frame",
            sheet,
            model.editor,
            0,
            KeyBar.LAST_FRAME,
            at -> model.playback.seek((int) at));
    CommittingField end =
        CommittingField.number(
            "last-frame",
            sheet,
            model.editor,
            0,
            KeyBar.LAST_FRAME,
            last -> model.change("Set Last Frame", all -> all.withDuration((int) last)));
    CommittingField rate =
        CommittingField.number(
            "frame-rate",
            sheet,
            model.editor,
            1,
            MOST_FRAMES_A_SECOND,
            fps -> model.change("Set Frame Rate", all -> all.withFramesPerSecond((float) fps)));
    Controls.tip(playhead, "The playhead's frame");
    Controls.tip(end, "The timeline's last frame");
    Controls.tip(rate, "Frames a second");
    model.playback.frame().subscribe(at -> playhead.show(at.intValue() < 0 ? "" : at.toString()));
    model.timeline.subscribe(
        timeline -> {
          end.show(String.valueOf(timeline.duration()));
          rate.show(Formatting.decimal(Math.round(timeline.framesPerSecond() * 10) / 10.0));
        });

    return Controls.styled(
        new HBox(playhead, new Label("of"), end, new Label("at"), rate, new Label("fps")),
        "fields");
  }
}
