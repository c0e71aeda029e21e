package batchscope.scenes.optimize.text;

import static java.util.Objects.requireNonNull;

import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.font.BitmapFont;
import batchscope.scenes.asset.font.BitmapFontWriter;
import batchscope.scenes.asset.font.TextBox;
import batchscope.scenes.asset.font.TextLayout;
import batchscope.scenes.asset.font.Typeface;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.node.Label;
import batchscope.scenes.node.widget.Button;
import batchscope.scenes.node.widget.ListView;
import batchscope.scenes.node.widget.Text;
import batchscope.scenes.node.widget.TextBMFont;
import batchscope.scenes.optimize.change.ChangeKind;
import batchscope.scenes.optimize.change.EditStep;
import batchscope.scenes.optimize.change.FreeNames;
import batchscope.scenes.optimize.change.Proposal;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Vec2;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives texts and button titles a bitmap font, which batches where other fonts never do. */
public final class TextRule {
  private static final String BUNDLED = "wqy-microhei.ttc";
  private static final String FOLDER = "fonts/";

  private static final Assets.Loader<Typeface> TRUE_TYPE =
      (file, assets, reporter) -> Typeface.read(file.path());

  private static @Nullable Typeface bundled;

  private record Use(String document, Node node) {}

  private final TextOptions options;
  private final Assets assets;
  private final Map<String, Typeface> faces = new HashMap<>();
  private final Map<BakedFont.Style, List<Use>> uses = new LinkedHashMap<>();

  private TextRule(TextOptions options, Assets assets) {
    this.options = options;
    this.assets = assets;
  }

  /**
   * Proposes one font for each style of text in all the documents.
   *
   * @param mayChange whether the game's code allows it for a node
   */
  public static Proposal propose(
      Map<String, Scene> documents, Assets assets, TextOptions options, Predicate<Node> mayChange)
      throws BadFileException {
    TextRule rule = new TextRule(options, assets);
    for (Map.Entry<String, Scene> document : documents.entrySet()) {
      for (Node node :
          document
              .getValue()
              .root()
              .subtree()
              .filter(TextRule::isRasterised)
              .filter(mayChange)
              .toList()) {
        rule.add(new Use(document.getKey(), node));
      }
    }
    return rule.bake();
  }

  private static boolean isRasterised(Node node) {
    // A custom class extends the node's present one.
    boolean replaceable =
        node instanceof Text && node.parent() != null && node.stored(Node.CUSTOM_CLASS).isEmpty();
    return (replaceable || node instanceof Button || node instanceof Label)
        && !node.stored(Label.TEXT).isBlank()
        && node.stored(Label.CHAR_MAP).isEmpty()
        && !new AssetPath(node.stored(Label.FONT)).endsWith(".fnt");
  }

  private void add(Use use) throws BadFileException {
    String name = use.node.stored(Label.FONT);
    Typeface own = name.isEmpty() ? null : assets.load(TRUE_TYPE, name, ProblemReporter.SILENT);
    if (own == null) {
      Path chosen = options.font();
      name = chosen == null ? BUNDLED : String.valueOf(chosen.getFileName());
      own =
          faces.containsKey(name)
              ? faces.get(name)
              : chosen == null ? bundled() : Typeface.read(chosen);
    }
    Typeface face = requireNonNull(own);
    faces.put(name, face);
    if (use.node
        .stored(Label.TEXT)
        .codePoints()
        .allMatch(character -> character == '\n' || canBake(character, face))) {
      uses.computeIfAbsent(BakedFont.Style.of(use.node, name), first -> new ArrayList<>()).add(use);
    }
  }

  private static boolean canBake(int character, Typeface face) {
    return Character.isBmpCodePoint(character) && face.has(character);
  }

  private static synchronized Typeface bundled() throws BadFileException {
    if (bundled == null) {
      try (InputStream in = requireNonNull(TextRule.class.getResourceAsStream(BUNDLED))) {
        bundled = Typeface.parse(Path.of(BUNDLED), in.readAllBytes());
      } catch (IOException e) {
        throw BadFileException.of(Path.of(BUNDLED), e);
      }
    }
    return bundled;
  }

