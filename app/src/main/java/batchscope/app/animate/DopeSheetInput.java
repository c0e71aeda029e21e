package batchscope.app.animate;

import static batchscope.app.animate.DopeSheetGeometry.NAMES;
import static batchscope.app.animate.DopeSheetGeometry.RULER;

import batchscope.app.action.ActionControls;
import batchscope.app.action.MenuEntry;
import batchscope.app.action.MenuEntry.Submenu;
import batchscope.app.action.UiAction;
import batchscope.app.assets.AssetDrops;
import batchscope.app.assets.AssetItem;
import batchscope.scenes.edit.timeline.AnimatedProperty;
import batchscope.scenes.edit.timeline.KeyRange;
import batchscope.scenes.edit.timeline.KeyRef;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.Track;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.DragEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/** The mouse, the keyboard and drops in the dope sheet. */
final class DopeSheetInput {
  /** A press that strays less is a click. */
  private static final double LEAST_DRAG = 3;

  private static final double KEY_REACH = 6;
  private static final double ZOOM_A_PIXEL = 1.005;

  private final DopeSheetModel model;
  private final DopeSheetGeometry sheet;
  private final KeyCommands commands;
  private final Pane area;
  private final ClipLane clips;
  private ContextMenu menu = new ContextMenu();
  private Point2D pressed = Point2D.ZERO;

  /** The drag that the press will become, if the pointer moves. */
  private @Nullable Supplier<DopeSheetDrag> pending;

  private @Nullable DopeSheetDrag drag;
  private int clipsAtPress;

  DopeSheetInput(DopeSheetModel model, DopeSheetGeometry sheet, KeyCommands commands, Pane area) {
    this.model = model;
    this.sheet = sheet;
    this.commands = commands;
    this.area = area;
    clips = new ClipLane(model, sheet, area);
  }

  void install(Canvas canvas) {
    canvas.setOnMousePressed(this::press);
    canvas.setOnMouseDragged(this::move);
    canvas.setOnMouseReleased(this::release);
    canvas.setOnMouseMoved(event -> canvas.setCursor(cursorAt(pointOf(event))));
    canvas.setOnScroll(this::scroll);
    canvas.setOnZoom(event -> sheet.zoom(event.getZoomFactor(), event.getX()));
    canvas.setOnDragOver(this::offerDrop);
    canvas.setOnDragDropped(this::drop);
    area.setOnKeyPressed(this::key);
    area.focusedProperty().subscribe((before, focused) -> end(DopeSheetDrag::finish));
  }

  Optional<DopeSheetDrag> drag() {
    return Optional.ofNullable(drag);
  }

  private static Point2D pointOf(MouseEvent event) {
    return new Point2D(event.getX(), event.getY());
  }

  private boolean isOnClips(Point2D at) {
    return at.getX() >= NAMES && at.getY() >= RULER && at.getY() < sheet.drawsTop();
  }

  private Optional<DopeSheetRow> rowAt(double y) {
    return y < sheet.rowsTop() ? Optional.empty() : model.row(sheet.rowAt(y));
  }

  private Set<KeyRef> keysAt(Point2D at) {
    double reach = KEY_REACH / sheet.frameWidth.get();
    return rowAt(at.getY())
        .filter(row -> at.getX() >= NAMES)
        .map(row -> row.keysNear(model.timeline.get(), sheet.frameAt(at.getX()), reach))
        .orElse(Set.of());
  }

  private Optional<RangeHandles> handlesAt(Point2D at) {
    return RangeHandles.around(model, sheet)
        .filter(handles -> at.getY() >= sheet.rowsTop() && handles.isOnEither(at));
  }

  private Cursor cursorAt(Point2D at) {
    boolean resizes = isOnClips(at) ? clips.isOnEdge(at) : handlesAt(at).isPresent();
    return resizes ? Cursor.H_RESIZE : Cursor.DEFAULT;
  }

