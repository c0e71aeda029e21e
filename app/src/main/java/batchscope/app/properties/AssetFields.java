package batchscope.app.properties;

import batchscope.app.assets.AssetCatalog;
import batchscope.app.assets.AssetIcon;
import batchscope.app.assets.AssetItem;
import batchscope.app.assets.AssetList;
import batchscope.app.properties.model.PropertyField;
import batchscope.app.properties.model.PropertyLabels;
import batchscope.inspector.control.Controls;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.property.BadValueException;
import batchscope.scenes.property.ValueType.Kind;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.Scene;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TextField;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Controls for files, frames and pictures: a thumbnail that opens a picker, and takes drops. */
final class AssetFields {
  private static final int THUMBNAIL = 22;

  private AssetFields() {}

  static Region path(PropertyField field, PropertyRow row) {
    TextField text = new TextField();
    TextCommit.tie(
        text,
        row,
        () ->
            field.isPicture()
                ? field
                    .commonPicture()
                    .map(picture -> picture.frame().isEmpty() ? picture.image() : picture.frame())
                : field.common().map(String::valueOf),
        typed -> store(field, typed.strip()));
    Controls.tip(
        text,
        () -> text.getText().isEmpty() ? "Type a path, or drop an asset here" : text.getText());
    return withPicker(text, field, row);
  }

  static Region picture(PropertyField field, PropertyRow row) {
    Label name = Controls.label("", "summary");
    // The frames of one sheet differ at the end.
    name.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
    row.watch(
        () ->
            name.setText(
                field.common().isEmpty()
                    ? PropertyRow.MIXED
                    : shown(field).map(AssetItem::name).orElse(Formatting.NONE)));
    return withPicker(name, field, row);
  }

  private static Region withPicker(Region beside, PropertyField field, PropertyRow row) {
    AssetIcon icon = new AssetIcon(row.library, THUMBNAIL);
    Button button = Controls.styled(new Button("", icon), "picker");
    Controls.tip(button, "Choose from the project, or drop an asset here");
    button.setAccessibleText("Choose " + PropertyLabels.of(field.property()));
    Predicate<AssetItem> suits =
        asset -> asset.suits(field.isPicture() ? Picture.TYPE : field.type());
    Consumer<AssetItem> choose = asset -> row.attempt(() -> field.choose(asset));
    button.setOnAction(event -> AssetList.pick(button, row.library, suits, choose));
    row.watch(() -> icon.show(shown(field).orElse(null)));
    HBox line = PropertyRow.across(button, PropertyRow.stretched(beside));
    Button edit =
        Controls.button(
            "edit-" + field.property().key(),
            MaterialDesignP.PENCIL_OUTLINE,
            "Edit this file",
            () -> shown(field).ifPresent(row.library::edit));
    row.watch(
        () ->
            Controls.show(
                edit,
                shown(field).filter(asset -> asset.isEditable() && suits.test(asset)).isPresent()
                    && !field.property().equals(Picture.SHEET)));
    line.getChildren().add(edit);
    line.setOnDragOver(
        event ->
            AssetList.dragged(event.getDragboard())
                .filter(suits)
                .ifPresent(asset -> event.acceptTransferModes(TransferMode.COPY)));
    line.setOnDragDropped(
        event -> {
          AssetList.dragged(event.getDragboard()).filter(suits).ifPresent(choose);
          event.setDropCompleted(true);
          event.consume();
        });
    return line;
  }

  private static Optional<AssetItem> shown(PropertyField field) {
    Scene scene = field.subject().scene();
    if (field.isPicture() || field.type().equals(Picture.TYPE)) {
      return (field.isPicture() ? field.commonPicture() : field.common().map(Picture.TYPE::parse))
          .filter(picture -> !picture.isEmpty())
          .map(picture -> AssetItem.of(picture, scene));
    }
    Optional<String> name = field.common().map(String::valueOf).filter(text -> !text.isEmpty());
    if (field.type().kind() == Kind.FRAME) {
      return name.filter(unused -> field.isWhole())
          .map(unused -> AssetItem.of(Picture.storedIn(field.subject().owners().get(0)), scene));
    }
    boolean sheet = field.type().choices().equals(ValueTypes.ATLAS.choices());
    return name.map(
        path -> sheet ? new AssetItem(AssetItem.Kind.SHEET, path, "") : AssetItem.named(path));
  }

  /** A pasted path is made relative, and a typed image replaces a frame as a chosen one does. */
  private static void store(PropertyField field, String typed) {
    if (field.type().kind() == Kind.FRAME || (typed.isEmpty() && !field.isPicture())) {
      field.set(typed);
      return;
    }
    try {
      Path root = field.subject().scene().assets().root();
      field.choose(
          AssetItem.named(AssetCatalog.reference(root, root.resolve(AssetPath.slashed(typed)))));
    } catch (InvalidPathException e) {
      throw new BadValueException("this cannot be the name of a file");
    }
  }
}
