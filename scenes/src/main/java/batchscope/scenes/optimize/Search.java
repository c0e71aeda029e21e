package batchscope.scenes.optimize;

import batchscope.renderer.frame.Frame;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.optimize.change.ChangeKind;
import batchscope.scenes.optimize.change.EditStep;
import batchscope.scenes.optimize.change.NodeIndex;
import batchscope.scenes.optimize.change.Proposal;
import batchscope.scenes.optimize.code.CodeRisk;
import batchscope.scenes.optimize.proof.Proof.Verdict;
import batchscope.scenes.optimize.rule.BlendRule;
import batchscope.scenes.optimize.rule.IdleDrawRule;
import batchscope.scenes.optimize.rule.ReorderRule;
import batchscope.scenes.optimize.rule.ScissorRule;
import batchscope.scenes.optimize.rule.SharedStateRule;
import batchscope.scenes.optimize.rule.WrongBlendRule;
import batchscope.scenes.optimize.sheet.SheetRequest;
import batchscope.scenes.optimize.sheet.SheetRule;
import batchscope.scenes.optimize.text.TextRule;
import batchscope.scenes.project.TextureMemory;
import batchscope.scenes.project.code.CodeLine;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Tries each kind of change on top of those before it, and then drops what saves nothing. */
final class Search {
  /** How often a change is cut down and tried again, before it is given up. */
  private static final int ATTEMPTS = 12;

  /** Texture memory may grow by a tenth, or by so much if that is more. */
  private static final long LEAST_ALLOWANCE = 64 << 10;

  /** Up to so many bytes of texels, a game's size does not matter. */
  private static final long SMALL_GAME = 1 << 20;

  private final Trials trials;
  private final OptimizerOptions options;
  private final boolean provesEachStep;
  private final Set<CodeRisk> risks = new LinkedHashSet<>();
  private Map<String, String> blockers = Map.of();
  private List<String> framesOnly = List.of();
  private final List<String> notes = new ArrayList<>();

  /** The outcome before what saves nothing was dropped. */
  private final Candidate unpruned;

  private Candidate best;

  private Search(Trials trials, OptimizerOptions options, boolean provesEachStep)
      throws IOException {
    this.trials = trials;
    this.options = options;
    this.provesEachStep = provesEachStep;
    best = trials.original();
    for (ChangeKind kind : Stream.of(ChangeKind.values()).filter(options::allows).toList()) {
      trials.progress().step(kind.title());
      tryKind(kind);
    }
    unpruned = best;
    prune();
  }

  /**
   * Baked fonts take their memory before any sheet is planned, so they may leave no room for one.
   */
  private static Search withinMemory(
      Trials trials, OptimizerOptions options, boolean provesEachStep) throws IOException {
    Search search = new Search(trials, options, provesEachStep);
    boolean bakesText =
        search.unpruned.proposals().stream()
            .anyMatch(proposal -> proposal.kind() == ChangeKind.TEXT);
    if (!bakesText || search.bytes(search.unpruned) <= search.memoryLimit()) {
      return search;
    }
    Search plain = new Search(trials, options.without(ChangeKind.TEXT), provesEachStep);
    plain.notes.add(
        "no text is baked, since its fonts would take over a tenth more texture memory; bake fewer glyphs");
    return plain;
  }

  /** Changes that have been counted, but not drawn. */
  static Search counted(Trials trials, OptimizerOptions options) throws IOException {
    return withinMemory(trials, options, false);
  }

  /** The rules are mostly right, so each step is proved only if the whole fails its proof. */
  static Search proved(Trials trials, OptimizerOptions options) throws IOException {
    Search hopeful = counted(trials, options);
    return hopeful.holds(hopeful.best) ? hopeful : withinMemory(trials, options, true);
  }

  Candidate best() {
    return best;
  }

  /** Why textures stay off the sheets, by their key. */
  Map<String, String> blockers() {
    return blockers;
  }

  /** Why something that was asked for was not done. */
  List<String> notes() {
    return List.copyOf(notes);
  }

  List<CodeRisk> risks() {
    return List.copyOf(risks);
  }

