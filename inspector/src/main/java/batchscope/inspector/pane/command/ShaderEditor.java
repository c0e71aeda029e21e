package batchscope.inspector.pane.command;

import static java.util.Objects.requireNonNull;

import atlantafx.base.controls.Spacer;
import batchscope.inspector.control.Controls;
import batchscope.inspector.model.ShaderEditing;
import batchscope.renderer.material.Program;
import batchscope.renderer.material.Shader;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.util.Duration;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.LineNumberFactory;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** One shader's source. What is typed is drawn after a pause, and saved when the editor is left. */
final class ShaderEditor extends BorderPane {
  private static final Duration PAUSE = Duration.millis(250);

  /**
   * A text of more characters is coloured after a pause, so that typing and showing it stay quick.
   */
  private static final int COLORED_AT_ONCE = 20_000;

  private final Optional<ShaderEditing> editing;
  private final CodeArea code = Controls.styled(new CodeArea(), "source");
  private final Label file = Controls.label("", Controls.MUTED);
  private final Label error = Controls.paragraph("", "build-error");
  private final Button revert;
  private final PauseTransition typing = new PauseTransition(PAUSE);
  private final PauseTransition coloring = new PauseTransition(PAUSE.divide(2));
  private @Nullable Program program;
  private @Nullable Shader shown;

  /** The text as it was when the shader came into the editor. */
  private String original = "";

  /** The text that the shader's file was last seen with, or given. */
  private String saved = "";

  private int errorLine = -1;

