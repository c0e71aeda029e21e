package batchscope.app.animate;

import batchscope.app.action.ActionControls;
import batchscope.app.action.UiAction;
import batchscope.inspector.control.Controls;
import batchscope.scenes.tree.timeline.AnimationClip;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.InnerAction;
import batchscope.scenes.tree.timeline.InnerAction.Mode;
import batchscope.scenes.tree.timeline.Timeline;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;

/** Chooses what a nested scene does from the selected keys on. */
final class CueFields extends HBox {
  private static final String WHOLE = "whole timeline";

  private final KeyCommands commands;
  private final MenuButton mode = new MenuButton();
  private final MenuButton clip = new MenuButton();
  private final CommittingField frame;
  private InnerAction cue = InnerAction.LOOP_ALL;

  CueFields(DopeSheetModel model, KeyCommands commands, DopeSheet sheet) {
    this.commands = commands;
    getStyleClass().add("fields");
    mode.setId("cue-mode");
    clip.setId("cue-clip");
    clip.setMnemonicParsing(false);
    for (Mode each : Mode.values()) {
      mode.getItems()
          .add(choice(verb(each), () -> new InnerAction(each, cue.animation(), cue.frame())));
    }
    frame =
        CommittingField.number(
            "cue-frame",
            sheet,
            model.editor,
            0,
            KeyBar.LAST_FRAME,
            at ->
                commands.setValue(
                    Channel.INNER_ACTION, new InnerAction(cue.mode(), cue.animation(), (int) at)));
    getChildren().addAll(new Label("Cue"), mode, clip, frame);
  }

  private MenuItem choice(String text, Supplier<InnerAction> value) {
    return ActionControls.item(
        UiAction.of("cue", text, () -> commands.setValue(Channel.INNER_ACTION, value.get())));
  }

  void show(InnerAction shown, Timeline nested) {
    cue = shown;
    mode.setText(verb(cue.mode()));
    clip.setText(titleOf(cue.animation()));
    clip.getItems()
        .setAll(
            Stream.concat(Stream.of(""), nested.animations().stream().map(AnimationClip::name))
                .map(
                    name ->
                        choice(titleOf(name), () -> new InnerAction(cue.mode(), name, cue.frame())))
                .toList());
    frame.show(String.valueOf(cue.frame()));
    Controls.show(clip, cue.mode() != Mode.STILL);
    Controls.show(frame, cue.mode() == Mode.STILL);
  }

  static String describe(InnerAction cue) {
    return verb(cue.mode())
        + " "
        + (cue.mode() == Mode.STILL ? cue.frame() : titleOf(cue.animation()));
  }

  private static String titleOf(String animation) {
    return animation.isEmpty() ? WHOLE : animation;
  }

  private static String verb(Mode mode) {
    return switch (mode) {
      case LOOP -> "Loop";
      case ONCE -> "Play once";
      case STILL -> "Stand at frame";
    };
  }
}
