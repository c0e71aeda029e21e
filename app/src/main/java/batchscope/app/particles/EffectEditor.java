package batchscope.app.particles;

import static java.util.Objects.requireNonNull;

import batchscope.app.action.UiAction;
import batchscope.app.assets.AssetLibrary;
import batchscope.app.dialog.Answer;
import batchscope.app.dialog.Dialogs;
import batchscope.app.dialog.FileKind;
import batchscope.app.dialog.Question;
import batchscope.app.document.Document;
import batchscope.app.document.Workspace;
import batchscope.app.viewport.RenderThread;
import batchscope.renderer.material.BlendFunc;
import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.particle.EffectDraft;
import batchscope.scenes.asset.particle.EmitterSetting;
import batchscope.scenes.edit.Edit;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.node.MaterialProperties;
import batchscope.scenes.node.ParticleSystem;
import batchscope.scenes.property.PropertyValues;
import batchscope.scenes.tree.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.Parent;
import javafx.scene.input.KeyCombination;
import javafx.stage.Modality;
import javafx.stage.Stage;

/** The window in which one particle effect is edited, and the saving of it. */
public final class EffectEditor {
  /**
   * What the editor needs of the main window.
   *
   * @param windows makes a window with this content, which is not shown yet
   */
  public record Host(
      Workspace workspace,
      AssetLibrary library,
      RenderThread renderer,
      Dialogs dialogs,
      Function<Parent, Stage> windows) {}

  private final Host host;
  private final Document document;
  private final Assets assets;
  private final EffectDraft draft;

  /** The selected nodes that play the effect. They follow it to a new file or blend. */
  private final List<Node> players;

  private final EffectPane pane;
  private final Stage window;

  private EffectEditor(
      Host host, Document document, Assets assets, EffectDraft draft, List<Node> players) {
    this.host = host;
    this.document = document;
    this.assets = assets;
    this.draft = draft;
    this.players = players;
    pane =
        new EffectPane(
            draft,
            assets,
            host.library,
            host.renderer,
            List.of(
                UiAction.of("cancel-effect", "Cancel", this::askAndClose),
                UiAction.of("save-effect-as", "Save As…", this::askAndSave),
                UiAction.of("save-effect", "Save", this::save)));
    window = host.windows.apply(pane);
    window.setTitle(draft.file().key() + " – Particles");
    // Its edits are in no document, so the main window must not close or move files around it.
    window.initModality(Modality.WINDOW_MODAL);
    window.getScene().getAccelerators().put(KeyCombination.valueOf("Shortcut+S"), this::save);
    window.setOnCloseRequest(
        event -> {
          event.consume();
          askAndClose();
        });
    window.setOnHidden(event -> pane.preview().stop());
  }

  /** Opens the effect that the scene in front names by {@code path}. */
  public static void open(Host host, String path) {
    Document document = requireNonNull(host.workspace.document().get());
    Assets assets = requireNonNull(document.scene().get()).assets().fresh();
    List<Node> players =
        document.selection().stream()
            .filter(node -> node.stored(ParticleSystem.FILE).equals(path))
            .toList();
    Optional<BlendFunc> blend =
        players.stream().findFirst().flatMap(node -> node.stored(MaterialProperties.BLEND));
    host.workspace
        .writes()
        .run(
            path,
            progress -> {
              AssetFile file = assets.find(path, ProblemReporter.SILENT);
              if (file == null) {
                throw new BadFileException(assets.root(), path + " does not exist");
              }
              return EffectDraft.read(file, assets, blend);
            },
            draft -> new EffectEditor(host, document, assets, draft, players).show(),
            host.workspace::showFailure);
  }

  private void show() {
    window.show();
    pane.preview().play();
  }

  private void askAndClose() {
    Answer answer =
        pane.isEdited()
            ? host.dialogs.ask(
                Question.of(
                    "Save the changes to this effect?",
                    "They are lost if you don't.",
                    Answer.SAVE,
                    Answer.DISCARD,
                    Answer.CANCEL))
            : Answer.DISCARD;
    if (answer == Answer.SAVE) {
      save();
    } else if (answer == Answer.DISCARD) {
      window.close();
    }
  }

  /** Neither the built-in effect nor a file from elsewhere is ever written. */
  private void save() {
    if (assets.isSupplied(draft.file()) || assets.isForeign(draft.file())) {
      askAndSave();
    } else {
      write(draft.file().path());
    }
  }

  private void askAndSave() {
    Path suggestion =
        assets.isSupplied(draft.file())
            ? assets.root().resolve("effect.plist")
            : draft.file().path();
    host.dialogs
        .chooseTarget(
            "Save Effect As", suggestion, List.of(FileKind.of("Particle effect", ".plist")))
        .ifPresent(this::write);
  }

  private void write(Path target) {
    PropertyValues values = draft.storedValues();
    Assets files = assets.fresh();
    host.workspace
        .writes()
        .run(
            String.valueOf(target.getFileName()),
            progress -> draft.filesFor(target, values, files).write(progress),
            notes -> {
              window.close();
              host.library.scan();
              handTo(target, values);
            },
            why -> pane.showFailure("The effect was not saved. " + why));
  }

  private void handTo(Path saved, PropertyValues values) {
    List<Edit> edits = new ArrayList<>();
    for (Node node : players) {
      if (!saved.equals(draft.file().path())) {
        edits.add(
            Edit.set(node, ParticleSystem.FILE, AssetPath.between(assets.root(), saved).text()));
      }
      // A .csd gives every node a blend, which overrides the file's.
      if (node.stored(MaterialProperties.BLEND).isPresent()
          || document.structure().format().isStudio()) {
        edits.add(
            Edit.set(
                node, MaterialProperties.BLEND, Optional.of(values.stored(EmitterSetting.BLEND))));
      }
    }
    requireNonNull(document.scene().get()).assets().reloadIfChanged();
    document.history().perform("Use Edited Effect", Edit.all(edits));
  }
}
