package batchscope.app.animate;

import static java.util.Objects.requireNonNull;

import batchscope.app.action.MenuEntry;
import batchscope.app.action.UiAction;
import batchscope.app.assets.AssetItem;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.edit.timeline.AnimatedProperty;
import batchscope.scenes.edit.timeline.ClipEdits;
import batchscope.scenes.edit.timeline.KeyEdits;
import batchscope.scenes.edit.timeline.KeyRange;
import batchscope.scenes.edit.timeline.KeyRef;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.Timeline;
import java.lang.ref.WeakReference;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** What menus, shortcuts, fields and drops do to the keys of the dope sheet. */
final class KeyCommands {
  /** The customary rate of drawn animation. A flip-book can be stretched to any other. */
  private static final float PICTURES_A_SECOND = 12;

  private static final Pattern DIGITS = Pattern.compile("\\d+");

  private final DopeSheetModel model;
  private final ObjectProperty<@Nullable KeyRange> copied = new SimpleObjectProperty<>();

  /** Node IDs mean nothing in another scene. */
  private WeakReference<Scene> copiedFrom = new WeakReference<>(null);

  final List<UiAction> actions;

  KeyCommands(DopeSheetModel model) {
    this.model = model;
    actions =
        List.of(
            onKeys("cut-keys", "Cut", this::cut).keys("Shortcut+X"),
            onKeys("copy-keys", "Copy", this::copy).keys("Shortcut+C"),
            UiAction.of("paste-keys", "Paste at the Playhead", this::paste)
                .enabledWhen(copied.isNotNull())
                .keys("Shortcut+V"),
            onKeys("duplicate-keys", "Duplicate at the Playhead", this::duplicate)
                .keys("Shortcut+D"),
            onKeys("delete-keys", "Delete", this::delete).keys("Delete", "Backspace"),
            onKeys("keys-earlier", "A Frame Earlier", () -> moveBy(-1)).keys("Left"),
            onKeys("keys-later", "A Frame Later", () -> moveBy(1)).keys("Right"),
            UiAction.of("all-keys", "Select All Keys", this::selectAll).keys("Shortcut+A"),
            onKeys("clip-from-keys", "Make a Clip of the Range", this::makeClip));
  }

  private UiAction onKeys(String id, String text, Runnable effect) {
    return UiAction.of(id, text, effect).enabledWhen(model.keys.map(keys -> !keys.isEmpty()));
  }

  private KeyRange range() {
    return new KeyRange(model.timeline.get(), model.keys.get());
  }

  private void selectAll() {
    model.keys.set(
        model.rows.get().stream()
            .flatMap(
                row -> row.keysBetween(model.timeline.get(), -Double.MAX_VALUE, Double.MAX_VALUE))
            .collect(Collectors.toSet()));
  }

  private void copy() {
    copied.set(range());
    copiedFrom = new WeakReference<>(model.scene().orElseThrow());
  }

  private void cut() {
    copy();
    delete();
  }

  private void delete() {
    model.change("Delete " + model.describeKeys(), all -> KeyEdits.remove(all, model.keys.get()));
  }

  /** The keys of one node go to the selected nodes, and those of several to where they were. */
  private void paste() {
    KeyRange keys = requireNonNull(copied.get());
    Scene scene = model.scene().orElseThrow();
    List<Node> selection = model.editor.selection();
    if (keys.isOfOneNode() && !selection.isEmpty()) {
      model.place(
          "Paste Keys", () -> keys.pasteOnto(model.timeline.get(), selection, model.frame()));
    } else if (scene.equals(copiedFrom.get())) {
      model.place("Paste Keys", () -> keys.pasteInPlace(scene, model.frame()));
    } else {
      model.editor.say(
          "In another scene, paste the keys of one node onto the nodes that you select.");
    }
  }

  private void duplicate() {
    model.place(
        "Duplicate " + model.describeKeys(),
        () -> range().pasteInPlace(model.scene().orElseThrow(), model.frame()));
  }

  void moveBy(int frames) {
    model.place("Move " + model.describeKeys(), () -> range().moveBy(frames));
  }

  private void makeClip() {
    KeyRange range = range();
    model.change("Add Clip", all -> ClipEdits.add(all, range.first(), range.last()));
  }

  void add(Node node, List<Channel<?>> channels, int frame) {
    model.place(
        "Add Key",
        () -> {
          Timeline timeline = model.timeline.get();
          Set<KeyRef> added = new HashSet<>();
          for (Channel<?> channel : channels) {
            KeyRef key = new KeyRef(node.id(), channel, frame);
            added.add(key);
            if (key.in(timeline).isEmpty()) {
              timeline = AnimatedProperty.of(channel).key(timeline, node, frame);
            }
          }
          return new KeyRange.Placed(timeline, added);
        });
  }

  /** An entry for each thing about a node that can have a key at the playhead. */
  List<MenuEntry> adding(Node node) {
    return AnimatedProperty.ALL.stream()
        .filter(property -> property.fits(node))
        .<MenuEntry>map(
            property ->
                UiAction.of(
                    "add-key-" + property.channel().key(),
                    property.title(),
                    () -> add(node, List.of(property.channel()), model.frame())))
        .toList();
  }

  /** Gives the selected keys of a channel one value. */
  <T> void setValue(Channel<T> channel, T value) {
    model.change(
        "Set " + AnimatedProperty.of(channel).title(),
        before -> {
          Timeline timeline = before;
          for (KeyRef key : model.keys.get()) {
            if (key.channel() == channel) {
              timeline = KeyEdits.put(timeline, key.node(), channel, key.frame(), value);
            }
          }
          return timeline;
        });
  }

  /** Shows pictures one after another, in the order of their names: run2 comes before run10. */
  void addFlipBook(Node sprite, List<AssetItem> assets, int frame) {
    List<Picture> pictures =
        assets.stream()
            .sorted(Comparator.comparing(asset -> withPaddedNumbers(asset.name())))
            .map(AssetItem::picture)
            .toList();
    Timeline timeline =
        KeyEdits.begin(
            model.timeline.get(), sprite.id(), Channel.PICTURE, frame, Picture.storedIn(sprite));
    int step = Math.max(1, Math.round(timeline.framesPerSecond() / PICTURES_A_SECOND));
    model.place(
        "Add " + Formatting.count(pictures.size(), "Picture"),
        () ->
            new KeyRange.Placed(
                KeyEdits.sequence(timeline, sprite.id(), Channel.PICTURE, frame, step, pictures),
                IntStream.range(0, pictures.size())
                    .mapToObj(i -> new KeyRef(sprite.id(), Channel.PICTURE, frame + i * step))
                    .collect(Collectors.toSet())));
  }

  private static String withPaddedNumbers(String name) {
    return DIGITS.matcher(name).replaceAll(digits -> "%20s".formatted(digits.group()));
  }
}
