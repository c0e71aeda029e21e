package batchscope.scenes.node;

import static batchscope.scenes.node.Label.ALIGN;
import static batchscope.scenes.node.Label.CHAR_MAP;
import static batchscope.scenes.node.Label.CHAR_SIZE;
import static batchscope.scenes.node.Label.DIMENSIONS;
import static batchscope.scenes.node.Label.FIRST_CHAR;
import static batchscope.scenes.node.Label.FONT;
import static batchscope.scenes.node.Label.FONT_SIZE;
import static batchscope.scenes.node.Label.OUTLINE_SIZE;
import static batchscope.scenes.node.Label.SYSTEM_FONT;
import static batchscope.scenes.node.Label.TEXT;
import static batchscope.scenes.node.Label.VERTICAL_ALIGN;

import batchscope.renderer.problem.Severity;
import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.MarkedSheet;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.TextureRegion;
import batchscope.scenes.asset.font.BitmapFont;
import batchscope.scenes.asset.font.BitmapFontReader;
import batchscope.scenes.asset.font.CharMap;
import batchscope.scenes.asset.font.CharacterTables;
import batchscope.scenes.asset.font.EngineFontChecks;
import batchscope.scenes.asset.font.GlyphAtlas;
import batchscope.scenes.asset.font.TextBox;
import batchscope.scenes.asset.font.TextImage;
import batchscope.scenes.asset.font.TextLayout;
import batchscope.scenes.asset.font.TextTooLargeException;
import batchscope.scenes.asset.font.Typeface;
import batchscope.scenes.asset.packing.PackedSheet;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import batchscope.scenes.value.Vec2;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds a label's font and sets its text. A font that cannot be had gives way to the system's. */
final class LabelTextBuilder {

  private record LoadedFont(AssetFile file, BitmapFont font, List<String> pages) {}

  private static final Assets.Loader<LoadedFont> BITMAP_FONT = LabelTextBuilder::loadBitmapFont;
  private static final Assets.Loader<Typeface> TRUE_TYPE =
      (file, assets, reporter) -> Typeface.read(file.path());

  private static final Assets.Loader<Boolean> USABLE =
      (file, assets, reporter) -> CharacterTables.usableByEngine(file.path());

  /** All that rasterised text depends on. Without a {@code file} it is in the system font. */
  private record Request(
      @Nullable Typeface file, String family, float size, int outline, String text, TextBox box) {}

  private final Label label;
  private @Nullable Request lastRequest;
  private @Nullable LabelText lastRasterised;

  LabelTextBuilder(Label label) {
    this.label = label;
  }

  /** Null if there is nothing to draw. */
  @Nullable LabelText set(Assets assets, ProblemReporter reporter) {
    String font = label.get(FONT);
    Typeface file = null;
    if (!label.get(CHAR_MAP).isEmpty()) {
      return setCharMap(assets.images().image(label.get(CHAR_MAP), reporter), reporter);
    } else if (font.toLowerCase(Locale.ROOT).matches("(?s).*\\.(ttf|otf|ttc)")) {
      file = assets.load(TRUE_TYPE, font, reporter);
    } else if (!font.isEmpty()) {
      LoadedFont bitmap = assets.load(BITMAP_FONT, font, reporter);
      if (bitmap != null) {
        return setBitmap(bitmap, assets, reporter);
      }
    }
    if (label.get(TEXT).isEmpty()) {
      return null;
    }
    boolean usable = file == null || !Objects.equals(assets.load(USABLE, font, reporter), false);
    if (!usable) {
      LabelProblems.reportNotUnicode(font, reporter);
    }
    return rasterise(file, usable ? label.get(TEXT) : "", reporter);
  }

  private static LoadedFont loadBitmapFont(AssetFile file, Assets assets, ProblemReporter reporter)
      throws BadFileException {
    byte[] bytes = Limits.read(file.path());
    BitmapFont font = BitmapFontReader.parse(file.path(), bytes);
    reporter.reportMisreadings(file, EngineFontChecks.check(font, bytes));
    return new LoadedFont(file, font, font.pages().stream().map(file::sibling).toList());
  }

  private @Nullable LabelText setBitmap(
      LoadedFont loaded, Assets assets, ProblemReporter reporter) {
    String key = loaded.file().key();
    Optional<PackedSheet> sheet =
        MarkedSheet.holding(loaded.file(), assets)
            .flatMap(marked -> marked.packed(reporter))
            .filter(packed -> packed.holds(key));
    BitmapFont font = sheet.map(packed -> packed.font(key)).orElse(loaded.font());
    List<TextureRegion> pages =
        sheet.isPresent()
            ? List.of(TextureRegion.whole(sheet.get().texture(), null))
            : loaded.pages().stream().map(page -> assets.images().image(page, reporter)).toList();
    float size = label.get(FONT_SIZE);
    float scale = size > 0 && font.size() != 0 ? size / Math.abs(font.size()) : 1;
    if (size > 0 && font.size() < 0) {
      LabelProblems.reportTurnedText(new AssetPath(label.get(FONT)).portable(), reporter);
    }
    LabelProblems.checkKerning(font, label.get(TEXT), reporter);
    return setGlyphs(TextLayout.of(label.get(TEXT), font, scale, box()), pages, reporter);
  }

  private @Nullable LabelText setCharMap(TextureRegion image, ProblemReporter reporter) {
    Vec2 cell = label.get(CHAR_SIZE);
    CharMap font =
        new CharMap(
            image.texture().width(),
            image.texture().height(),
            (int) cell.x(),
            (int) cell.y(),
            label.get(FIRST_CHAR));
    return setGlyphs(TextLayout.of(label.get(TEXT), font, 1, box()), List.of(image), reporter);
  }

  private @Nullable LabelText setGlyphs(
      TextLayout layout, List<TextureRegion> pages, ProblemReporter reporter) {
    LabelProblems.reportLacking(layout.lacking(), reporter);
    return label.get(TEXT).isEmpty() ? null : new BitmapFontText(layout, pages);
  }

  private @Nullable LabelText rasterise(
      @Nullable Typeface file, String text, ProblemReporter reporter) {
    float size = label.get(FONT_SIZE) > 0 ? label.get(FONT_SIZE) : Label.DEFAULT_FONT_SIZE;
    int outline = label.get(OUTLINE_SIZE);
    Typeface face = file == null ? Typeface.system(label.get(SYSTEM_FONT), text) : file;
    LabelProblems.checkTypeface(face, file != null, text, reporter);
    Request request = new Request(file, label.get(SYSTEM_FONT), size, outline, text, box());
    if (!request.equals(lastRequest)) {
      try {
        lastRasterised =
            file == null
                ? new SystemFontText(new TextImage(face, size, outline, text, box()))
                : new TrueTypeText(GlyphAtlas.of(face, size, outline, text), text, box());
      } catch (TextTooLargeException e) {
        String message = "Nothing is drawn: " + e.getMessage() + ". Make it smaller or shorter.";
        reporter.report(Severity.ERROR, "text-too-large", message);
        return null;
      }
      lastRequest = request;
    }
    return lastRasterised;
  }

  private TextBox box() {
    Vec2 size = label.get(DIMENSIONS);
    return new TextBox(size.x(), size.y(), label.get(ALIGN), label.get(VERTICAL_ALIGN));
  }
}
