package batchscope.app.suggestion;

import atlantafx.base.theme.Styles;
import batchscope.app.dialog.Dialogs;
import batchscope.app.dialog.FileKind;
import batchscope.inspector.control.Controls;
import batchscope.scenes.optimize.text.TextOptions;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;

/** The controls for the font and the characters that text is baked with. */
final class TextChoices {
  private static final FileKind FONTS =
      new FileKind("TrueType and OpenType fonts", List.of(".ttf", ".otf", ".ttc"));

  private TextChoices() {}

  static void addTo(FactGrid facts, ObjectProperty<TextOptions> options, Dialogs dialogs) {
    Hyperlink font =
        Controls.link(
            "",
            () ->
                dialogs
                    .chooseFile("Font for System Text", FONTS)
                    .ifPresent(file -> options.set(new TextOptions(file, options.get().glyphs()))));
    font.setId("baked-font");
    font.textProperty()
        .bind(
            options.map(
                chosen ->
                    chosen.font() == null
                        ? "WenQuanYi Micro Hei (bundled)…"
                        : chosen.font().getFileName() + "…"));
    font.setTooltip(
        new Tooltip(
            "Choose the font that stands in for system fonts. TrueType text keeps its own."));
    TextField glyphs = Controls.styled(new TextField(options.get().glyphs()), Styles.SMALL);
    glyphs.setId("baked-glyphs");
    glyphs.setTooltip(
        new Tooltip(
            "Every character that the game may write into these texts. Their own are always baked."));
    Runnable commit =
        () -> {
          if (!glyphs.getText().equals(options.get().glyphs())) {
            options.set(new TextOptions(options.get().font(), glyphs.getText()));
          }
        };
    glyphs.setOnAction(event -> commit.run());
    glyphs.focusedProperty().subscribe((before, focused) -> commit.run());
    facts.addFact("Font", font);
    facts.addFact("Also bake", glyphs);
  }
}
