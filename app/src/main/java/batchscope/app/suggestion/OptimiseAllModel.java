package batchscope.app.suggestion;

import static java.util.Objects.requireNonNull;

import batchscope.app.document.ProjectHistory;
import batchscope.inspector.control.TaskRunner;
import batchscope.scenes.optimize.OptimizerInput;
import batchscope.scenes.optimize.OptimizerOptions;
import batchscope.scenes.optimize.change.ChangeKind;
import batchscope.scenes.optimize.text.TextOptions;
import batchscope.scenes.project.ProjectChange;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Plans the optimisation of a whole project as the user's choices change, and makes it. */
final class OptimiseAllModel {
  private final Path project;
  private final ProjectHistory history;
  private final TaskRunner searcher = new TaskRunner("Reading");
  private final TaskRunner comparer = new TaskRunner("Comparing");
  private final Map<ChangeKind, BooleanProperty> wanted = new EnumMap<>(ChangeKind.class);
  private final ObjectProperty<TextOptions> text = new SimpleObjectProperty<>(TextOptions.DEFAULT);
  private final ObjectProperty<List<Path>> code = new SimpleObjectProperty<>(List.of());
  private final ObjectProperty<@Nullable ProjectPlan> plan = new SimpleObjectProperty<>();
  private final BooleanProperty isApplied = new SimpleBooleanProperty();
  private final ObjectProperty<@Nullable String> failure = new SimpleObjectProperty<>();

  OptimiseAllModel(Path project, ProjectHistory history) {
    this.project = project;
    this.history = history;
    ChangeKind.onRequest().forEach(kind -> wanted.put(kind, new SimpleBooleanProperty()));
    Stream.<ObservableValue<?>>concat(wanted.values().stream(), Stream.of(text, code))
        .forEach(choice -> choice.subscribe((before, after) -> search()));
  }

  BooleanProperty wants(ChangeKind kind) {
    return requireNonNull(wanted.get(kind));
  }

  ObjectProperty<TextOptions> text() {
    return text;
  }

  /** The folders of the game's code, if the user has chosen any. */
  ObjectProperty<List<Path>> code() {
    return code;
  }

  /** Null while a search is under way. */
  ObservableValue<@Nullable ProjectPlan> plan() {
    return plan;
  }

  ObservableValue<Boolean> isApplied() {
    return isApplied;
  }

  ObservableValue<@Nullable String> activity() {
    return searcher.progress();
  }

  ObservableValue<@Nullable String> failure() {
    return failure;
  }

  void search() {
    plan.set(null);
    failure.set(null);
    isApplied.set(false);
    Set<ChangeKind> kinds =
        wanted.keySet().stream().filter(kind -> wants(kind).get()).collect(Collectors.toSet());
    OptimizerOptions options =
        new OptimizerOptions(kinds, OptimizerOptions.DEFAULT.maxSide(), code.get(), text.get());
    searcher.start(
        "the project",
        progress ->
            OptimizerResult.search(
                OptimizerInput.ofProject(project, progress),
                options,
                progress,
                optimizer -> ProjectPlan.of(optimizer, progress)),
        plan::set,
        failure::set);
  }

  void compare(ProjectPlan.Row scene, Consumer<PicturePair> then) {
    comparer.start(scene.saving().file(), progress -> scene.compare(), then, failure::set);
  }

  /** Makes the planned change or, once it is made, takes it back. */
  void applyOrUndo() {
    failure.set(null);
    ProjectChange change = requireNonNull(plan.get()).change();
    if (isApplied.get()) {
      history.undo(change, () -> isApplied.set(false), failure::set);
    } else {
      history.perform("Optimise All", change, () -> isApplied.set(true), failure::set);
    }
  }

  void cancel() {
    searcher.cancel();
    comparer.cancel();
  }
}
