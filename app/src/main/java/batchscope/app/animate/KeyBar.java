package batchscope.app.animate;

import batchscope.inspector.control.Controls;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.edit.timeline.KeyRef;
import batchscope.scenes.node.studio.ProjectNode;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.InnerAction;
import batchscope.scenes.tree.timeline.Keyframe;
import batchscope.scenes.tree.timeline.Timeline;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** The fields of the selected keys: their frame, and their easing, event or cue. */
final class KeyBar extends HBox {
  /** Over four hours at 60 frames a second: a larger number is a slip of the hand. */
  static final int LAST_FRAME = 1_000_000;

  private final DopeSheetModel model;
  private final Label summary = new Label();
  private final Label note = Controls.label("", Controls.MUTED);
  private final CommittingField frame;
  private final CommittingField event;
  private final EasingChooser easing;
  private final CueFields cue;
  private final HBox frameFields;
  private final HBox eventFields;

  KeyBar(DopeSheetModel model, KeyCommands commands, DopeSheet sheet) {
    this.model = model;
    setId("key-bar");
    summary.setId("key-summary");
    summary.setMinWidth(USE_PREF_SIZE);
    frame =
        CommittingField.number(
            "key-frame",
            sheet,
            model.editor,
            0,
            LAST_FRAME,
            to -> model.firstKey().ifPresent(first -> commands.moveBy((int) to - first.frame())));
    event =
        new CommittingField("event-name", sheet, name -> commands.setValue(Channel.EVENT, name));
    event.setPromptText("What the game is told");
    easing = new EasingChooser(model);
    cue = new CueFields(model, commands, sheet);
    frameFields = Controls.styled(new HBox(new Label("Frame"), frame), "fields");
    eventFields = Controls.styled(new HBox(new Label("Event"), event), "fields");
    getChildren().addAll(summary, frameFields, easing, eventFields, cue, note);
    model.keys.subscribe(this::refresh);
    model.timeline.subscribe(this::refresh);
    refresh();
  }

  private void refresh() {
    Timeline timeline = model.timeline.get();
    if (model.keys.get().stream().limit(1).anyMatch(key -> key.in(timeline).isEmpty())) {
      // The keys have moved, and the selection is about to follow.
      return;
    }
    Map<Channel<?>, KeyRef> firstOfEach = new HashMap<>();
    model
        .keys
        .get()
        .forEach(
            key -> firstOfEach.merge(key.channel(), key, (a, b) -> a.frame() <= b.frame() ? a : b));
    List<KeyRef> firsts =
        firstOfEach.values().stream().sorted(Comparator.comparingInt(KeyRef::frame)).toList();
    Controls.show(summary, !firsts.isEmpty());
    summary.setText(Formatting.count(model.keys.get().size(), "key"));
    Controls.show(frameFields, !firsts.isEmpty());
    frame.show(firsts.isEmpty() ? "" : String.valueOf(firsts.get(0).frame()));

    Optional<Keyframe<?>> eased =
        firsts.stream()
            .filter(key -> key.channel().tweens())
            .findFirst()
            .flatMap(key -> key.in(timeline));
    Controls.show(easing, eased.isPresent());
    eased.ifPresent(easing::show);

    KeyRef only = firsts.size() == 1 ? firsts.get(0) : null;
    Object value = only == null ? null : only.in(timeline).map(Keyframe::value).orElse(null);
    Controls.show(eventFields, value instanceof String);
    event.show(value instanceof String name ? name : "");
    Controls.show(cue, value instanceof InnerAction);
    if (only != null && value instanceof InnerAction action) {
      cue.show(action, nestedTimeline(only));
    }
    note.setText(
        value instanceof String && isAtAnEnd(firsts.get(0), timeline)
            ? "A loop can skip its last frame, and this event with it."
            : noteOn(firstOfEach.keySet()));
  }

  private static boolean isAtAnEnd(KeyRef key, Timeline timeline) {
    return key.frame() == timeline.duration()
        || timeline.animations().stream().anyMatch(clip -> clip.end() == key.frame());
  }

  private Timeline nestedTimeline(KeyRef key) {
    return model.scene().flatMap(scene -> scene.find(key.node())).orElse(null)
            instanceof ProjectNode nested
        ? nested.timeline()
        : Timeline.NONE;
  }

  private static String noteOn(Set<Channel<?>> channels) {
    if (channels.isEmpty()) {
      return "Double-click a row to add a key. Drag a box around keys to move or stretch them.";
    }
    return channels.contains(Channel.OPACITY)
        ? "The engine fades evenly, whatever the easing."
        : "";
  }
}
