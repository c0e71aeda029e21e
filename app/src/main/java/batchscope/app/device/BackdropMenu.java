package batchscope.app.device;

import batchscope.app.action.MenuEntry;
import batchscope.app.action.UiAction;
import batchscope.app.dialog.Answer;
import batchscope.app.dialog.Dialogs;
import batchscope.app.dialog.Question;
import batchscope.app.document.Document;
import batchscope.app.settings.Settings;
import batchscope.scenes.value.Color;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The colour that scenes are shown over in place of their own background. It is remembered. */
public final class BackdropMenu {
  private static final String KEY = "backdrop";

  /** Empty for the scene's own. */
  private final ObjectProperty<String> chosen;

  private final Dialogs dialogs;

  public BackdropMenu(
      ObservableValue<@Nullable Document> document, Settings settings, Dialogs dialogs) {
    this.dialogs = dialogs;
    chosen = new SimpleObjectProperty<>(isColor(settings.get(KEY)) ? settings.get(KEY) : "");
    Runnable apply =
        () ->
            Optional.ofNullable(document.getValue())
                .ifPresent(
                    open ->
                        open.previewOver(
                            chosen.get().isEmpty() ? null : Color.parse(chosen.get())));
    document.subscribe(unused -> apply.run());
    chosen.subscribe(
        (before, after) -> {
          settings.set(KEY, after);
          apply.run();
        });
  }

  private static boolean isColor(String text) {
    return text.matches("#\\p{XDigit}{6}");
  }

  MenuEntry.Submenu menu() {
    return MenuEntry.Submenu.of(
        "Backdrop",
        UiAction.choice("backdrop-own", "The Scene's Own", chosen, ""),
        UiAction.choice("backdrop-grey", "Grey", chosen, "#6e7681"),
        UiAction.choice("backdrop-white", "White", chosen, "#ffffff"),
        UiAction.choice("backdrop-magenta", "Magenta", chosen, "#ff00ff"),
        UiAction.of("backdrop-other", "Other Colour…", this::ask));
  }

  private void ask() {
    Question question =
        Question.of(
            "Add a backdrop",
            "Type a colour as #rrggbb. It is not saved with the scene.",
            Answer.ADD,
            Answer.CANCEL);
    Optional<String> typed = Optional.of(chosen.get().isEmpty() ? "#336699" : chosen.get());
    do {
      typed = dialogs.askText(question, typed.get());
    } while (typed.isPresent() && !isColor(typed.get()));
    typed.ifPresent(chosen::set);
  }
}
