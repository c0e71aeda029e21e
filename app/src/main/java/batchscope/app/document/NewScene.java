package batchscope.app.document;

import batchscope.scenes.asset.Assets;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.project.DesignSize;
import batchscope.scenes.sample.Sample;
import batchscope.scenes.saving.SceneFile;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Vec2;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An empty scene with the assets and size of the project, of the scene shown, or of the samples.
 */
final class NewScene {
  private final Optional<StudioProject> project;
  private final Optional<Assets> known;
  private final Optional<Vec2> shownSize;

  /** Notes what is open now, so that {@link #create} can run on another thread. */
  NewScene(@Nullable Document inFront, @Nullable StudioProject listed) {
    Optional<Scene> shown =
        Optional.ofNullable(inFront).flatMap(Document::sceneFile).map(SceneFile::scene);
    project = Optional.ofNullable(listed);
    shownSize = shown.filter(Scene::hasFrame).map(scene -> scene.get(Scene.SIZE));
    known =
        shown
            .map(scene -> scene.assets().fresh())
            .or(() -> project.map(open -> new Assets(open.resources())));
  }

  Document create(String name) throws IOException {
    Assets assets =
        known.isPresent() ? known.get() : new Assets(FileTrees.folderOf(Sample.DEFAULT.unpack()));
    SceneFile empty = SceneFile.empty(assets);
    project
        .filter(open -> open.resources().equals(assets.root()))
        .flatMap(DesignSize::of)
        .or(() -> shownSize)
        .ifPresent(size -> empty.scene().set(Scene.SIZE, size));
    // A Studio project publishes only a .csd, so the editor must offer no more than that holds.
    boolean inStudio = !StudioProject.filesOf(assets.root()).isEmpty();
    return Workspace.documentOf(empty, inStudio ? name + SceneFormat.CSD.suffix() : name);
  }
}
