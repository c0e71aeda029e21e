package batchscope.app.attach;

import batchscope.app.action.MenuEntry;
import batchscope.app.action.MenuEntry.Submenu;
import batchscope.app.action.UiAction;
import batchscope.app.document.Workspace;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** What the user can do with the game whose document is in front. */
public final class GameActions {
  private final ObservableValue<@Nullable AttachedGame> game;
  private final ObservableValue<Boolean> attached;
  private final Submenu menu;

  public GameActions(Workspace workspace, Attacher attacher) {
    game = workspace.document().map(open -> AttachedGame.of(open).orElse(null));
    attached = game.flatMap(AttachedGame::attached).orElse(false);
    menu =
        Submenu.of(
            "Running Game",
            toggle("game-pause", "Pause the Game", AttachedGame::paused)
                .icon(MaterialDesignP.PAUSE)
                .keys("F3"),
            action("game-step", "Step One Frame", AttachedGame::step)
                .icon(MaterialDesignS.STEP_FORWARD)
                .keys("F4"),
            action("game-capture", "Capture Now", AttachedGame::captureNow)
                .icon(MaterialDesignC.CAMERA_OUTLINE)
                .keys("F11"),
            toggle("game-arm", "Capture the Next Frame over the Limit", AttachedGame::armed)
                .icon(MaterialDesignF.FLASH_OUTLINE)
                .keys("Shift+F11"),
            MenuEntry.SEPARATOR,
            action("game-save-all", "Save All Captures…", open -> open.shelf().saveAll())
                .icon(MaterialDesignC.CONTENT_SAVE_ALL_OUTLINE)
                .enabledWhen(
                    game.flatMap(open -> Bindings.isNotEmpty(open.shelf().captures()))
                        .orElse(false)),
            MenuEntry.SEPARATOR,
            action("game-detach", "Detach", AttachedGame::detach),
            action("game-again", "Attach Again", attacher::attachAgain)
                .enabledWhen(game.flatMap(AttachedGame::attached).map(on -> !on).orElse(false)));
  }

  /** Null while another kind of document is in front. */
  public ObservableValue<@Nullable AttachedGame> game() {
    return game;
  }

  public Submenu menu() {
    return menu;
  }

  public UiAction get(String id) {
    return menu.actions().filter(action -> action.id().equals(id)).findFirst().orElseThrow();
  }

  private UiAction action(String id, String text, Consumer<AttachedGame> effect) {
    return UiAction.of(id, text, () -> effect.accept(Objects.requireNonNull(game.getValue())))
        .enabledWhen(attached);
  }

  private UiAction toggle(
      String id, String text, Function<AttachedGame, BooleanProperty> property) {
    BooleanProperty on = new SimpleBooleanProperty();
    game.flatMap(property).orElse(false).subscribe(on::set);
    on.subscribe(
        (before, after) ->
            Optional.ofNullable(game.getValue()).map(property).ifPresent(own -> own.set(after)));
    return UiAction.toggle(id, text, on).enabledWhen(attached);
  }
}
