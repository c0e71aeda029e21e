package batchscope.app.suggestion;

import batchscope.app.dialog.Dialogs;
import batchscope.app.document.Document;
import batchscope.app.document.LiveSource;
import batchscope.app.document.Workspace;
import batchscope.app.game.tweak.NodeHandle;
import batchscope.app.game.tweak.Tweak;
import batchscope.inspector.control.TaskRunner;
import batchscope.renderer.context.GlContext;
import batchscope.renderer.context.GlUnavailableException;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.GameNode;
import batchscope.renderer.frame.GameRecord;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.progress.Progress;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.optimize.advice.Advice;
import batchscope.scenes.optimize.advice.AdviceReport;
import batchscope.scenes.optimize.advice.Advisor;
import batchscope.scenes.optimize.advice.captured.RevisedCapture;
import batchscope.scenes.optimize.advice.remedy.NodeSetting;
import batchscope.scenes.optimize.proof.Proof;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Keeps the advice up with the frame that a capture's document shows. For JavaFX's thread. */
final class AdviceModel {
  /** The frame on show comes first among those that are advised on. */
  static final int ON_SHOW = 0;

  /**
   * @param pictures of the frame on show, before and after each piece of advice
   */
  record Findings(Frame frame, AdviceReport report, List<PicturePair> pictures) {}

  private final Document document;
  private final Workspace workspace;
  private final Dialogs dialogs;
  private final TaskRunner worker = new TaskRunner("Reading");
  private final BooleanProperty usesOthers = new SimpleBooleanProperty(true);
  private final ObjectProperty<@Nullable Findings> findings = new SimpleObjectProperty<>();
  private final ObjectProperty<@Nullable String> failure = new SimpleObjectProperty<>();
  private List<Frame> searched = List.of();

  AdviceModel(Document document, Workspace workspace, Dialogs dialogs) {
    this.document = document;
    this.workspace = workspace;
    this.dialogs = dialogs;
    usesOthers.subscribe((before, after) -> ensure());
  }

  /** Null until a search of the frame on show has ended. */
  ObservableValue<@Nullable Findings> findings() {
    return findings;
  }

  /** What is being done, or null. */
  ObservableValue<@Nullable String> activity() {
    return worker.progress();
  }

  ObservableValue<@Nullable String> failure() {
    return failure;
  }

  /** Whether the advice must suit the {@link #others} too. */
  BooleanProperty usesOthers() {
    return usesOthers;
  }

  /**
   * The other frames of this game: those in other tabs, and those captured from it while attached.
   */
  List<Frame> others() {
    Frame own = document.inspection().frame();
    Stream<Frame> inTabs =
        workspace.documents().stream()
            .filter(open -> open.scene().get() == null && open.live().isEmpty())
            .map(open -> open.inspection().frame());
    Stream<Frame> captured =
        document.live().stream().flatMap(live -> live.capturedFrames().stream());
    return Stream.concat(inTabs, captured)
        .filter(frame -> !frame.equals(own) && Advisor.areOfOneGame(own, frame))
        .distinct()
        .toList();
  }

  private List<Frame> frames() {
    return Stream.concat(
            Stream.of(document.inspection().frame()),
            usesOthers.get() ? others().stream() : Stream.empty())
        .toList();
  }

  /** Searches, unless these very frames have been searched. */
  void ensure() {
    if (!frames().equals(searched)) {
      search();
    }
  }

  void search() {
    List<Frame> frames = frames();
    searched = frames;
    findings.set(null);
    failure.set(null);
    worker.start(
        document.title(), progress -> advise(frames, progress), findings::set, failure::set);
  }

  /** In a GL context of its own, so that the viewport never waits for it. */
  private static Findings advise(List<Frame> frames, Progress progress)
      throws GlUnavailableException {
    try (GlContext ignored = GlContext.create();
        GlBackend backend = new GlBackend()) {
      AdviceReport report = Advisor.advise(frames, backend, progress);
      Function<List<RevisedCapture>, Pixels> picture =
          captures -> Proof.picture(captures.get(ON_SHOW).revision().toFrame(), backend);
      List<PicturePair> pictures =
          report.advice().stream()
              .map(
                  advice ->
                      PicturePair.of(picture.apply(advice.before()), picture.apply(advice.after())))
              .toList();
      return new Findings(frames.get(ON_SHOW), report, pictures);
    }
  }

  void cancel() {
    worker.cancel();
  }

  /** Stops a search that nobody is looking at. It starts again when somebody does. */
  void rest() {
    if (activity().getValue() != null) {
      searched = List.of();
      cancel();
    }
  }

  /** Asks for a folder, and writes the sheets and the advice there. */
  void writeFiles(AdviceReport report) {
    Path folder = dialogs.chooseFolder("Write the Sheets and the Advice", null).orElse(null);
    if (folder != null) {
      workspace
          .writes()
          .run(
              document.title(),
              progress -> report.write(folder, List.of(), progress),
              written ->
                  workspace.showNote(
                      "Wrote " + Formatting.count(written.size(), "file") + " in " + folder),
              workspace::showFailure);
    }
  }

  /** Null unless the document is of a game that was attached. */
  @Nullable ObservableValue<Boolean> attached() {
    return document.live().map(LiveSource::attached).orElse(null);
  }

  /**
   * Makes the change in the running game, as one step that Undo takes back, and says what it did.
   */
  void tryInGame(Findings found, Advice advice) {
    List<GameNode> tree = found.frame.game().map(GameRecord::nodes).orElse(List.of());
    List<Tweak> tweaks =
        advice.settingsIn(ON_SHOW).stream()
            .flatMap(
                setting ->
                    NodeHandle.find(tree, setting.node().id())
                        .map(node -> tweakOf(setting, node))
                        .stream())
            .toList();
    int predicted = advice.drawsWithSettingsAlone(ON_SHOW);
    document
        .live()
        .ifPresent(
            live -> {
              var unused =
                  live.tweak(advice.title(), tweaks)
                      .thenAccept(made -> sayOutcome(made, tweaks.size(), found.frame, predicted));
            });
  }

  /** The link itself says so if nodes have left the game. */
  private void sayOutcome(int made, int asked, Frame before, int predicted) {
    if (made == asked) {
      workspace.showNote(
          "The game went from %s to %s, with %s predicted for the captured frame. Undo takes it back."
              .formatted(
                  Formatting.whole(before.drawCount()),
                  Formatting.count(document.inspection().frame().drawCount(), "draw"),
                  Formatting.whole(predicted)));
    }
  }

  private static Tweak tweakOf(NodeSetting setting, NodeHandle node) {
    if (setting instanceof NodeSetting.SetLocalZ local) {
      return Tweak.localZ(node, local.z());
    }
    if (setting instanceof NodeSetting.SetGlobalZ global) {
      return Tweak.globalZ(node, global.z());
    }
    return setting instanceof NodeSetting.SetBlend blend
        ? Tweak.blend(node, blend.blend())
        : Tweak.visible(node, false);
  }
}
