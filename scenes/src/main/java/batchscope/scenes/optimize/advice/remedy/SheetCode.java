package batchscope.scenes.optimize.advice.remedy;

import batchscope.renderer.frame.Engine;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.optimize.advice.captured.Issuer;
import batchscope.scenes.optimize.advice.captured.NodeFamily;
import batchscope.scenes.optimize.advice.captured.RevisedCapture;
import java.util.ArrayList;
import java.util.List;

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
          // A name that another .plist has loaded already stays that one's frame.
          std::vector<std::string> added;
          auto list = FileUtils::getInstance()->getValueMapFromFile(plist);
          for (auto& entry : list["frames"].asValueMap()) {
              if (!frames->getSpriteFrameByName(entry.first)) added.push_back(entry.first);
          }
          frames->addSpriteFramesWithFile(plist, place->getTexture());
          for (auto& name : added) {
              auto frame = frames->getSpriteFrameByName(name);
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
    code.lines.add("// Copy the sheets to the top of the game's resources.");
    code.lines.add(
        "// At start-up, and again after any removeUnusedSpriteFrames or purgeCachedData:");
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
    String parent = SheetImage.familyOf(user).map(family -> family.typeAbove(1)).orElse("");
    if (user.issuer() == Issuer.BITMAP_TEXT) {
      return font(image, page, parent.endsWith("TextBMFont"));
    }
    if (showsPart(user)) {
      return part(image, user.issuer());
    }
    String name = Cpp.string(image.key());
    if (user.issuer() == Issuer.PARTICLES) {
      return List.of(
          "auto frame = " + frameOf(image) + ";",
          "particles->setTextureWithRect(frame->getTexture(), frame->getRect());  // after any setTotalParticles, and before any blend");
    }
    if (user.issuer() == Issuer.WIDGET_IMAGE) {

      return List.of(
          "widget->%s(%s, ui::Widget::TextureResType::PLIST);  // or whichever call gives it this image"
              .formatted(imageSetterOf(parent), name));
    }
    if (parent.equals("MenuItemImage")) {
      return List.of("item->setNormalSpriteFrame(" + frameOf(image) + ");");
    }
    String type =
        user.captured().hasTree()
            ? SheetImage.familyOf(user).map(NodeFamily::type).orElse("")
            : "Sprite";
    // A Scale9Sprite that is given a frame later has no cap insets, and stretches its corners.
    return List.of(
        type.equals("Sprite") || type.equals("ui::Scale9Sprite")
            ? "%1$s::createWithSpriteFrameName(%2$s)  // was %1$s::create(%2$s)"
                .formatted(type, name)
            : "initWithSpriteFrameName("
                + name
                + ")  // in place of initWithFile, or setSpriteFrame in place of setTexture");
  }

  private static String imageSetterOf(String widget) {
    if (widget.endsWith("CheckBox") || widget.endsWith("RadioButton")) {
      return "loadTextureBackGround";
    }
    if (widget.endsWith("Button")) {
      return "loadTextureNormal";
    }
    if (widget.endsWith("Slider")) {
      return "loadBarTexture";
    }
    return widget.matches(".*(Layout|(Scroll|List|Page)View|Box)")
        ? "setBackGroundImage"
        : "loadTexture";
  }

  private static List<String> part(SheetImage image, Issuer issuer) {
    String list = Cpp.string(new AssetPath(image.key()).withExtension(".plist").text());
    return List.of(
        "// If it has a .plist, in place of addSpriteFramesWithFile and before any scene that uses it loads:",
        "addFramesOnSheet(" + list + ", " + Cpp.string(image.key()) + ");",
        "// If the code names a rectangle of it, use this texture and rectangle:",
        "auto frame = " + frameOf(image) + ";",
        (issuer == Issuer.PARTICLES
                ? "particles->setTextureWithRect(%s);"
                : "Sprite::createWithTexture(%s)")
            .formatted(
                "frame->getTexture(), Rect(rect.origin + frame->getRect().origin, rect.size)"));
  }

  /**
   * The engine would load "../sheet.png" as a second texture, so the font must lie beside the
   * sheet.
   */
  private List<String> font(SheetImage image, SpriteSheets.Page page, boolean inWidget) {
    String place =
        frameOf(image)
            + (engine.mergesBy() == Engine.MergeRule.BATCH_ID
                ? "->getRectInPixels(), false"
                : "->getRectInPixels().origin");
    return List.of(
        Cpp.comment(
            "Put its .fnt beside the sheet, and in its page line write file="
                + Cpp.string(page.list().withExtension(".png").text())),
        "// Every label of that font then needs its place on the sheet:",
        inWidget
            ? "static_cast<Label*>(widget->getVirtualRenderer())->setBMFontFilePath(fnt, "
                + place
                + ");"
            : "Label::createWithBMFont(fnt, text, alignment, lineWidth, " + place + ")");
  }

  private static String frameOf(SheetImage image) {
    return "frames->getSpriteFrameByName(" + Cpp.string(image.key()) + ")";
  }
}