  ShaderEditor(String id, String title, Optional<ShaderEditing> editing) {
    this.editing = editing;
    code.setId(id);
    code.setAccessibleText(title);
    code.setParagraphGraphicFactory(LineNumberFactory.get(code));
    code.textProperty()
        .subscribe(
            (before, text) -> {
              if (text.length() > COLORED_AT_ONCE) {
                coloring.playFromStart();
              } else {
                color();
              }
              typing.playFromStart();
            });
    coloring.setOnFinished(event -> color());
    typing.setOnFinished(event -> tryOut());
    code.focusedProperty().subscribe((before, focused) -> save());
    Controls.onKeys(code, KeyCombination.valueOf("Shortcut+S"), this::save);
    code.addEventFilter(KeyEvent.KEY_PRESSED, this::keepIndent);
    // Plain letters are shortcuts of the window.
    addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (!event.isShortcutDown() && !event.getCode().isFunctionKey()) {
            event.consume();
          }
        });
    revert =
        Controls.button(
            "revert-" + id,
            MaterialDesignR.RESTORE,
            "Take back all edits",
            () -> {
              code.replaceText(original);
              save();
            });
    Button copy =
        Controls.button(
            "copy-" + id,
            MaterialDesignC.CONTENT_COPY,
            "Copy the source",
            () -> Controls.copy(code.getText()));
    error.setId(id + "-error");
    error.setMaxWidth(Double.MAX_VALUE);
    error.setOnMouseClicked(event -> goToError());
    Controls.show(error, false);
    Label heading = Controls.label(title, Controls.HEADING);
    heading.setMinWidth(USE_PREF_SIZE);
    setTop(Controls.bar(heading, file, new Spacer(), revert, copy));
    setCenter(new VirtualizedScrollPane<>(code));
    setBottom(error);
  }

  /** Loads the editor control's code, by making one that is never shown. For any thread. */
  static void loadControl() {
    CodeArea unseen = new CodeArea("void main() {}");
    unseen.setStyleSpans(0, GlslHighlighting.of(unseen.getText()));
    new VirtualizedScrollPane<>(unseen).removeContent().dispose();
  }

  void show(Program owner, Shader shader) {
    program = owner;
    Shader before = shown;
    if (shader.equals(before)) {
      return;
    }
    // A save comes back as a new shader, which must not disturb the typing.
    boolean isOwnSave =
        before != null
            && before.file().equals(shader.file())
            && saved.equals(withPlainLineEnds(shader.source()));
    if (!isOwnSave) {
      save();
    }
    shown = shader;
    if (!isOwnSave) {
      original = withPlainLineEnds(shader.source());
      saved = original;
      code.replaceText(
          withPlainLineEnds(editing.map(host -> host.textOf(shader)).orElse(original)));
      code.getUndoManager().forgetHistory();
      code.moveTo(0);
      code.showParagraphAtTop(0);
    }
    code.setEditable(keeping() != ShaderEditing.Keeping.READ_ONLY);
    tryOut();
  }

  private void color() {
    code.setStyleSpans(0, GlslHighlighting.of(code.getText()));
  }

  /** Enter begins the new line as far in as the one that it ends. */
  private void keepIndent(KeyEvent event) {
    if (event.getCode() == KeyCode.ENTER && code.isEditable()) {
      String line = code.getText(code.getCurrentParagraph()).substring(0, code.getCaretColumn());
      code.replaceSelection("\n" + line.substring(0, line.length() - line.stripLeading().length()));
      code.requestFollowCaret();
      event.consume();
    }
  }

  private static String withPlainLineEnds(String text) {
    return text.replaceAll("\r\n?", "\n");
  }

  private ShaderEditing.Keeping keeping() {
    Shader shader = shown;
    return shader == null
        ? ShaderEditing.Keeping.READ_ONLY
        : editing.map(host -> host.keepingOf(shader)).orElse(ShaderEditing.Keeping.READ_ONLY);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A newer try cancels this one.
  private void tryOut() {
    typing.stop();
    Shader shader = requireNonNull(shown);
    String text = code.getText();
    showStatus();
    if (editing.isPresent()) {
      editing
          .get()
          .tryOut(
              requireNonNull(program),
              shader,
              text.equals(withPlainLineEnds(shader.source())) ? shader.source() : text)
          .thenAccept(
              failure -> {
                if (shader.equals(shown)) {
                  showError(
                      failure.filter(message -> message.startsWith(shader.file())).orElse(""));
                }
              });
    }
  }

  private void showStatus() {
    boolean edited = !code.getText().equals(saved);
    Controls.show(revert, !code.getText().equals(original));
    file.setText(
        requireNonNull(shown).file()
            + switch (keeping()) {
              case READ_ONLY -> "  ·  read-only";
              case UNTIL_CLOSED -> edited ? "  ·  edited, until the capture is closed" : "";
              case IN_ITS_FILE -> edited ? " ●" : "";
            });
  }

  private void save() {
    if (typing.getStatus() == Animation.Status.RUNNING && shown != null) {
      tryOut();
    }
    if (keeping() == ShaderEditing.Keeping.IN_ITS_FILE && !code.getText().equals(saved)) {
      saved = code.getText();
      editing.orElseThrow().save(requireNonNull(shown), saved);
      showStatus();
    }
  }

  private void showError(String message) {
    Matcher place =
        Pattern.compile(Pattern.quote(requireNonNull(shown).file()) + ":(\\d+): ").matcher(message);
    boolean hasLine = place.lookingAt();
    errorLine =
        hasLine ? Math.min(Integer.parseInt(place.group(1)), code.getParagraphs().size()) - 1 : -1;
    for (int line = 0; line < code.getParagraphs().size(); line++) {
      List<String> style = line == errorLine ? List.of("error-line") : List.of();
      if (!style.equals(List.copyOf(code.getParagraph(line).getParagraphStyle()))) {
        code.setParagraphStyle(line, style);
      }
    }
    error.setText(
        hasLine ? "Line " + place.group(1) + ": " + message.substring(place.end()) : message);
    Controls.show(error, !message.isEmpty());
  }

  private void goToError() {
    if (errorLine >= 0 && errorLine < code.getParagraphs().size()) {
      code.moveTo(errorLine, 0);
      code.requestFollowCaret();
      code.requestFocus();
    }
  }
}