  List<String> framesOnly() {
    return best.proposals().isEmpty() ? List.of() : framesOnly;
  }

  private void tryKind(ChangeKind kind) throws IOException {
    boolean isStudio = trials.input().format().isStudio();
    switch (kind) {
      case WRONG_BLENDS -> tryRule(kind, WrongBlendRule::propose);
      case TEXT ->
          keep(
              TextRule.propose(
                  best.openAll(), best.assets(), options.text(), node -> mayChange(kind, node)));
      case EMPTY_SPRITES -> tryRule(kind, scene -> IdleDrawRule.emptySprites(scene, isStudio));
      case INVISIBLE_BACKGROUNDS -> tryRule(kind, IdleDrawRule::invisibleBackgrounds);
      case SCISSORS -> tryRule(kind, ScissorRule::propose);
      case SHARED_STATES -> tryRule(kind, SharedStateRule::propose);
      case ATLAS -> trySheets();
      case BLENDS -> tryRule(kind, BlendRule::propose);
      case REORDER -> tryRule(kind, scene -> ReorderRule.propose(scene, trials.progress()));
    }
  }

  private boolean mayChange(ChangeKind kind, Node node) {
    Optional<CodeLine> line = CodeRisk.lineAgainst(kind, node, trials.code());
    line.ifPresent(found -> risks.add(new CodeRisk(kind, node.source().label(), found)));
    return line.isEmpty();
  }

  private void keep(Proposal proposal) throws IOException {
    if (!proposal.isEmpty()) {
      best = best.plus(proposal);
    }
  }

  private void tryRule(ChangeKind kind, Function<Scene, List<EditStep>> rule) throws IOException {
    Map<String, List<EditStep>> steps = new LinkedHashMap<>();
    for (String document : trials.documents().keys()) {
      Scene scene = best.open(document);
      NodeIndex nodes = new NodeIndex(scene);
      steps.put(
          document,
          rule.apply(scene).stream()
              .filter(step -> mayChange(kind, nodes.node(step.node())))
              .toList());
    }
    Proposal proposal = new Proposal(kind, steps, Map.of());
    for (int attempt = 1; !proposal.isEmpty(); attempt++) {
      Proposal rest = proposal;
      Candidate candidate = best.plus(proposal);
      for (SceneTrial scene : trials.scenes()) {
        // A wrong blend may hide a texture's break, which only the sheet that comes later removes.
        boolean isWorse = !kind.changesPicture() && scene.isWorse(candidate, best);
        Verdict verdict = provesEachStep && !isWorse ? scene.check(candidate) : null;
        if (isWorse || (verdict != null && !verdict.holds())) {
          Proposal cut =
              verdict == null || attempt >= ATTEMPTS ? rest : withoutSuspects(rest, verdict, scene);
          rest = cut.equals(rest) ? withoutAllIn(rest, scene) : cut;
        }
      }
      if (rest.equals(proposal)) {
        best = candidate;
        return;
      }
      proposal = rest;
    }
  }

  private Proposal withoutAllIn(Proposal proposal, SceneTrial scene) {
    return proposal.filtered(
        (document, step) -> !trials.documents().shownBy(scene.key()).contains(document));
  }

  /** Cuts a proposal down to the steps that are far from the changed pixels. */
  private Proposal withoutSuspects(Proposal proposal, Verdict verdict, SceneTrial scene)
      throws IOException {
    NodeIndex nodes = new NodeIndex(best.open(scene.key()));
    Map<Long, Node> suspects = new HashMap<>();
    verdict.mismatches().stream()
        .flatMap(mismatch -> mismatch.suspects().stream())
        .flatMap(id -> Stream.iterate(nodes.node(id), Objects::nonNull, Node::parent))
        .forEach(node -> suspects.put(node.id(), node));
    return proposal.filtered(
        (document, step) ->
            document.equals(scene.key())
                ? !suspects.containsKey(step.node())
                : suspects.values().stream()
                    .noneMatch(node -> trials.documents().nests(node, document::equals)));
  }

