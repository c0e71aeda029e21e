package batchscope.app.editor;

import static batchscope.app.action.MenuEntry.SEPARATOR;

import batchscope.app.action.ActionControls;
import batchscope.app.action.MenuEntry;
import batchscope.app.action.MenuEntry.Submenu;
import batchscope.app.action.UiAction;
import batchscope.app.document.Document;
import batchscope.scenes.edit.Edit;
import batchscope.scenes.edit.History;
import batchscope.scenes.edit.Selections;
import batchscope.scenes.edit.structure.InsertionPoint;
import batchscope.scenes.edit.structure.NodeTemplate;
import batchscope.scenes.edit.structure.StructureEdits;
import batchscope.scenes.edit.structure.TreeMove;
import batchscope.scenes.edit.transform.Alignment;
import batchscope.scenes.edit.transform.Gizmo;
import batchscope.scenes.edit.transform.OrientedBox;
import batchscope.scenes.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ContextMenu;
import javafx.scene.layout.Region;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Everything that the editor can do, as the Edit and Node menus and the context menu. */
public final class EditorActions {
  /** What the menus ask of the tree that is on show. */
  public interface Outline {
    /** Brings the tree in front of the tabs beside it. */
    void reveal();

    void rename();

    void search();

    void makeScene();
  }

  private final Editor editor;
  private final Region area;
  private final TreeEdits edits;
  private final UiAction add;
  private final List<UiAction> tools;
  private final Submenu editMenu;
  private final Submenu nodeMenu;
  private final ContextMenu contextMenu;
  private final List<UiAction> arranging = new ArrayList<>();
  private @Nullable Outline outline;

  /** The list of node types opens in the corner of {@code area}. */
  public EditorActions(Editor editor, Region area) {
    this.editor = editor;
    this.area = area;
    edits = new TreeEdits(editor);
    add =
        onScene("add-node", "Add Node…", this::chooseType)
            .icon(MaterialDesignP.PLUS)
            .keys("Shortcut+Shift+A", "Insert");
    tools = Stream.of(EditorTool.values()).map(this::choosing).toList();
    List<MenuEntry> clipboard = clipboard();
    List<MenuEntry> node = node();
    editMenu = new Submenu("_Edit", grouped(List.of(history(), clipboard, finding())));
    nodeMenu = new Submenu("_Node", grouped(List.of(List.of(add), node)));
    contextMenu = ActionControls.contextMenu(grouped(List.of(List.of(add), clipboard, node)));
  }

  public Editor editor() {
    return editor;
  }

  public TreeEdits edits() {
    return edits;
  }

  public Submenu editMenu() {
    return editMenu;
  }

  public Submenu nodeMenu() {
    return nodeMenu;
  }

  public List<UiAction> tools() {
    return tools;
  }

  /** Align and distribute, for the tool bar. */
  public List<UiAction> arranging() {
    return List.copyOf(arranging);
  }

  public UiAction add() {
    return add;
  }

  /** For the selection, wherever it was made. */
  public ContextMenu contextMenu() {
    return contextMenu;
  }

  public void setOutline(@Nullable Outline shown) {
    outline = shown;
  }

  private static List<MenuEntry> grouped(List<List<MenuEntry>> groups) {
    return groups.stream()
        .flatMap(group -> Stream.concat(Stream.of(SEPARATOR), group.stream()))
        .skip(1)
        .toList();
  }

  private List<MenuEntry> history() {
    return List.of(
        turning("undo", "Undo", History::undoName, History::undo).keys("Shortcut+Z"),
        turning("redo", "Redo", History::redoName, History::redo)
            .keys("Shortcut+Shift+Z", "Shortcut+Y"));
  }

  private UiAction turning(
      String id, String verb, Function<History, Optional<String>> name, Consumer<History> effect) {
    ObservableValue<Optional<String>> step =
        editor.document().flatMap(open -> nextStep(open, name)).orElse(Optional.empty());
    Runnable turn =
        () -> {
          Document open = editor.document().get();
          if (open.live().isPresent()) {
            effect.accept(open.history());
          } else {
            editor.attempt(unused -> effect.accept(open.history()));
          }
        };
    return UiAction.of(id, verb, turn)
        .named(step.map(next -> next.map(text -> verb + " " + text).orElse(verb)))
        .enabledWhen(step.map(Optional::isPresent));
  }

  /** A game's steps cannot be turned while it is detached. */
  private static ObservableValue<Optional<String>> nextStep(
      Document open, Function<History, Optional<String>> name) {
    ObservableValue<Optional<String>> step = open.historyModel().observe(name);
    return open.live()
        .map(game -> game.attached().flatMap(attached -> attached ? step : null))
        .orElse(step);
  }

  private List<MenuEntry> clipboard() {
    return List.of(
        onSelection("cut", "Cut", edits::cut).keys("Shortcut+X"),
        onSelection("copy", "Copy", edits::copy).keys("Shortcut+C"),
        onScene("paste", "Paste", () -> edits.paste(InsertionPoint::after)).keys("Shortcut+V"),
        onSelection("paste-into", "Paste Into", () -> edits.paste(InsertionPoint::inside))
            .keys("Shortcut+Shift+V"),
        onSelection("duplicate", "Duplicate", edits::duplicate).keys("Shortcut+D"),
        onSelection("delete", "Delete", edits::delete).keys("Delete", "Backspace"));
  }