  private Proposal bake() {
    FreeNames names = new FreeNames(assets);
    Map<String, List<EditStep>> steps = new LinkedHashMap<>();
    Map<String, byte[]> files = new TreeMap<>();
    uses.forEach(
        (style, texts) -> {
          Typeface face = requireNonNull(faces.get(style.face()));
          String family =
              new AssetPath(style.face()).withExtension("").fileName().replace('"', '_');
          String stem = names.stem(FOLDER + family + "-" + style.size(), ".fnt", ".png");
          Set<Integer> characters = new TreeSet<>();
          Stream.concat(
                  Stream.of(" ", options.glyphs()),
                  texts.stream().map(use -> use.node.stored(Label.TEXT)))
              .flatMapToInt(String::codePoints)
              // A text that shows a number will show others.
              .flatMap(
                  character ->
                      character >= '0' && character <= '9'
                          ? IntStream.rangeClosed('0', '9')
                          : IntStream.of(character))
              .filter(character -> canBake(character, face))
              .forEach(characters::add);
          BakedFont baked =
              BakedFont.of(style, face, characters, new AssetPath(stem + ".png").fileName())
                  .orElse(null);
          boolean used = false;
          for (Use use : texts) {
            List<EditStep> own =
                baked == null ? List.of() : stepsFor(use.node, baked.font(), stem + ".fnt");
            steps.computeIfAbsent(use.document, first -> new ArrayList<>()).addAll(own);
            used |= !own.isEmpty();
          }
          if (baked != null && used) {
            files.put(stem + ".png", baked.page().png());
            files.put(
                stem + ".fnt",
                BitmapFontWriter.write(
                    baked.font(), baked.page().page().width(), baked.page().page().height()));
          }
        });
    return new Proposal(ChangeKind.TEXT, steps, files);
  }

  private static List<EditStep> stepsFor(Node node, BitmapFont font, String path) {
    if (!(node instanceof Text)) {
      return List.of(
          EditStep.set(node, Label.FONT, path),
          EditStep.set(node, Label.FONT_SIZE, (float) font.size()),
          EditStep.set(node, Label.OUTLINE_SIZE, 0),
          EditStep.set(node, Label.SHADOW_COLOR, Optional.empty()));
    }
    long id = node.id();
    return anchorFor(node, font).stream()
        .flatMap(
            anchor ->
                Stream.of(
                    new EditStep(id, target -> target.replace(id, new TextBMFont())),
                    EditStep.set(node, Label.FONT, path),
                    EditStep.set(node, Node.ANCHOR, anchor)))
        .toList();
  }

  /**
   * A TextBMFont has no box to wrap or align in. This is the anchor that puts its letters where the
   * box put them, if any does.
   */
  private static Optional<Vec2> anchorFor(Node text, BitmapFont font) {
    Vec2 anchor = text.stored(Node.ANCHOR);
    Vec2 size = text.stored(Node.SIZE).orElse(Vec2.ZERO);
    TextBox box =
        new TextBox(
            size.x(), size.y(), text.stored(Label.ALIGN), text.stored(Label.VERTICAL_ALIGN));
    TextLayout free = TextLayout.of(text.stored(Label.TEXT), font, 1, TextBox.FITTED);
    // A box that is a little too low for the new font would cut its letters off.
    TextLayout boxed =
        TextLayout.of(
            text.stored(Label.TEXT),
            font,
            1,
            new TextBox(size.x(), 0, box.horizontal(), box.vertical()));
    if (free.glyphs().isEmpty()
        || free.glyphs().size() != boxed.glyphs().size()
        || free.size().y() != boxed.size().y()) {
      return Optional.empty();
    }
    float[] shifts = new float[free.glyphs().size()];
    for (int i = 0; i < shifts.length; i++) {
      shifts[i] = boxed.glyphs().get(i).target().x() - free.glyphs().get(i).target().x();
      if (Math.abs(shifts[i] - shifts[0]) > 1) {
        return Optional.empty();
      }
    }
    if (size.equals(Vec2.ZERO)) {
      return Optional.of(anchor);
    }
    float height = Math.max(size.y(), free.size().y());
    float below = height - free.size().y() - box.vertical().before(height - free.size().y());
    // Children count from the box's corner, which moves.
    return Optional.of(
            new Vec2(
                (anchor.x() * boxed.size().x() - shifts[0]) / free.size().x(),
                (anchor.y() * height - below) / free.size().y()))
        .filter(moved -> text.children().isEmpty() && !(text.parent() instanceof ListView));
  }
}
