package batchscope.scenes.optimize.advice.remedy;

import batchscope.renderer.frame.Engine;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.optimize.advice.captured.Issuer;
import batchscope.scenes.optimize.advice.captured.NodeFamily;
import batchscope.scenes.optimize.advice.captured.RevisedCapture;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The lines that make a game draw its images from sheets, for each way that it uses them. */
final class SheetCode {
  /**
   * A capture does not hold an atlas's own list of frames, so the game moves them as it loads them.
   */
  private static final String MOVE_FRAMES =
      """
      // Loads a .plist whose image now lies on a sheet. Its frames must not be polygons.
      static void addFramesOnSheet(const std::string& plist, const std::string& image) {
          auto frames = SpriteFrameCache::getInstance();
          if (frames->isSpriteFramesWithFileLoaded(plist)) return;
          auto place = frames->getSpriteFrameByName(image);
          frames->addSpriteFramesWithFile(plist, place->getTexture());
          auto list = FileUtils::getInstance()->getValueMapFromFile(plist);
          for (auto& entry : list["frames"].asValueMap()) {
              auto frame = frames->getSpriteFrameByName(entry.first);
              frame->setRect(Rect(frame->getRect().origin + place->getRect().origin, frame->getRect().size));
          }
      }
      """;

  private final Engine engine;
  private final List<String> lines = new ArrayList<>();

  private SheetCode(Engine engine) {
    this.engine = engine;
  }

  static List<String> of(List<SpriteSheets.Page> pages, Engine engine) {
    SheetCode code = new SheetCode(engine);
    code.lines.add("// Copy the sheets to the top of the game's resources. At start-up:");
    code.lines.add("auto frames = SpriteFrameCache::getInstance();");
    pages.forEach(code::load);
    pages.forEach(page -> page.images().forEach(image -> code.use(image, page)));
    return code.lines;
  }

  static List<String> functionsFor(List<SheetImage> images) {
    return images.stream()
            .flatMap(image -> image.batchedUsers().stream())
            .anyMatch(SheetCode::showsPart)
        ? List.of(MOVE_FRAMES)
        : List.of();
  }

  private static boolean showsPart(RevisedCapture.Drawn user) {
    return user.issuer() != Issuer.BITMAP_TEXT
        && user.geometry().count() > 0
        && !SheetImage.showsWhole(user);
  }

  private void load(SpriteSheets.Page page) {
    lines.add("frames->addSpriteFramesWithFile(" + Cpp.string(page.list().text()) + ");");
    SheetImage first = page.images().get(0);
    if (first.texture().sampling().nearest()) {
      lines.add(frameOf(first) + "->getTexture()->setAliasTexParameters();");
    }
  }

  private void use(SheetImage image, SpriteSheets.Page page) {
    List<RevisedCapture.Drawn> users = image.batchedUsers();
    lines.add("");
    lines.add(Cpp.comment(image.key() + " is drawn by"));
    users.stream()
        .flatMap(user -> SheetImage.familyOf(user).stream())
        .map(family -> Cpp.comment("  " + family.place()))
        .distinct()
        .forEach(lines::add);
    users.stream()
        .flatMap(user -> linesFor(user, image, page).stream())
        .distinct()
        .forEach(lines::add);
  }

  private List<String> linesFor(
      RevisedCapture.Drawn user, SheetImage image, SpriteSheets.Page page) {
    if (user.issuer() == Issuer.BITMAP_TEXT) {
      return font(image, page);
    }
    if (showsPart(user)) {
      return part(image);
    }
    String name = Cpp.string(image.key());
    if (user.issuer() == Issuer.PARTICLES) {
      return List.of(
          "auto frame = " + frameOf(image) + ";",
          "particles->setTextureWithRect(frame->getTexture(), frame->getRect());  // after any setTotalParticles");
    }
    String parent = SheetImage.familyOf(user).map(family -> family.typeAbove(1)).orElse("");
    if (user.issuer() == Issuer.WIDGET_IMAGE) {
      String loader = parent.endsWith("Button") ? "loadTextureNormal" : "loadTexture";
      return List.of(
          "widget->%s(%s, ui::Widget::TextureResType::PLIST);  // or whichever call gives it this image"
              .formatted(loader, name));
    }
    if (parent.equals("MenuItemImage")) {
      return List.of("item->setNormalSpriteFrame(" + frameOf(image) + ");");
    }
    boolean isSubclass =
        user.captured().hasTree()
            && !SheetImage.familyOf(user).map(NodeFamily::type).equals(Optional.of("Sprite"));
    return List.of(
        isSubclass
            ? "node->setSpriteFrame(" + name + ");  // in place of the file"
            : "Sprite::createWithSpriteFrameName(%s)  // was Sprite::create(%s)"
                .formatted(name, name));
  }

  private static List<String> part(SheetImage image) {
    String list = Cpp.string(new AssetPath(image.key()).withExtension(".plist").text());
    return List.of(
        "// If it has a .plist, in place of addSpriteFramesWithFile:",
        "addFramesOnSheet(" + list + ", " + Cpp.string(image.key()) + ");",
        "// If the code names a rectangle of it, use this texture and rectangle:",
        "auto frame = " + frameOf(image) + ";",
        "Sprite::createWithTexture(frame->getTexture(), Rect(rect.origin + frame->getRect().origin, rect.size))");
  }

  /**
   * The engine would load "../sheet.png" as a second texture, so the font must lie beside the
   * sheet.
   */
  private List<String> font(SheetImage image, SpriteSheets.Page page) {
    String place =
        frameOf(image)
            + (engine.mergesBy() == Engine.MergeRule.BATCH_ID
                ? "->getRectInPixels(), false"
                : "->getRectInPixels().origin");
    return List.of(
        Cpp.comment(
            "Put its .fnt beside the sheet, and in its page line write file="
                + Cpp.string(page.list().withExtension(".png").text())),
        "Label::createWithBMFont(fnt, text, alignment, lineWidth, " + place + ")");
  }

  private static String frameOf(SheetImage image) {
    return "frames->getSpriteFrameByName(" + Cpp.string(image.key()) + ")";
  }
}
