package batchscope.app.attach.pane;

import batchscope.app.game.AndroidGame;
import batchscope.app.game.ForwardedGame;
import batchscope.app.game.GameAddress;
import batchscope.app.game.GameFinder;
import batchscope.app.game.ReachableGame;
import batchscope.inspector.control.Controls;
import batchscope.inspector.control.TaskRunner;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** The window of File > Attach, which lists the running games for as long as it is open. */
public final class GameChooser {
  private static final Executor AFTER_A_SECOND =
      CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, Platform::runLater);

  private final Stage stage = new Stage();
  private final TaskRunner searcher = new TaskRunner("Searching");
  private final ListView<ReachableGame> games = new ListView<>();
  private final Label notes = Controls.paragraph("", Controls.MUTED);
  private final TextField address = new TextField();
  private final TextField token = new TextField();
  private final Consumer<ReachableGame> attach;

  private GameChooser(Consumer<ReachableGame> attach) {
    this.attach = attach;
  }

  public static void show(Window owner, Consumer<ReachableGame> attach) {
    GameChooser chooser = new GameChooser(attach);
    Stage stage = chooser.stage;
    stage.initOwner(owner);
    stage.initModality(Modality.WINDOW_MODAL);
    stage.setTitle("Attach to a Game");
    stage.setScene(new Scene(chooser.content(), 520, 380));
    stage.getScene().getStylesheets().setAll(owner.getScene().getStylesheets());
    stage.setX(owner.getX() + (owner.getWidth() - stage.getScene().getWidth()) / 2);
    stage.setY(owner.getY() + (owner.getHeight() - stage.getScene().getHeight()) / 3);
    stage.setOnHidden(event -> chooser.searcher.cancel());
    stage.show();
    chooser.search(false);
  }

  private Parent content() {
    games.setId("games");
    games.setCellFactory(unused -> new Row());
    games.setPlaceholder(
        Controls.emptyState(
            MaterialDesignG.GAMEPAD_VARIANT_OUTLINE,
            "Waiting for a game",
            "Run a debug build that has the agent, and it appears here. To add the agent, see “batchscope agent --help”."));
    VBox.setVgrow(games, Priority.ALWAYS);
    notes.setId("game-notes");
    address.setId("game-address");
    address.setPromptText("localhost:PORT");
    address.setPrefColumnCount(9);
    token.setId("game-token");
    token.setPromptText("token from the game's log");
    HBox.setHgrow(token, Priority.ALWAYS);
    HBox forwarded =
        Controls.styled(
            new HBox(Controls.label("Or a forwarded port", Controls.MUTED), address, token),
            "line");
    Button confirm = new Button("Attach");
    confirm.setId("attach-chosen");
    confirm.setDefaultButton(true);
    confirm.setOnAction(event -> confirm());
    confirm
        .disableProperty()
        .bind(
            Bindings.createBooleanBinding(
                () -> chosen().isEmpty(),
                games.getSelectionModel().selectedItemProperty(),
                address.textProperty(),
                token.textProperty()));
    Button cancel = new Button("Cancel");
    cancel.setOnAction(event -> stage.close());
    ButtonBar.setButtonData(confirm, ButtonBar.ButtonData.OK_DONE);
    ButtonBar.setButtonData(cancel, ButtonBar.ButtonData.CANCEL_CLOSE);
    ButtonBar buttons = new ButtonBar();
    buttons.getButtons().addAll(confirm, cancel);
    VBox content = new VBox(games, notes, forwarded, buttons);
    content.setId("game-chooser");
    GameBar.style(content);
    // A list would keep both keys for itself.
    Controls.onKeys(content, KeyCombination.valueOf("Esc"), stage::close);
    Controls.onKeys(games, KeyCombination.valueOf("Enter"), this::confirm);
    return content;
  }

  private Optional<ReachableGame> chosen() {
    if (address.getText().isBlank()) {
      return Optional.ofNullable(games.getSelectionModel().getSelectedItem());
    }
    return GameAddress.parse(address.getText().strip())
        .filter(unused -> !token.getText().isBlank())
        .map(typed -> new ForwardedGame(typed, token.getText().strip()));
  }

  private void confirm() {
    chosen()
        .ifPresent(
            game -> {
              stage.close();
              attach.accept(game);
            });
  }

  /** The first search leaves the devices out, since adb may take seconds to start. */
  private void search(boolean withDevices) {
    if (!stage.isShowing()) {
      return;
    }
    searcher.start(
        "the games",
        progress -> {
          GameFinder finder = GameFinder.ofThisUser();
          return !finder.hasAdb()
              ? new GameFinder.Found(
                  finder.searchHere().games(),
                  List.of("To list Android devices too, install adb, or set ANDROID_HOME."))
              : withDevices ? finder.search() : finder.searchHere();
        },
        found -> {
          list(found);
          AFTER_A_SECOND.execute(() -> search(true));
        },
        notes::setText);
  }

  private void list(GameFinder.Found found) {
    notes.setText(String.join("\n", found.notes()));
    Controls.show(notes, !found.notes().isEmpty());
    if (!games.getItems().equals(found.games())) {
      ReachableGame selected = games.getSelectionModel().getSelectedItem();
      games.getItems().setAll(found.games());
      games.getSelectionModel().select(Math.max(0, games.getItems().indexOf(selected)));
    }
  }

  private final class Row extends ListCell<ReachableGame> {
    Row() {
      setOnMouseClicked(
          event -> {
            if (event.getClickCount() == 2 && !isEmpty()) {
              address.clear();
              confirm();
            }
          });
    }

    @Override
    protected void updateItem(@Nullable ReachableGame game, boolean empty) {
      super.updateItem(game, empty);
      setAccessibleText(game == null ? null : game.name() + ", " + game.place());
      setGraphic(
          game == null || empty
              ? null
              : Controls.styled(
                  new HBox(
                      new FontIcon(
                          game instanceof AndroidGame
                              ? MaterialDesignA.ANDROID
                              : MaterialDesignM.MONITOR),
                      Controls.label(game.name(), Controls.HEADING),
                      Controls.label(game.place(), Controls.MUTED)),
                  "line"));
    }
  }
}
