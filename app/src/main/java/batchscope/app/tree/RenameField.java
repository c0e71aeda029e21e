package batchscope.app.tree;

import batchscope.app.editor.TreeEdits;
import batchscope.scenes.tree.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** The field that stands in a node's row while it is renamed. Only Escape drops what was typed. */
final class RenameField {
  private final TextField field = new TextField();
  private final TreeEdits edits;
  private final Runnable showRows;
  private @Nullable Node node;

  /** {@code showRows} has the rows drawn anew; {@code home} gets the focus back. */
  RenameField(TreeEdits edits, Runnable showRows, javafx.scene.Node home) {
    this.edits = edits;
    this.showRows = showRows;
    field.setId("node-name-field");
    field.setPrefColumnCount(4);
    field.focusedProperty().subscribe((before, focused) -> end(!focused && node != null));
    field.addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE && node != null) {
            field.setText(node.name());
          }
          if (event.getCode() == KeyCode.ESCAPE || event.getCode() == KeyCode.ENTER) {
            home.requestFocus();
            end(true);
            event.consume();
          }
        });
  }

  /** For a node whose row is in view. */
  void begin(Node renamed) {
    node = renamed;
    field.setText(renamed.name());
    showRows.run();
    // Without its skin, the field would lose what is typed before the next pulse.
    field.applyCss();
    field.requestFocus();
    field.selectAll();
  }

  private void end(boolean now) {
    Node renamed = node;
    if (now && renamed != null) {
      node = null;
      if (renamed.scene() != null && !field.getText().equals(renamed.name())) {
        edits.rename(renamed, field.getText());
      }
      showRows.run();
    }
  }

  boolean isOf(Node candidate) {
    return candidate.equals(node);
  }

  TextField field() {
    return field;
  }
}
