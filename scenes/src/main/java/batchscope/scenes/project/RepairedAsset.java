package batchscope.scenes.project;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.material.Texture;
import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.TextureCache;
import batchscope.scenes.asset.armature.ArmatureFile;
import batchscope.scenes.asset.atlas.Atlas;
import batchscope.scenes.asset.font.BitmapFont;
import batchscope.scenes.asset.font.BitmapFontReader;
import batchscope.scenes.asset.font.BitmapFontWriter;
import batchscope.scenes.asset.font.EngineFontChecks;
import batchscope.scenes.asset.map.EngineMapChecks;
import batchscope.scenes.asset.map.MapClass;
import batchscope.scenes.asset.map.MapProblem;
import batchscope.scenes.asset.map.MapReader;
import batchscope.scenes.asset.map.MapRepair;
import batchscope.scenes.asset.map.TiledMap;
import batchscope.scenes.asset.packing.SheetPlist;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.Misreading;
import batchscope.scenes.format.dependency.Asset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A font, a sheet, a map or an armature that the engine would get wrong as it stands.
 *
 * @param mended the same content in a form that the engine reads rightly, or null if there is none
 * @param beyondMending what the engine gets wrong in any form
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record RepairedAsset(
    List<Misreading> misreadings, byte @Nullable [] mended, List<String> beyondMending) {
  RepairedAsset(List<Misreading> misreadings, byte @Nullable [] mended) {
    this(misreadings, mended, List.of());
  }

  private static final RepairedAsset SOUND = new RepairedAsset(List.of(), null);

  /**
   * A file that cannot be read at all is a fault of the asset graph's, and none of this class's.
   */
  static RepairedAsset of(Asset asset, Assets assets) {
    AssetFile file = requireNonNull(asset.file());
    try {
      return switch (asset.kind()) {
        case FONT -> asset.parts().isEmpty() ? SOUND : ofFont(file, assets);
        case SHEET -> ofSheet(file, assets);
        case MAP -> asset.name().endsWith(".tsx") ? SOUND : ofMap(file, assets);
        case SKELETON -> ofArmature(asset.name(), assets.require(ArmatureFile.LOADER, file));
        default -> SOUND;
      };
    } catch (BadFileException unreadable) {
      return SOUND;
    }
  }

  private static RepairedAsset ofFont(AssetFile file, Assets assets) throws BadFileException {
    byte[] bytes = Limits.read(file.path());
    BitmapFont font = BitmapFontReader.parse(file.path(), bytes);
    List<Misreading> misreadings = EngineFontChecks.check(font, bytes);
    if (misreadings.isEmpty() || font.pages().size() > 1) {
      return new RepairedAsset(misreadings, null);
    }
    String page = AssetPath.slashed(font.pages().get(0));
    Texture texture = textureOf(file, page, assets);
    BitmapFont plain =
        new BitmapFont(
            BitmapFont.Format.TEXT,
            font.size(),
            font.lineHeight(),
            List.of(page),
            font.glyphs(),
            font.kernings());
    return new RepairedAsset(
        misreadings, BitmapFontWriter.write(plain, texture.width(), texture.height()));
  }

  private static RepairedAsset ofSheet(AssetFile file, Assets assets) throws BadFileException {
    Atlas atlas = assets.require(TextureCache.ATLAS, file);
    if (atlas.misreadings().isEmpty() || atlas.frames().isEmpty()) {
      return SOUND;
    }
    String image = AssetPath.slashed(atlas.frames().values().iterator().next().image());
    Texture texture = textureOf(file, image, assets);
    return new RepairedAsset(
        atlas.misreadings(),
        SheetPlist.write(
            atlas.frames(),
            Map.of(),
            atlas.pixelFormat(),
            image,
            texture.width(),
            texture.height()));
  }

  private static RepairedAsset ofMap(AssetFile file, Assets assets) throws BadFileException {
    MapReader.Resolver resolver = name -> assets.find(name, ProblemReporter.SILENT);
    TiledMap map = MapReader.read(file, resolver);
    boolean mendable = !map.misreadings().isEmpty() && !map.infinite();
    return new RepairedAsset(
        map.misreadings(),
        mendable ? MapRepair.plain(file, resolver) : null,
        EngineMapChecks.check(map, MapClass.CLASSIC).stream()
            .filter(MapProblem::misdrawn)
            .map(problem -> problem.cause() + " " + problem.remedy())
            .toList());
  }

  private static RepairedAsset ofArmature(AssetPath name, ArmatureFile armature) {
    List<String> faults = new ArrayList<>();
    armature
        .faults()
        .forEach(
            fault -> faults.add("The engine can crash on it: " + fault + ". Export it again."));
    String rig = armature.mainRig(name.text()).name();
    if (!rig.equals(ArmatureFile.rigNameOf(name.text()))) {
      faults.add(
          "The engine crashes on a scene that holds it, unless the file is named after its armature, \""
              + rig
              + "\".");
    }
    return new RepairedAsset(List.of(), null, faults);
  }

  private static Texture textureOf(AssetFile file, String image, Assets assets) {
    return assets.images().image(file.sibling(image), ProblemReporter.SILENT).texture();
  }

  /** For the report of a publish, in which the file was or was not {@code rewritten}. */
  List<String> warnings(AssetPath name, boolean rewritten) {
    Stream<String> spelling =
        misreadings.stream()
            .map(
                each ->
                    rewritten
                        ? name
                            + " "
                            + each.cause()
                            + " It is published in a form that the engine reads rightly."
                        : each.describe(name.text()));
    return Stream.concat(spelling, beyondMending.stream().map(each -> name + ": " + each)).toList();
  }
}
