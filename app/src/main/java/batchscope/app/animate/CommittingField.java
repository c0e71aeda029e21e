package batchscope.app.animate;

import batchscope.app.editor.Editor;
import batchscope.inspector.control.Controls;
import batchscope.renderer.text.Formatting;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import javafx.application.Platform;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;

/** A field whose text takes effect on Enter or when it is left. Escape takes it back. */
final class CommittingField extends TextField {
  private final Consumer<String> store;
  private String shown = "";

  /** Enter and Escape hand the keyboard to {@code home}. */
  CommittingField(String id, javafx.scene.Node home, Consumer<String> store) {
    this.store = store;
    setId(id);
    setOnAction(
        event -> {
          commit();
          home.requestFocus();
        });
    setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            setText(shown);
            home.requestFocus();
            event.consume();
          }
        });
    focusedProperty()
        .subscribe(
            (before, focused) -> {
              if (focused) {
                Platform.runLater(this::selectAllIfUntouched);
              } else {
                commit();
              }
            });
  }

  /** A field for a number in a range, which says so where the text is none. */
  static CommittingField number(
      String id, javafx.scene.Node home, Editor editor, int least, int most, DoubleConsumer store) {
    Consumer<String> parsing =
        text -> {
          double number = text.matches("\\d+(\\.\\d+)?") ? Double.parseDouble(text) : -1;
          if (number >= least && number <= most) {
            store.accept(number);
          } else {
            editor.say("Type a number from " + least + " to " + Formatting.whole(most) + ".");
          }
        };
    return Controls.styled(new CommittingField(id, home, parsing), "numeric");
  }

  private void selectAllIfUntouched() {
    if (getText().equals(shown)) {
      selectAll();
    }
  }

  void show(String value) {
    if (!value.equals(shown)) {
      shown = value;
      setText(value);
    }
  }

  /** What is accepted comes back through {@link #show}. */
  private void commit() {
    String typed = getText();
    if (!typed.equals(shown)) {
      setText(shown);
      store.accept(typed.strip());
    }
  }
}
