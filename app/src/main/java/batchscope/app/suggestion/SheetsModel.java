package batchscope.app.suggestion;

import static java.util.Objects.requireNonNull;

import batchscope.app.document.ProjectHistory;
import batchscope.inspector.control.TaskRunner;
import batchscope.scenes.asset.packing.KeepFile;
import batchscope.scenes.asset.packing.PackedSheet;
import batchscope.scenes.asset.packing.SheetList;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.optimize.sheet.SheetEditor;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** A project's sheets, and a draft of the one that is being edited. For JavaFX's thread. */
final class SheetsModel {
  /**
   * A sheet as it is saved.
   *
   * @param stem its path without the extension
   */
  record Saved(String stem, SheetList list) {
    @Override
    public String toString() {
      return stem;
    }
  }

  private record Listing(StudioProject project, List<Saved> sheets) {}

  private final Path projectFile;
  private final ProjectHistory history;
  private final TaskRunner reader = new TaskRunner("Reading");
  private final TaskRunner packer = new TaskRunner("Packing");
  private final ObservableList<Saved> sheets = FXCollections.observableArrayList();
  private final ObjectProperty<@Nullable Saved> edited = new SimpleObjectProperty<>();
  private final StringProperty name = new SimpleStringProperty("");
  private final ObservableList<SheetList.Entry> entries = FXCollections.observableArrayList();
  private final ObjectProperty<@Nullable PackedSheet> page = new SimpleObjectProperty<>();
  private final ObjectProperty<@Nullable String> failure = new SimpleObjectProperty<>();
  private @Nullable StudioProject project;

  SheetsModel(Path projectFile, ProjectHistory history) {
    this.projectFile = projectFile;
    this.history = history;
    entries.subscribe(this::pack);
  }

  ObservableList<Saved> sheets() {
    return sheets;
  }

  /** Null for a new sheet. */
  ObservableValue<@Nullable Saved> edited() {
    return edited;
  }

  StringProperty name() {
    return name;
  }

  ObservableList<SheetList.Entry> entries() {
    return entries;
  }

  /** The draft as publishing would pack it, or null if it has nothing to show. */
  ObservableValue<@Nullable PackedSheet> page() {
    return page;
  }

  ObservableValue<@Nullable String> failure() {
    return failure;
  }

  ProjectHistory history() {
    return history;
  }

  ObservableValue<Boolean> isChanged() {
    return Bindings.createBooleanBinding(
        () -> {
          Saved saved = edited.get();
          return saved == null ? !entries.isEmpty() : !saved.equals(new Saved(name.get(), draft()));
        },
        edited,
        name,
        entries);
  }

  /** Reads the sheets, and then edits the one named {@code stem}, or else the first. */
  void read(@Nullable String stem) {
    reader.start(
        "the sheets",
        progress -> {
          StudioProject opened = StudioProject.open(projectFile);
          return new Listing(
              opened,
              new SheetEditor(opened)
                  .sheets().stream()
                      .map(sheet -> new Saved(sheet.name().withExtension("").text(), sheet.list()))
                      .toList());
        },
        listing -> {
          project = listing.project;
          sheets.setAll(listing.sheets);
          edit(
              sheets.stream()
                  .filter(sheet -> sheet.stem.equals(stem))
                  .findFirst()
                  .or(() -> sheets.stream().findFirst())
                  .orElse(null));
        },
        failure::set);
  }

  /** Drops the draft, and begins one of {@code sheet} or, for null, of a new sheet. */
  void edit(@Nullable Saved sheet) {
    edited.set(sheet);
    name.set(
        sheet == null ? "Sheet" + (sheets.isEmpty() ? "" : "-" + (sheets.size() + 1)) : sheet.stem);
    entries.setAll(sheet == null ? List.of() : sheet.list.entries());
  }

  /** An image that is added by hand stays a file too, since code may load it by its path. */
  void add(List<Path> files) {
    Path resources = requireNonNull(project).resources();
    Set<String> present = entries.stream().map(SheetList.Entry::path).collect(Collectors.toSet());
    entries.addAll(
        files.stream()
            .map(file -> AssetPath.between(resources, file).text())
            .filter(present::add)
            .map(
                path ->
                    SheetList.Entry.plain(path)
                        .with(
                            SheetList.kindOf(path) == AssetKind.IMAGE
                                ? KeepFile.ALWAYS
                                : KeepFile.NEVER))
            .toList());
  }

  private SheetList draft() {
    Saved saved = edited.get();
    return new SheetList(entries, saved == null ? SheetList.USUAL_SIDE : saved.list.maxSide());
  }

  private void pack() {
    StudioProject open = requireNonNull(project);
    String stem = name.get();
    SheetList list = draft();
    failure.set(null);
    packer.start(
        stem,
        progress -> {
          Optional<PackedSheet> packed = new SheetEditor(open).preview(stem, list);
          packed.ifPresent(sheet -> requireNonNull(sheet.texture().pixels()).decode());
          return packed;
        },
        packed -> page.set(packed.orElse(null)),
        why -> {
          page.set(null);
          failure.set(why);
        });
  }

  /**
   * Writes the draft, and marks the scenes' images to match. A sheet with nothing on it is deleted.
   */
  void save() {
    Saved saved = edited.get();
    String stem = name.get().strip();
    SheetList list = draft();
    failure.set(null);
    reader.start(
        "the scenes",
        progress ->
            new SheetEditor(StudioProject.open(projectFile))
                .change(saved == null ? null : saved.stem, stem, list),
        change -> history.perform("Edit of " + stem, change, () -> read(stem), failure::set),
        failure::set);
  }

  void undo() {
    history.undo(() -> read(name.get()), failure::set);
  }

  void cancel() {
    reader.cancel();
    packer.cancel();
  }
}
