package batchscope.app.dialog;

import batchscope.inspector.control.Controls;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Asks with the system's file choosers and with dialogs in the window's theme. */
public final class WindowDialogs implements Dialogs {
  private static final int LETTERS_A_ROW = 55;

  private final Window owner;
  private @Nullable Path lastFolder;

  public WindowDialogs(Window owner) {
    this.owner = owner;
  }

  @Override
  public Optional<Path> chooseFile(String title, FileKind kind) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle(title);
    chooser.setInitialDirectory(existing(null));
    chooser.getExtensionFilters().addAll(filter(kind), new ExtensionFilter("All files", "*"));
    return show(chooser::showOpenDialog);
  }

  @Override
  public Optional<Path> chooseFolder(String title, @Nullable Path start) {
    DirectoryChooser chooser = new DirectoryChooser();
    chooser.setTitle(title);
    chooser.setInitialDirectory(existing(start));
    return show(chooser::showDialog);
  }

  @Override
  public Optional<Path> chooseTarget(String title, Path suggestion, List<FileKind> kinds) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle(title);
    chooser.setInitialDirectory(existing(suggestion.getParent()));
    chooser.setInitialFileName(String.valueOf(suggestion.getFileName()));
    kinds.forEach(kind -> chooser.getExtensionFilters().add(filter(kind)));
    Path typed = show(chooser::showSaveDialog).orElse(null);
    if (typed == null) {
      return Optional.empty();
    }
    int chosen = chooser.getExtensionFilters().indexOf(chooser.getSelectedExtensionFilter());
    Path target = kinds.get(Math.max(0, chosen)).complete(typed, suggestion, kinds);
    // The chooser has asked only about the name that it saw.
    Question replace =
        Question.of(
            "Replace " + target.getFileName() + "?",
            "There is a file of that name in " + target.getParent() + ".",
            Answer.REPLACE,
            Answer.CANCEL);
    boolean free = target.equals(typed) || !Files.exists(target);
    return free || ask(replace) == Answer.REPLACE ? Optional.of(target) : Optional.empty();
  }

  /** GTK matches letter case exactly. */
  private static ExtensionFilter filter(FileKind kind) {
    return new ExtensionFilter(
        kind.description(),
        kind.suffixes().stream()
            .flatMap(suffix -> Stream.of("*" + suffix, "*" + suffix.toUpperCase(Locale.ROOT)))
            .toList());
  }

  private File existing(@Nullable Path wanted) {
    return Stream.of(wanted, lastFolder)
        .filter(folder -> folder != null && Files.isDirectory(folder))
        .map(Path::toFile)
        .findFirst()
        .orElse(new File(System.getProperty("user.dir")));
  }

  private Optional<Path> show(Function<Window, @Nullable File> chooser) {
    File chosen =
        StandInOwner.isNeededFor(owner) ? StandInOwner.show(owner, chooser) : chooser.apply(owner);
    Optional<Path> path = Optional.ofNullable(chosen).map(File::toPath);
    path.ifPresent(found -> lastFolder = found.getParent());
    return path;
  }

  @Override
  public List<Path> chooseFiles(String title) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle(title);
    chooser.setInitialDirectory(existing(null));
    List<File> chosen = new ArrayList<>();
    show(
        window -> {
          chosen.addAll(
              Objects.requireNonNullElse(chooser.showOpenMultipleDialog(window), List.of()));
          return chosen.isEmpty() ? null : chosen.get(0);
        });
    return chosen.stream().map(File::toPath).toList();
  }

  @Override
  public Optional<String> askText(Question question, String suggestion) {
    TextField field = new TextField(suggestion);
    boolean accepted = ask(question, field) == question.answers().get(0);
    return accepted ? Optional.of(field.getText().strip()) : Optional.empty();
  }

  @Override
  public Answer ask(Question question) {
    return ask(question, null);
  }

  private Answer ask(Question question, @Nullable TextField field) {
    VBox content =
        new VBox(
            Controls.paragraph(question.headline(), "headline"),
            Controls.paragraph(question.detail(), Controls.MUTED));
    content.setId("question");
    if (field != null) {
      content.getChildren().add(field);
    }
    if (!question.items().isEmpty()) {
      content.getChildren().add(list(question.items()));
    }
    List<Answer> answers = question.answers();
    List<ButtonType> buttons = answers.stream().map(Answer::button).toList();
    Dialog<ButtonType> dialog = new Dialog<>();
    dialog.initOwner(owner);
    dialog.setTitle("Batchscope");
    dialog.getDialogPane().setContent(content);
    dialog.getDialogPane().getButtonTypes().setAll(buttons);
    dialog.setResizable(true);
    ButtonType safe =
        buttons.get(buttons.get(0).getButtonData().isDefaultButton() ? 0 : buttons.size() - 1);
    dialog.setOnShown(
        event -> {
          WindowPlacement.keepInPlace(dialog.getDialogPane());
          if (field == null) {
            dialog.getDialogPane().lookupButton(safe).requestFocus();
          } else {
            // The default button takes the focus as the dialog appears, which is after this event.
            Platform.runLater(field::requestFocus);
          }
        });
    return answers.get(dialog.showAndWait().map(buttons::indexOf).orElse(answers.size() - 1));
  }

  private static ScrollPane list(List<String> items) {
    VBox lines = Controls.styled(new VBox(), "items");
    items.forEach(item -> lines.getChildren().add(Controls.paragraph(item)));
    ScrollPane scroll = Controls.scrolling(lines);
    int rows = items.stream().mapToInt(item -> 1 + item.length() / LETTERS_A_ROW).sum();
    scroll.setPrefViewportHeight(Math.min(260, 18 + 6 * items.size() + 18 * rows));
    scroll.setFocusTraversable(true);
    return scroll;
  }
}