  private List<MenuEntry> finding() {
    Runnable selectAll =
        () -> editor.attempt(structure -> editor.select(structure.scene().root().children()));
    return List.of(
        onScene("select-all", "Select All", selectAll).keys("Shortcut+A"),
        onScene("find-node", "Find Node", () -> ask(Outline::search)).keys("Shortcut+F"),
        SEPARATOR,
        new Submenu("Tool", tools),
        editor.gridSettings().menu());
  }

  private UiAction choosing(EditorTool tool) {
    return UiAction.choice("tool-" + idOf(tool), tool.title, editor.tool(), tool)
        .icon(tool.icon)
        .keys(tool.key)
        .enabledWhen(editor.hasScene());
  }

  private List<MenuEntry> node() {
    return List.of(
        onSelection("rename", "Rename", () -> ask(Outline::rename)).keys("F2"),
        onSelection("hide", "Hide or Show", () -> edits.toggleHidden(editor.selection()))
            .keys("Shortcut+Shift+H"),
        onSelection("lock", "Lock or Unlock", () -> edits.toggleLocked(editor.selection()))
            .keys("Shortcut+L"),
        onSelection("make-scene", "Make Scene from Selection…", () -> ask(Outline::makeScene)),
        SEPARATOR,
        Submenu.of(
            "Move in the Tree",
            shifting(TreeMove.UP, "Up", "Alt+Up"),
            shifting(TreeMove.DOWN, "Down", "Alt+Down"),
            shifting(TreeMove.IN, "Into the Node Above", "Alt+Right"),
            shifting(TreeMove.OUT, "Out of the Parent", "Alt+Left")),
        new Submenu("Align", aligning()));
  }

  private UiAction shifting(TreeMove shift, String text, String keys) {
    return onSelection("shift-" + idOf(shift), text, () -> edits.shift(shift)).keys(keys);
  }

  private List<MenuEntry> aligning() {
    for (Alignment side : Alignment.values()) {
      String text = "Align " + side.name().charAt(0) + idOf(side).substring(1);
      arranging.add(
          onSelection("align-" + idOf(side), text, () -> arrange("Align ", side::of))
              .icon(iconOf(side)));
    }
    arranging.add(
        distributing("Horizontally", 0).icon(MaterialDesignD.DISTRIBUTE_HORIZONTAL_CENTER));
    arranging.add(distributing("Vertically", 1).icon(MaterialDesignD.DISTRIBUTE_VERTICAL_CENTER));
    List<MenuEntry> entries = new ArrayList<>(arranging);
    entries.add(Alignment.values().length, SEPARATOR);
    return entries;
  }

  private static Ikon iconOf(Alignment side) {
    return switch (side) {
      case LEFT -> MaterialDesignA.ALIGN_HORIZONTAL_LEFT;
      case CENTRE -> MaterialDesignA.ALIGN_HORIZONTAL_CENTER;
      case RIGHT -> MaterialDesignA.ALIGN_HORIZONTAL_RIGHT;
      case TOP -> MaterialDesignA.ALIGN_VERTICAL_TOP;
      case MIDDLE -> MaterialDesignA.ALIGN_VERTICAL_CENTER;
      case BOTTOM -> MaterialDesignA.ALIGN_VERTICAL_BOTTOM;
    };
  }

  private UiAction distributing(String direction, int axis) {
    return UiAction.of(
            "distribute-" + direction.toLowerCase(Locale.ROOT),
            "Distribute " + direction,
            () -> arrange("Distribute ", nodes -> Alignment.distribute(nodes, axis)))
        .enabledWhen(editor.hasSelected(3));
  }

  private void arrange(String verb, Function<List<Node>, Edit> edit) {
    Gizmo.of(editor.selection())
        .map(Gizmo::nodes)
        .ifPresentOrElse(
            nodes ->
                editor.perform(
                    verb + Selections.describe(nodes),
                    unused -> editor.keying().route(nodes, edit.apply(nodes))),
            () -> editor.say("The root and locked nodes stay where they are."));
  }

  private void chooseType() {
    StructureEdits structure = editor.structure().orElseThrow();
    Consumer<NodeTemplate> adding =
        template -> {
          if (edits.add(template.create(), parent -> middleOf(parent, structure))) {
            ask(Outline::reveal);
          }
        };
    new TypeChooser(structure, adding).showIn(area);
  }

  private static Vector2dc middleOf(Node parent, StructureEdits structure) {
    return parent.parent() == null
        ? OrientedBox.frameOf(structure.scene()).at(0.5, 0.5)
        : OrientedBox.of(parent).at(0.5, 0.5);
  }

  private void ask(Consumer<Outline> request) {
    Optional.ofNullable(outline).ifPresent(request);
  }

  private UiAction onScene(String id, String text, Runnable effect) {
    return UiAction.of(id, text, effect).enabledWhen(editor.hasScene());
  }

  private UiAction onSelection(String id, String text, Runnable effect) {
    return UiAction.of(id, text, effect).enabledWhen(editor.hasSelected(1));
  }

  private static String idOf(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
