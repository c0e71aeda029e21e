package batchscope.app.tree;

import static java.util.Objects.requireNonNull;

import batchscope.app.dialog.Dialogs;
import batchscope.app.dialog.FileKind;
import batchscope.app.document.Document;
import batchscope.app.document.Workspace;
import batchscope.app.editor.Editor;
import batchscope.scenes.edit.structure.SceneExtraction;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.saving.Draft;
import batchscope.scenes.saving.SceneFile;
import batchscope.scenes.tree.Node;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Opens nested scenes, and makes one of the selected nodes. */
public final class NestedScenes {
  private final Workspace workspace;
  private final Editor editor;
  private final Dialogs dialogs;

  public NestedScenes(Workspace workspace, Editor editor, Dialogs dialogs) {
    this.workspace = workspace;
    this.editor = editor;
    this.dialogs = dialogs;
  }

  void open(Path file) {
    workspace.open(file);
  }

  /** Saves the selected nodes as a {@code .csd} of their own, and nests that in their place. */
  void askAndMake() {
    Document open = requireNonNull(workspace.document().get());
    editor.attempt(
        structure -> {
          SceneExtraction extraction = new SceneExtraction(structure, open.selection());
          Path suggestion =
              open.file()
                  .resolveSibling(
                      open.selection().get(0).name().replaceAll("[^\\p{L}\\p{N}_-]", "_")
                          + SceneFormat.CSD.suffix());
          dialogs
              .chooseTarget(
                  "Make Scene from Selection",
                  suggestion,
                  List.of(FileKind.of(SceneFormat.CSD.description(), SceneFormat.CSD.suffix())))
              .ifPresent(file -> write(open, extraction, file));
        });
  }

  private void write(Document open, SceneExtraction extraction, Path file) {
    Path resources = extraction.scene().assets().root();
    Supplier<SceneFile> copy = SceneFile.of(extraction.scene()).copyLater();
    workspace
        .writes()
        .run(
            String.valueOf(file.getFileName()),
            progress -> {
              if (Files.exists(file)) {
                throw new BadFileException(
                    file, "other scenes may nest this one; choose a new name");
              }
              if (!StudioProject.resourceFolderOf(file).equals(resources)
                  || !SceneFormat.of(file).equals(Optional.of(SceneFormat.CSD))) {
                throw new BadFileException(file, "a nested scene must be a .csd in " + resources);
              }
              Draft draft = copy.get().draft(file);
              if (!draft.losses().isEmpty()) {
                throw new BadFileException(
                    file,
                    "a .csd cannot hold all of these nodes: " + String.join("; ", draft.losses()));
              }
              return draft.write(progress);
            },
            notes -> nest(open, extraction, AssetPath.between(resources, file)),
            why -> workspace.showFailure("No scene was made. " + why));
  }

  private void nest(Document open, SceneExtraction extraction, AssetPath file) {
    workspace.listProjectAgain();
    if (!open.equals(workspace.document().get())) {
      workspace.showNote(
          "Saved " + file + ". The nodes were not replaced, since their scene is no longer shown.");
      return;
    }
    // The scene has listed the folder before the file came into it.
    extraction.scene().assets().reloadIfChanged();
    Node holder = extraction.holderOf(file);
    if (editor.perform("Make Scene " + holder.name(), unused -> extraction.replaceWith(holder))) {
      editor.select(List.of(holder));
      if (extraction.hasKeys()) {
        workspace.showNote(
            "The nodes' keys are in "
                + file
                + " now. Give "
                + holder.name()
                + " a cue in Animate to play them.");
      }
    }
  }
}
