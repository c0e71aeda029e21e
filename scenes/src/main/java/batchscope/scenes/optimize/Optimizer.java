package batchscope.scenes.optimize;

import batchscope.renderer.command.Source;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.format.dependency.AssetGraph;
import batchscope.scenes.format.dependency.AssetReference;
import batchscope.scenes.optimize.change.ChangeKind;
import batchscope.scenes.optimize.change.EditStep;
import batchscope.scenes.optimize.change.Patch;
import batchscope.scenes.optimize.change.Proposal;
import batchscope.scenes.optimize.code.CodeRisk;
import batchscope.scenes.project.CodeNeeds;
import batchscope.scenes.project.ProjectChange;
import batchscope.scenes.project.TextureMemory;
import batchscope.scenes.project.code.CodeLine;
import batchscope.scenes.project.code.RememberedCode;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.playback.PeakDraws;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The changes that save draw calls in a scene or a project, counted and proved. It works on copies,
 * on the thread that owns the back end, and writes nothing until it is asked to.
 */
public final class Optimizer implements AutoCloseable {
  private final Trials trials;
  private final OptimizerOptions options;
  private final ScratchFolder scratch;
  private final Search search;
  private final Candidate best;
  private @Nullable Candidate withOffers;

  private Optimizer(Trials trials, OptimizerOptions options, ScratchFolder scratch)
      throws IOException {
    this.trials = trials;
    this.options = options;
    this.scratch = scratch;
    search = Search.proved(trials, options);
    best = search.best();
  }

  /** Does the search. {@code progress} can stop this, and each of the other methods. */
  public static Optimizer search(
      OptimizerInput input, OptimizerOptions options, GlBackend backend, Progress progress)
      throws IOException {
    ScratchFolder scratch = new ScratchFolder();
    boolean done = false;
    try {
      Optimizer optimizer =
          new Optimizer(
              Trials.of(input, options.code(), scratch, backend, progress), options, scratch);
      done = true;
      return optimizer;
    } finally {
      if (!done) {
        scratch.close();
      }
    }
  }

  /** The outcome with more kinds of change. It shares this one's work, and is closed with it. */
  public Optimizer with(Collection<ChangeKind> kinds) throws IOException {
    return new Optimizer(trials, options.with(kinds), scratch);
  }

  public int drawsBefore() throws IOException {
    return trials.draws(trials.original());
  }

  public int drawsAfter() throws IOException {
    return trials.draws(best);
  }

  /** The texture memory with all the scenes loaded. */
  public long bytesBefore() throws IOException {
    return TextureMemory.total(trials.textures(trials.original()));
  }

  public long bytesAfter() throws IOException {
    return TextureMemory.total(trials.textures(best));
  }

  /** Each scene's figures. This plays its timeline, before and after. */
  public List<SceneSaving> scenes() throws IOException {
    List<SceneSaving> savings = new ArrayList<>();
    for (SceneTrial trial : trials.scenes()) {
      trials.progress().step("Finding the peaks", savings.size(), trials.scenes().size());
      Scene original = trials.original().open(trial.key());
      Scene edited = best.open(trial.key());
      int before = trial.draws(trials.original());
      int after = trial.draws(best);
      int peak = PeakDraws.of(original, trial.view(), before, Progress.NONE).drawCalls();
      savings.add(
          new SceneSaving(
              trial.key(),
              before,
              after,
              peak,
              best.proposals().isEmpty()
                  ? peak
                  : PeakDraws.of(edited, trial.view(), after, Progress.NONE).drawCalls(),
              TextureMemory.total(trials.textures(trials.original(), trial.key())),
              TextureMemory.total(trials.textures(best, trial.key()))));
    }
    return savings;
  }

  /** A scene as it is, by its path from the resource folder. */
  public RenderedScene before(String scene) throws IOException {
    return trials.scene(scene).rendered(trials.original());
  }

  public RenderedScene after(String scene) throws IOException {
    return trials.scene(scene).rendered(best);
  }

  /**
   * The changes, those that save the most first. Each is counted on top of those tried before it,
   * so one that only clears the way for a later one saves 0.
   */
  public List<ChangeSummary> applied() throws IOException {
    List<Proposal> proposals = best.proposals();
    List<ChangeSummary> applied = new ArrayList<>();
    int least = drawsBefore();
    for (int i = 0; i < proposals.size(); i++) {
      int draws =
          Math.max(
              drawsAfter(), Math.min(least, trials.draws(best.with(proposals.subList(0, i + 1)))));
      applied.add(
          new ChangeSummary(proposals.get(i).kind(), least - draws, nodesOf(proposals.get(i))));
      least = draws;
    }
    applied.sort(Comparator.comparingInt(ChangeSummary::saved).reversed());
    return applied;
  }

  /**
   * The kinds that were not asked for, with what each saves once the others are made too. These are
   * counted but not proved. Reordering is left out, since it must follow every frame of a timeline.
   */
  public List<ChangeSummary> offers() throws IOException {
    Candidate all = withOffers();
    List<ChangeSummary> offers = new ArrayList<>();
    for (Proposal proposal : all.proposals()) {
      ChangeKind kind = proposal.kind();
      int saved =
          !options.allows(kind)
              ? trials.draws(
                      all.with(
                          all.proposals().stream()
                              .map(each -> each.filtered((document, step) -> each.kind() != kind))
                              .toList()))
                  - trials.draws(all)
              : 0;
      saved = Math.min(saved, drawsAfter() - trials.draws(all));
      if (saved > 0) {
        offers.add(new ChangeSummary(kind, saved, nodesOf(proposal)));
      }
    }
    offers.sort(Comparator.comparingInt(ChangeSummary::saved).reversed());
    return offers;
  }