  private void press(MouseEvent event) {
    area.requestFocus();
    menu.hide();
    end(DopeSheetDrag::cancel);
    if (model.scene().isEmpty()) {
      return;
    }
    pressed = pointOf(event);
    clipsAtPress = model.timeline.get().animations().size();
    if (event.isSecondaryButtonDown()) {
      showMenu(event);
    } else if (!event.isPrimaryButtonDown()) {
      return;
    } else if (pressed.getX() < NAMES) {
      rowAt(pressed.getY()).ifPresent(row -> pressName(row, event));
    } else if (isOnClips(pressed)) {
      pending = () -> clips.drag(pressed);
    } else if (pressed.getY() < sheet.rowsTop()) {
      drag = new DopeSheetDrag.Scrubbing(model, sheet);
      drag.follow(pressed);
    } else {
      pressKeys(event);
    }
  }

  private void pressName(DopeSheetRow row, MouseEvent event) {
    if (row.channel() != null) {
      Stream<KeyRef> all =
          row.keysBetween(model.timeline.get(), -Double.MAX_VALUE, Double.MAX_VALUE);
      model.select(Stream.concat(kept(event).stream(), all).collect(Collectors.toSet()));
    } else if (event.getX() < RowPainter.BUTTON) {
      model.toggleFolded(row.node());
    } else if (event.getX() > NAMES - RowPainter.BUTTON) {
      show(commands.adding(row.node()), event);
    } else {
      Stream<Node> others = adds(event) ? model.editor.selection().stream() : Stream.empty();
      model.keys.set(Set.of());
      model.editor.select(Stream.concat(others, Stream.of(row.node())).distinct().toList());
    }
  }

  private static boolean adds(MouseEvent event) {
    return event.isShiftDown() || event.isShortcutDown();
  }

  private Set<KeyRef> kept(MouseEvent event) {
    return adds(event) ? model.keys.get() : Set.of();
  }

  private void pressKeys(MouseEvent event) {
    Set<KeyRef> hit = keysAt(pressed);
    Optional<RangeHandles> handles = handlesAt(pressed);
    if (handles.isPresent()) {
      pending = () -> stretching(handles.get().isOnLeft(pressed));
    } else if (hit.isEmpty()) {
      Set<KeyRef> kept = kept(event);
      model.keys.set(kept);
      pending = () -> new DopeSheetDrag.BoxSelecting(model, sheet, kept, pressed);
    } else {
      Set<KeyRef> keys =
          new HashSet<>(model.keys.get().containsAll(hit) ? model.keys.get() : kept(event));
      if (!keys.addAll(hit) && adds(event)) {
        keys.removeAll(hit);
      } else {
        pending = this::moving;
      }
      model.keys.set(keys);
    }
  }

  private DopeSheetDrag moving() {
    KeyRange range = new KeyRange(model.timeline.get(), model.keys.get());
    return new DopeSheetDrag.Retiming(
        model, sheet, "Move " + model.describeKeys(), pressed, range::moveBy);
  }

  private DopeSheetDrag stretching(boolean byStart) {
    KeyRange range = new KeyRange(model.timeline.get(), model.keys.get());
    int first = range.first();
    int last = range.last();
    return new DopeSheetDrag.Retiming(
        model,
        sheet,
        "Stretch " + model.describeKeys(),
        pressed,
        by ->
            byStart
                ? range.stretchTo(Math.max(0, Math.min(last - 1, first + by)), last)
                : range.stretchTo(first, Math.max(first + 1, last + by)));
  }

  private void move(MouseEvent event) {
    if (pending != null && pointOf(event).distance(pressed) >= LEAST_DRAG) {
      drag = pending.get();
      pending = null;
    }
    if (drag != null) {
      drag.follow(pointOf(event));
      area.requestLayout();
    }
  }

  private void release(MouseEvent event) {
    // A busy window is not told of every movement, so the release may be somewhere new.
    move(event);
    boolean clicked = pending != null;
    boolean dragged = drag != null;
    end(DopeSheetDrag::finish);
    if (isOnClips(pressed)) {
      if (clicked) {
        clips.click(pressed, event.getClickCount());
      } else if (dragged && model.timeline.get().animations().size() > clipsAtPress) {
        clips.rename(clipsAtPress);
      }
    } else if (clicked) {
      clickKeys(event);
    }
  }

