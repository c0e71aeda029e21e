package batchscope.app.attach;

import batchscope.app.document.Document;
import batchscope.app.document.HistoryModel;
import batchscope.app.game.FrameCounts;
import batchscope.app.game.tweak.CodeLanguage;
import batchscope.app.game.tweak.NodeHandle;
import batchscope.app.game.tweak.Tweak;
import batchscope.app.game.tweak.TweakCode;
import batchscope.app.game.tweak.TweakLedger;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.edit.Edit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.jspecify.annotations.Nullable;

/** Makes tweaks in the game, as steps of its document's history. */
public final class LiveTweaks {
  private final AttachedGame game;
  private final Document document;
  private final Consumer<String> notes;
  private final ReadOnlyObjectWrapper<List<Tweak>> changes = new ReadOnlyObjectWrapper<>(List.of());
  private final ReadOnlyStringWrapper effect = new ReadOnlyStringWrapper("");
  private TweakLedger ledger = new TweakLedger();

  LiveTweaks(AttachedGame game, Document document, Consumer<String> notes) {
    this.game = game;
    this.document = document;
    this.notes = notes;
  }

  /** The properties that are not as the game had them. They outlast the game, to be copied. */
  public ReadOnlyObjectProperty<List<Tweak>> changes() {
    return changes.getReadOnlyProperty();
  }

  /** What the last step did, as in "22 → 19 draws". */
  public ReadOnlyStringProperty effect() {
    return effect.getReadOnlyProperty();
  }

  public String code(CodeLanguage language) {
    return TweakCode.of(changes.get(), language, document.inspection().frame().engine());
  }

  public void undoAll() {
    while (document.history().undoName().isPresent()) {
      document.history().undo();
    }
  }

  void beginRun() {
    document.history().clear();
    ledger = new TweakLedger();
    changes.set(List.of());
    effect.set("");
  }

  /** See {@link LiveSource#tweak}. */
  CompletableFuture<Integer> make(String name, List<Tweak> tweaks) {
    return send(tweaks, step -> document.history().perform(name, step::reversed));
  }

  /** Tweaks to send, and those that take them back. */
  private final class Step implements Edit {
    private final List<Tweak> forth;
    private final List<Tweak> back;

    Step(List<Tweak> forth, List<Tweak> back) {
      this.forth = forth;
      this.back = back;
    }

    Step reversed() {
      return new Step(back, forth);
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // Sending tells the user of any failure.
    public Edit apply() {
      // A node that has gone must leave the list of changes too.
      for (int i = 0; i < forth.size(); i++) {
        ledger.note(forth.get(i), back.get(back.size() - 1 - i));
      }
      changes.set(ledger.changes());
      send(forth, null);
      return reversed();
    }
  }

  private CompletableFuture<Integer> send(List<Tweak> tweaks, @Nullable Consumer<Step> ifNew) {
    FrameCounts before = game.counts().latest().get();
    CompletableFuture<Integer> done = new CompletableFuture<>();
    game.ask(
        link -> link.set(tweaks),
        opposites -> {
          int made = (int) opposites.stream().flatMap(Optional::stream).count();
          if (ifNew != null && made > 0 && game.attached().getValue()) {
            ifNew.accept(note(tweaks, opposites));
          }
          if (made < tweaks.size()) {
            notes.accept(skipped(tweaks, opposites));
          }
          // The picture must show what lies over the node too.
          document.inspection().stopsAtSelectionProperty().set(false);
          game.look(
              shot -> {
                effect.set(
                    before == null
                        ? ""
                        : HistoryModel.describe(before.draws(), shot.frame().drawCount()));
                done.complete(made);
              },
              () -> done.complete(made));
        },
        () -> done.complete(0));
    return done;
  }

  private Step note(List<Tweak> tweaks, List<Optional<Tweak>> opposites) {
    List<Tweak> made = new ArrayList<>();
    Deque<Tweak> back = new ArrayDeque<>();
    for (int i = 0; i < tweaks.size(); i++) {
      Tweak tweak = tweaks.get(i);
      opposites
          .get(i)
          .ifPresent(
              opposite -> {
                made.add(tweak);
                back.addFirst(opposite);
                ledger.note(tweak, opposite);
              });
    }
    changes.set(ledger.changes());
    return new Step(made, List.copyOf(back));
  }

  private static String skipped(List<Tweak> tweaks, List<Optional<Tweak>> opposites) {
    List<NodeHandle> nodes =
        IntStream.range(0, tweaks.size())
            .filter(i -> opposites.get(i).isEmpty())
            .mapToObj(i -> tweaks.get(i).node())
            .distinct()
            .toList();
    return nodes.size() == 1
        ? nodes.get(0) + " is no longer in the game, so it was not changed."
        : Formatting.count(nodes.size(), "node")
            + " are no longer in the game, so they were not changed.";
  }
}