  private void trySheets() throws IOException {
    long limit = memoryLimit();
    long now = bytes(best);
    OptimizerInput input = trials.input();
    SheetRule sheets =
        new SheetRule(
            best.openAll(),
            new SheetRequest(
                best.assets(),
                input.listed(),
                trials.code(),
                input.sheetStem(),
                options.maxSide(),
                limit - now,
                Math.max(0, SMALL_GAME - limit),
                keepsEveryFile(),
                options.allows(ChangeKind.BLENDS)));
    int most = trials.scenes().stream().mapToInt(SceneTrial::pictures).max().orElse(1);
    for (SceneTrial scene : trials.scenes()) {
      List<Frame> frames = scene.frames(best);
      // The counted frame weighs as much as all the other views together.
      sheets.weigh(frames.get(0), most * 2);
      frames.stream()
          .skip(1)
          .forEach(frame -> sheets.weigh(frame, Math.max(1, most / frames.size())));
    }
    Proposal proposal = sheets.propose(trials.progress());
    for (int attempt = 1;
        !proposal.isEmpty() && refusesAny(best.plus(proposal), sheets, attempt);
        attempt++) {
      proposal =
          attempt > 2 * ATTEMPTS
              ? new Proposal(ChangeKind.ATLAS, Map.of(), Map.of())
              : sheets.propose(trials.progress());
    }
    keep(proposal);
    blockers = sheets.blockers();
    framesOnly = proposal.isEmpty() ? List.of() : sheets.framesOnly();
    risks.addAll(sheets.risks());
  }

  /**
   * A game may come to load any of its files. Only some scenes with no sign of a game may lose any.
   */
  private boolean keepsEveryFile() {
    OptimizerInput input = trials.input();
    return (input.project() != null && input.format() == SceneFormat.CSB)
        || trials.code().exists()
        || !StudioProject.filesOf(input.resources()).isEmpty();
  }

  private long bytes(Candidate candidate) throws IOException {
    return TextureMemory.total(trials.textures(candidate));
  }

  private long memoryLimit() throws IOException {
    long before = bytes(trials.original());
    return before + Math.max(before / 10, LEAST_ALLOWANCE);
  }

  private boolean refusesAny(Candidate candidate, SheetRule sheets, int attempt)
      throws IOException {
    boolean refused = false;
    for (SceneTrial scene : trials.scenes()) {
      boolean isWorse = scene.isWorse(candidate, best);
      Verdict verdict = provesEachStep && !isWorse ? scene.check(candidate) : null;
      if (isWorse || (verdict != null && !verdict.holds())) {
        if (verdict == null
            || attempt >= ATTEMPTS
            || !sheets.refuse(verdict.mismatches(), scene.frames(best))) {
          sheets.refuseAll(scene.frames(best));
        }
        refused = true;
      }
    }
    return refused;
  }

  /** A change that code could notice is made only in the documents where it saves a draw. */
  private void prune() throws IOException {
    int draws = trials.draws(best);
    if (draws >= trials.draws(trials.original())) {
      best = trials.original();
      return;
    }
    for (int index = best.proposals().size() - 1; index >= 0; index--) {
      Proposal whole = best.proposals().get(index);
      for (String document : whole.files().isEmpty() ? whole.steps().keySet() : Set.<String>of()) {
        List<Proposal> rest = new ArrayList<>(best.proposals());
        rest.set(index, rest.get(index).filtered((other, step) -> !other.equals(document)));
        if (whole.kind().isOnRequest() && !whole.stepsIn(document).isEmpty()) {
          Candidate without = best.with(rest);
          if (costsNothing(without) && (!provesEachStep || holds(without))) {
            best = without;
          }
        }
      }
    }
    best = best.with(best.proposals().stream().filter(proposal -> !proposal.isEmpty()).toList());
  }

  private boolean costsNothing(Candidate without) throws IOException {
    for (SceneTrial scene : trials.scenes()) {
      if (scene.draws(without) > scene.draws(best) || scene.isWorse(without, best)) {
        return false;
      }
    }
    return true;
  }

  private boolean holds(Candidate candidate) throws IOException {
    for (SceneTrial scene : trials.scenes()) {
      if (!scene.check(candidate).holds()) {
        return false;
      }
    }
    return true;
  }
}