  /** Nodes are selected only now, since that may add or remove rows under the pointer. */
  private void clickKeys(MouseEvent event) {
    Set<KeyRef> hit = keysAt(pressed);
    DopeSheetRow row = rowAt(pressed.getY()).orElse(null);
    if (event.getClickCount() == 2 && row != null) {
      int frame =
          hit.stream().mapToInt(KeyRef::frame).findAny().orElse(sheet.nearestFrame(pressed.getX()));
      List<Channel<?>> channels =
          row.tracks(model.timeline.get()).stream().<Channel<?>>map(Track::channel).toList();
      if (hit.isEmpty()) {
        commands.add(row.node(), channels.isEmpty() ? List.of(Channel.POSITION) : channels, frame);
      }
      model.playback.seek(frame);
      model.select(model.keys.get());
    } else if (!hit.isEmpty()) {
      model.select(adds(event) ? model.keys.get() : hit);
    }
  }

  private void end(Consumer<DopeSheetDrag> how) {
    Optional<DopeSheetDrag> ended = drag();
    drag = null;
    pending = null;
    ended.ifPresent(how);
    area.requestLayout();
  }

  private void showMenu(MouseEvent event) {
    if (isOnClips(pressed)) {
      clips.at(pressed).ifPresent(index -> show(clips.menu(index), event));
      return;
    }
    List<MenuEntry> entries = new ArrayList<>(commands.actions);
    rowAt(pressed.getY())
        .ifPresent(
            row -> entries.add(0, new Submenu("Key at the Playhead", commands.adding(row.node()))));
    Set<KeyRef> hit = keysAt(pressed);
    if (!model.keys.get().containsAll(hit)) {
      model.select(hit);
    }
    show(entries, event);
  }

  private void show(List<MenuEntry> entries, MouseEvent event) {
    menu = ActionControls.contextMenu(entries);
    menu.show(area, event.getScreenX(), event.getScreenY());
  }

  private void scroll(ScrollEvent event) {
    if (event.isShortcutDown()) {
      sheet.zoom(Math.pow(ZOOM_A_PIXEL, event.getDeltaY()), Math.max(NAMES, event.getX()));
    } else {
      sheet.scrollX.set(Math.max(0, sheet.scrollX.get() - event.getDeltaX()));
      sheet.scrollY.set(Math.max(0, sheet.scrollY.get() - event.getDeltaY()));
    }
    event.consume();
  }

  /** These keys are taken even with no key selected: Delete must not fall through to the nodes. */
  private void key(KeyEvent event) {
    if (!area.isFocused() || model.scene().isEmpty()) {
      return;
    }
    if (drag != null || pending != null) {
      if (event.getCode() == KeyCode.ESCAPE) {
        end(DopeSheetDrag::cancel);
      }
      event.consume();
      return;
    }
    boolean arrow = event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT;
    if (arrow && model.keys.get().isEmpty()) {
      model.playback.seek(model.frame() + (event.getCode() == KeyCode.LEFT ? -1 : 1));
      event.consume();
    } else if (event.getCode() == KeyCode.F && !event.isShortcutDown()) {
      sheet.fit(model.timeline.get().duration());
      event.consume();
    }
    for (UiAction action : commands.actions) {
      if (action.shortcuts().stream().anyMatch(keys -> keys.match(event))) {
        action.run();
        event.consume();
      }
    }
  }

  /** The sprite whose row is under the pointer, or else the selected one. */
  private Optional<Node> spriteFor(DragEvent event) {
    return Stream.concat(
            rowAt(event.getY()).map(DopeSheetRow::node).stream(), model.editor.selection().stream())
        .findFirst()
        .filter(AnimatedProperty.of(Channel.PICTURE)::fits);
  }

  private void offerDrop(DragEvent event) {
    if (model.scene().isPresent() && AssetDrops.carriesPictures(event.getDragboard())) {
      event.acceptTransferModes(TransferMode.COPY);
      event.consume();
    }
  }

  private void drop(DragEvent event) {
    Scene scene = model.scene().orElse(null);
    if (scene == null || !AssetDrops.carriesPictures(event.getDragboard())) {
      return;
    }
    List<AssetItem> pictures = AssetDrops.assetsOn(event.getDragboard(), scene.assets().root());
    int frame = event.getX() < NAMES ? model.frame() : sheet.nearestFrame(event.getX());
    spriteFor(event)
        .ifPresentOrElse(
            sprite -> commands.addFlipBook(sprite, pictures, frame),
            () ->
                model.editor.say(
                    "Only a Sprite can change its picture. Drop these on a Sprite's row."));
    event.setDropCompleted(true);
    event.consume();
  }
}
