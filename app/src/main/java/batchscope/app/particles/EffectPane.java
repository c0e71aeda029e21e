package batchscope.app.particles;

import static java.util.Objects.requireNonNull;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import batchscope.app.action.ActionControls;
import batchscope.app.action.UiAction;
import batchscope.app.assets.AssetLibrary;
import batchscope.app.properties.PropertyForm;
import batchscope.app.properties.model.EditedObjects;
import batchscope.app.properties.model.FieldGroup;
import batchscope.app.properties.model.PropertyField;
import batchscope.app.viewport.RenderThread;
import batchscope.inspector.control.Controls;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.particle.EffectDraft;
import batchscope.scenes.asset.particle.EmitterSetting;
import batchscope.scenes.edit.History;
import batchscope.scenes.edit.timeline.Keying;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.saving.SaveableEdits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;

/** An effect's settings beside its preview. It has an undo history of its own. */
final class EffectPane extends BorderPane {
  private final History history = new History();
  private final EffectDraft draft;
  private final EditedObjects subject;
  private final EffectPreview preview;
  private final PropertyForm form;
  private final Label failure = Controls.paragraph("", Styles.DANGER);
  private String listedMode = "";

  EffectPane(
      EffectDraft draft,
      Assets assets,
      AssetLibrary library,
      RenderThread renderer,
      List<UiAction> actions) {
    this.draft = draft;
    setId("effect-editor");
    getStyleClass().add("inspector-pane");
    getStylesheets()
        .add(requireNonNull(Controls.class.getResource("inspector.css")).toExternalForm());
    preview = new EffectPreview(draft, assets, renderer);
    subject =
        new EditedObjects(
            SaveableEdits.of(preview.stage(), Path.of("preview" + SceneFormat.SCENE_JSON.suffix())),
            history,
            new Keying(),
            List.of(draft));
    form = new PropertyForm(library, new HashSet<>());
    BorderPane settings = new BorderPane(Controls.scrolling(form));
    settings.setId("properties");
    settings.getStylesheets().setAll(form.getStylesheets());
    settings.setPrefWidth(390);
    HBox buttons = Controls.bar(failure, new Spacer());
    buttons.setPadding(new Insets(8));
    actions.stream()
        .map(ActionControls::textButton)
        .forEach(
            button -> {
              button.setMinWidth(USE_PREF_SIZE);
              buttons.getChildren().add(button);
            });
    setCenter(preview);
    setRight(settings);
    setBottom(buttons);
    addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (KeyCombination.valueOf("Shortcut+Z").match(event)) {
            history.undo();
          } else if (KeyCombination.valueOf("Shortcut+Shift+Z").match(event)
              || KeyCombination.valueOf("Shortcut+Y").match(event)) {
            history.redo();
          }
        });
    history.listen(change -> refresh());
    refresh();
  }

  EffectPreview preview() {
    return preview;
  }

  boolean isEdited() {
    return !history.isSaved();
  }

  void showFailure(String why) {
    failure.setText(why);
  }

  private void refresh() {
    preview.follow();
    String mode = draft.get(EmitterSetting.MODE);
    if (mode.equals(listedMode)) {
      form.refresh();
    } else {
      listedMode = mode;
      form.show(
          groupsWithout(
              mode.equals("GRAVITY") ? EmitterSetting.RADIUS_MODE : EmitterSetting.GRAVITY_MODE),
          true);
    }
  }

  private List<FieldGroup> groupsWithout(String unused) {
    Map<String, List<PropertyField>> groups = new LinkedHashMap<>();
    for (EmitterSetting<?> setting : EmitterSetting.ALL) {
      groups
          .computeIfAbsent(setting.group(), title -> new ArrayList<>())
          .add(PropertyField.of(subject, setting.property()));
    }
    groups.remove(unused);
    groups.values().iterator().next().add(0, PropertyField.of(subject, EmitterSetting.TEXTURE));
    return groups.entrySet().stream()
        .map(group -> new FieldGroup(group.getKey(), group.getValue()))
        .toList();
  }
}
