package batchscope.app.editor;

import static batchscope.scenes.edit.Selections.describe;
import static batchscope.scenes.edit.Selections.topmost;

import batchscope.inspector.control.Controls;
import batchscope.inspector.control.TaskRunner;
import batchscope.scenes.edit.Edit;
import batchscope.scenes.edit.RefusedEditException;
import batchscope.scenes.edit.structure.ClipboardNodes;
import batchscope.scenes.edit.structure.InsertionPoint;
import batchscope.scenes.edit.structure.Paste;
import batchscope.scenes.edit.structure.StructureEdits;
import batchscope.scenes.edit.structure.TreeMove;
import batchscope.scenes.edit.transform.TransformEdits;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import javafx.scene.input.Clipboard;
import org.joml.Vector2dc;

/** The steps that change the open scene's tree. Most act on the selection, and then select. */
public final class TreeEdits {
  /** So many characters, which are a few thousand nodes, are read on another thread. */
  private static final int LONG_CLIPBOARD = 500_000;

  private final Editor editor;

  TreeEdits(Editor editor) {
    this.editor = editor;
  }

  /**
   * Adds a node that is in no tree, into or after the selected one, and selects it.
   *
   * @param middle gives the point of the scene for the node's middle, from its parent
   */
  public boolean add(Node node, Function<Node, Vector2dc> middle) {
    boolean added =
        editor.perform(
            "Add " + node.type(),
            structure -> {
              InsertionPoint place = InsertionPoint.near(latest(structure));
              Edit centre = TransformEdits.centre(node, middle.apply(place.parent()));
              return Edit.all(List.of(structure.add(List.of(node), place), centre));
            });
    if (added) {
      editor.startEditing();
      editor.select(List.of(node));
    }
    return added;
  }

  private Node latest(StructureEdits structure) {
    List<Node> selection = editor.selection();
    return selection.isEmpty() ? structure.scene().root() : selection.get(selection.size() - 1);
  }

  /** Says so if only the root is selected. */
  private List<Node> selectedBelowRoot() {
    List<Node> nodes = topmost(editor.selection());
    if (nodes.isEmpty()) {
      editor.say("The root stays as it is. Select the nodes in it.");
    }
    return nodes;
  }

  void delete() {
    List<Node> nodes = selectedBelowRoot();
    if (!nodes.isEmpty()) {
      editor.perform("Delete " + describe(nodes), structure -> structure.delete(nodes));
    }
  }

  void copy() {
    List<Node> nodes = selectedBelowRoot();
    if (!nodes.isEmpty()) {
      editor.attempt(
          structure -> Controls.copy(ClipboardNodes.of(structure.scene(), nodes).toText()));
    }
  }

  void cut() {
    List<Node> nodes = selectedBelowRoot();
    if (!nodes.isEmpty()) {
      editor.perform(
          "Cut " + describe(nodes),
          structure -> {
            Edit delete = structure.delete(nodes);
            Controls.copy(ClipboardNodes.of(structure.scene(), nodes).toText());
            return delete;
          });
    }
  }

  /** {@code where} gives the place from the node that was selected last. */
  void paste(Function<Node, InsertionPoint> where) {
    String text = Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
    editor.attempt(
        structure -> {
          Scene scene = structure.scene();
          if (text.length() < LONG_CLIPBOARD) {
            paste(ClipboardNodes.parse(text, scene.assets()), where);
          } else {
            readAndPaste(text, scene, where);
          }
        });
  }

  private void readAndPaste(String text, Scene scene, Function<Node, InsertionPoint> where) {
    new TaskRunner("Reading")
        .start(
            "the clipboard",
            progress -> {
              try {
                return ClipboardNodes.parse(text, scene.assets());
              } catch (RefusedEditException refusal) {
                throw new ExecutionException(refusal);
              }
            },
            copied -> {
              if (editor.structure().filter(now -> now.scene().equals(scene)).isPresent()) {
                paste(copied, where);
              }
            },
            editor::say);
  }

  private void paste(ClipboardNodes copied, Function<Node, InsertionPoint> where) {
    editor.attempt(
        structure -> {
          Paste paste = new Paste(copied, structure);
          InsertionPoint place = where.apply(latest(structure));
          if (editor.perform("Paste " + describe(paste.nodes()), unused -> paste.at(place))) {
            editor.select(paste.nodes());
            if (!paste.leftOut().isEmpty()) {
              editor.say(
                  "Pasted without what a %s cannot hold: %s."
                      .formatted(structure.format().suffix(), String.join(", ", paste.leftOut())));
            }
          }
        });
  }

  void duplicate() {
    List<Node> nodes = selectedBelowRoot();
    List<Node> copies = new ArrayList<>();
    if (!nodes.isEmpty()
        && editor.perform("Duplicate " + describe(nodes), it -> it.duplicate(nodes, copies::add))) {
      editor.select(copies);
    }
  }

  public void move(List<Node> nodes, InsertionPoint place) {
    editor.perform("Move " + describe(nodes) + " in the Tree", it -> it.move(nodes, place));
  }

  void shift(TreeMove shift) {
    List<Node> nodes = selectedBelowRoot();
    if (!nodes.isEmpty()) {
      shift.placeFor(nodes).ifPresent(place -> move(nodes, place));
    }
  }

  public void rename(Node node, String name) {
    editor.perform("Rename " + node.source().label(), unused -> Edit.set(node, Node.NAME, name));
  }

  /** Hides the nodes or, if all are hidden, shows them. */
  public void toggleHidden(List<Node> nodes) {
    boolean hide = nodes.stream().anyMatch(node -> node.stored(Node.VISIBLE));
    setAll(hide ? "Hide " : "Show ", nodes, node -> Edit.set(node, Node.VISIBLE, !hide));
  }

  /** Locks the nodes or, if all are locked, unlocks them. */
  public void toggleLocked(List<Node> nodes) {
    boolean lock = nodes.stream().anyMatch(node -> !node.stored(Node.LOCKED));
    setAll(lock ? "Lock " : "Unlock ", nodes, node -> Edit.set(node, Node.LOCKED, lock));
  }

  private void setAll(String verb, List<Node> nodes, Function<Node, Edit> edit) {
    editor.perform(verb + describe(nodes), unused -> Edit.all(nodes.stream().map(edit).toList()));
  }
}
