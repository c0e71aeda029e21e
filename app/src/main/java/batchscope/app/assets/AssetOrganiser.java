package batchscope.app.assets;

import batchscope.app.dialog.Answer;
import batchscope.app.dialog.Dialogs;
import batchscope.app.dialog.Question;
import batchscope.app.document.Document;
import batchscope.app.document.Workspace;
import batchscope.inspector.control.TaskRunner;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.project.files.AssetImport;
import batchscope.scenes.project.files.AssetMove;
import batchscope.scenes.project.files.AssetUsers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.application.Platform;

/** Imports, renames and moves the files of the resource folder, and lists what uses them. */
public final class AssetOrganiser {
  private interface MovePlanner {
    AssetMove plan(AssetUsers users) throws BadFileException;
  }

  private final Workspace workspace;
  private final AssetLibrary library;
  private final Dialogs dialogs;

  public AssetOrganiser(Workspace workspace, AssetLibrary library, Dialogs dialogs) {
    this.workspace = workspace;
    this.library = library;
    this.dialogs = dialogs;
  }

  void askAndImport(AssetPath folder) {
    importInto(folder, dialogs.chooseFiles("Import"));
  }

  void importInto(AssetPath folder, List<Path> files) {
    Path root = library.root();
    if (!files.isEmpty()) {
      run(
          "the imported files",
          progress -> AssetImport.copy(files, root, folder, progress),
          copies -> {
            library.scan();
            workspace.listProjectAgain();
            workspace.showNote("Imported " + Formatting.count(copies.size(), "file") + ".");
          },
          "Nothing was imported. ");
    }
  }

  void showUsers(AssetItem asset) {
    withUsers(
        users -> {
          List<String> places = new ArrayList<>(users.of(new AssetPath(asset.path())));
          String headline =
              places.isEmpty()
                  ? "No saved file uses " + asset.name()
                  : asset.name() + " is used in " + Formatting.count(places.size(), "place");
          users
              .unreadable()
              .forEach(
                  file -> places.add(file.getFileName() + " cannot be read, and may use it too"));
          dialogs.ask(
              Question.of(headline, "The game's code is not searched.", Answer.CLOSE)
                  .listing(places));
        });
  }

  /** Asks for the new path of one asset, or for the new folder of several. */
  void askAndMove(List<AssetItem> assets) {
    List<AssetPath> paths = pathsOf(assets);
    if (paths.size() == 1) {
      AssetPath only = paths.get(0);
      askAndMove(
          paths,
          "Rename or move " + only.fileName(),
          only.text(),
          (path, typed) -> new AssetPath(typed));
    } else if (!paths.isEmpty()) {
      askAndMove(assets, paths.get(0).sibling("."));
    }
  }

  void askAndMove(List<AssetItem> assets, AssetPath folder) {
    List<AssetPath> paths = pathsOf(assets);
    if (!paths.isEmpty()) {
      askAndMove(
          paths,
          "Move " + Formatting.count(paths.size(), "asset") + " into this folder",
          folder.text(),
          (path, typed) ->
              new AssetPath(typed.isEmpty() ? path.fileName() : typed + "/" + path.fileName()));
    }
  }

  private static List<AssetPath> pathsOf(List<AssetItem> assets) {
    return assets.stream()
        .filter(asset -> asset.frame().isEmpty())
        .map(asset -> new AssetPath(asset.path()))
        .toList();
  }

  private void askAndMove(
      List<AssetPath> paths,
      String headline,
      String suggestion,
      BiFunction<AssetPath, String, AssetPath> newPath) {
    withUsers(
        users -> {
          Question question =
              Question.of(
                      headline,
                      "Every reference in the project follows. Paths in the game's code do not.",
                      Answer.MOVE,
                      Answer.CANCEL)
                  .listing(
                      paths.stream().flatMap(path -> users.of(path).stream()).distinct().toList());
          dialogs
              .askText(question, suggestion)
              .ifPresent(
                  typed -> {
                    Map<AssetPath, AssetPath> newPaths = new LinkedHashMap<>();
                    paths.forEach(path -> newPaths.put(path, newPath.apply(path, typed)));
                    newPaths.entrySet().removeIf(move -> move.getKey().equals(move.getValue()));
                    if (!newPaths.isEmpty()) {
                      move(newPaths);
                    }
                  });
        });
  }

  private void move(Map<AssetPath, AssetPath> newPaths) {
    Path root = library.root();
    String name =
        "Move "
            + (newPaths.size() == 1
                ? newPaths.keySet().iterator().next().fileName()
                : Formatting.count(newPaths.size(), "Asset"));
    write(
        root,
        users -> new AssetMove(users, newPaths),
        move -> {
          workspace
              .projectHistory()
              .remember(
                  name,
                  move,
                  (then, otherwise) -> write(root, move::reversed, back -> then.run(), otherwise));
          workspace.showNote(
              "Moved. References have followed in %s. File > Undo takes it back."
                  .formatted(Formatting.count(move.rewritten().size(), "file")));
        },
        workspace::showFailure);
  }

  private void write(
      Path root, MovePlanner planner, Consumer<AssetMove> then, Consumer<String> otherwise) {
    Consumer<String> refuse = why -> otherwise.accept("Nothing was moved. " + why);
    // Saving such a scene later would bring its old paths back.
    Optional<Document> unsaved =
        workspace.documents().stream()
            .filter(open -> open.unsaved().get() && open.file().startsWith(root))
            .findFirst();
    if (unsaved.isPresent()) {
      refuse.accept("Save " + unsaved.get().title() + " first, so that its references can follow.");
      return;
    }
    workspace.showFailure(null);
    workspace
        .writes()
        .run(
            "the moved files",
            progress -> {
              // The project may have changed while the question was open.
              AssetMove move = planner.plan(AssetUsers.in(root, progress));
              move.write(progress);
              return move;
            },
            move -> {
              follow(move);
              then.accept(move);
            },
            refuse);
  }

  private void follow(AssetMove move) {
    library.scan();
    workspace.listProjectAgain();
    for (Document open : List.copyOf(workspace.documents())) {
      Path place = move.newPlaceOf(open.file());
      if (!place.equals(open.file()) && !open.unsaved().get()) {
        if (open.equals(workspace.document().get())) {
          workspace.open(place);
        }
        workspace.close(open);
      }
    }
  }

  private void withUsers(Consumer<AssetUsers> then) {
    Path root = library.root();
    run(
        "the project",
        progress -> AssetUsers.in(root, progress),
        users -> Platform.runLater(() -> then.accept(users)),
        "The project cannot be searched. ");
  }

  private <T> void run(String name, TaskRunner.Work<T> work, Consumer<T> then, String failure) {
    workspace.showFailure(null);
    workspace.writes().run(name, work, then, why -> workspace.showFailure(failure + why));
  }
}