  /** Each scene's draw calls once all the {@link #offers} are made too. */
  public Map<String, Integer> drawsOnRequest() throws IOException {
    Map<String, Integer> draws = new HashMap<>();
    for (SceneTrial scene : trials.scenes()) {
      draws.put(scene.key(), scene.draws(withOffers()));
    }
    return draws;
  }

  private Candidate withOffers() throws IOException {
    if (withOffers == null) {
      List<ChangeKind> others =
          ChangeKind.onRequest().stream()
              .filter(kind -> !options.allows(kind) && kind != ChangeKind.REORDER)
              .toList();
      withOffers = others.isEmpty() ? best : Search.counted(trials, options.with(others)).best();
    }
    return withOffers;
  }

  private List<Source> nodesOf(Proposal proposal) throws IOException {
    List<Source> nodes = new ArrayList<>();
    for (SceneTrial scene : trials.scenes()) {
      Set<Long> edited =
          proposal.stepsIn(scene.key()).stream().map(EditStep::node).collect(Collectors.toSet());
      boolean isAlone = trials.input().project() == null;
      trials
          .original()
          .open(scene.key())
          .root()
          .subtree()
          .filter(
              node ->
                  edited.contains(node.id())
                      || (isAlone
                          && trials
                              .documents()
                              .nests(node, nested -> !proposal.stepsIn(nested).isEmpty())))
          .forEach(node -> nodes.add(node.source()));
    }
    return nodes;
  }

  /**
   * The most that a channel of a pixel moved in the proof, which leaves out the changes that are
   * meant to show.
   */
  public int levels() throws IOException {
    int levels = 0;
    for (SceneTrial scene : trials.scenes()) {
      levels = Math.max(levels, scene.check(best).levels());
    }
    return levels;
  }

  /** How many pictures the proof compared. */
  public int pictures() {
    return trials.scenes().stream().mapToInt(SceneTrial::pictures).sum();
  }

  /** Where the game's code was found. */
  public List<Path> code() {
    return trials.code().places();
  }

  /** What was left alone because of the game's code. */
  public List<CodeRisk> risks() {
    return search.risks();
  }

  /** Why something that was asked for was not done, and what publishing takes off a sheet. */
  public List<String> notes() throws BadFileException {
    OptimizerInput input = trials.input();
    List<AssetReference> scenes =
        input.scenes().stream()
            .map(scene -> new AssetReference(AssetKind.SCENE, scene.key(), StudioProject.USER))
            .toList();
    List<String> needs =
        input.format().isStudio()
            ? CodeNeeds.of(new AssetGraph(input.assets().fresh(), scenes), trials::code).warnings()
            : List.of();
    return Stream.of(search.notes().stream(), trials.code().warning().stream(), needs.stream())
        .flatMap(notes -> notes)
        .distinct()
        .toList();
  }

  /** The images that are published as frames of a sheet, and no longer as files. */
  public List<String> framesOnly() {
    return search.framesOnly();
  }

  /** Why each break that is left in a scene has to stay. */
  public List<RemainingBreak> remainingBreaks(String scene) throws IOException {
    return new RemainingBreaks(
            trials.scene(scene).counted(best), best.open(scene), search.blockers(), options)
        .list();
  }

  /**
   * The changes, to be made in place. A single scene gets steps, and its own file is left alone.
   */
  public Patch patch() throws IOException {
    String open = trials.input().project() == null ? trials.scenes().get(0).key() : "";
    Map<String, byte[]> files =
        new TreeMap<>(best.with(best.proposals()).files(document -> !document.equals(open)));
    if (!options.code().isEmpty() && !files.isEmpty()) {
      files.put(
          RememberedCode.FILE,
          trials.code().rememberedAt(trials.input().resources(), wholeTextures()));
    }
    return new Patch(
        ProjectChange.of(trials.input().resources(), files, Set.of()), best.stepsIn(open));
  }

  /**
   * Writes the optimised scenes, and everything they need, under {@code folder}. Each is first
   * reopened from the copy's own files, counted and drawn once more.
   */
  public WrittenCopy writeCopy(Path folder) throws IOException {
    StagedCopy staged = stage(folder);
    staged.publish();
    return deliver(staged);
  }

  /**
   * The same, but another thread publishes the copy, and reports that progress, while this one
   * counts the {@link #offers}.
   */
  public WrittenCopy writeCopyAndCountOffers(Path folder) throws IOException {
    StagedCopy staged = stage(folder);
    ForkJoinTask<?> publishing = ForkJoinPool.commonPool().submit(staged::publish);
    try {
      withOffers();
    } finally {
      // The scratch folder must not go while it is written to.
      publishing.quietlyJoin();
    }
    publishing.join();
    return deliver(staged);
  }

  private StagedCopy stage(Path folder) throws IOException {
    return new StagedCopy(
        trials.input(), trials.code(), best, scratch.newFolder(), folder, trials.progress());
  }

  private WrittenCopy deliver(StagedCopy staged) throws IOException {
    staged.rememberCode(wholeTextures());
    for (SceneTrial scene : best.proposals().isEmpty() ? List.<SceneTrial>of() : trials.scenes()) {
      scene.requireSame(staged.reopen(scene.key()), best);
    }
    return staged.deliver();
  }

  private Map<String, CodeLine> wholeTextures() {
    return risks().stream()
        .filter(risk -> risk.kind() == ChangeKind.ATLAS)
        .collect(Collectors.toMap(CodeRisk::subject, CodeRisk::line, (first, other) -> first));
  }

  @Override
  public void close() {
    scratch.close();
  }
}
