package batchscope.scenes.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import batchscope.scenes.edit.History.Change;
import batchscope.scenes.tree.Node;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class HistoryTest {
  private final History history = new History();
  private final Node node = new Node();

  private Edit tag(int value) {
    return Edit.set(node, Node.TAG, value);
  }

  @Test
  void stepsAreNamedAndANewOneEndsWhatCouldBeRedone() {
    history.perform("One", tag(1));
    history.perform("Two", tag(2));
    history.perform("Nothing", tag(2));
    history.undo();
    assertThat(node.get(Node.TAG)).isEqualTo(1);
    assertThat(history.undoName()).contains("One");
    assertThat(history.redoName()).contains("Two");

    history.perform("Three", tag(3));
    history.redo();
    assertThat(node.get(Node.TAG)).isEqualTo(3);
    assertThat(history.redoName()).isEmpty();
  }

  @Test
  void aGestureIsOneStepAndEachUpdateStartsFromWhereItBegan() {
    List<Change> heard = new ArrayList<>();
    history.listen(heard::add);
    History.Gesture drag = history.begin("Drag");
    drag.update(Edit.set(node, Node.NAME, "on the way"));
    drag.update(tag(5));
    drag.commit();
    assertThat(node.name()).isEmpty();
    assertThat(heard).containsExactly(Change.PREVIEW, Change.PREVIEW, Change.STEP);

    history.undo();
    assertThat(node.get(Node.TAG)).isZero();
    assertThat(history.undoName()).isEmpty();
  }

  @Test
  void aGestureThatIsCancelledOrEndsWhereItBeganLeavesNoStepAndKeepsRedo() {
    history.perform("One", tag(1));
    history.undo();
    History.Gesture back = history.begin("Back");
    back.update(tag(5));
    back.update(tag(0));
    back.commit();
    History.Gesture cancelled = history.begin("Cancelled");
    cancelled.update(tag(7));
    cancelled.cancel();
    cancelled.update(tag(8));

    assertThat(node.get(Node.TAG)).isZero();
    assertThat(history.isSaved()).isTrue();
    assertThat(history.redoName()).contains("One");
  }

  @Test
  void repeatsMergeButNotAcrossASaveAndVanishWhenTheyCancelOut() {
    history.repeat("Nudge", node, tag(1));
    history.repeat("Nudge", node, tag(2));
    history.markSaved();
    history.repeat("Nudge", node, tag(3));
    history.repeat("Nudge", node, tag(4));
    assertThat(history.isSaved()).isFalse();
    history.repeat("Nudge", node, tag(2));
    assertThat(history.isSaved()).isTrue();

    history.undo();
    assertThat(node.get(Node.TAG)).isZero();
    assertThat(history.undoName()).isEmpty();
  }

  @Test
  void theSavedMarkSurvivesUndoAndRedoButNoOtherStepTakesIt() {
    history.perform("One", tag(1));
    history.markSaved();
    history.undo();
    assertThat(history.isSaved()).isFalse();
    history.redo();
    assertThat(history.isSaved()).isTrue();
    history.undo();
    history.perform("Other", tag(2));
    assertThat(history.isSaved()).isFalse();
  }

  @Test
  void anEditThatFailsLeavesNoTrace() {
    assertThatThrownBy(() -> history.perform("Bad", Edit.all(List.of(tag(1), Edit.remove(node)))))
        .isInstanceOf(IllegalArgumentException.class);
    assertThat(node.get(Node.TAG)).isZero();
    assertThat(history.undoName()).isEmpty();
  }
}
