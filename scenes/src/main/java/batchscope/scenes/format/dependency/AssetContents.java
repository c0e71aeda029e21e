package batchscope.scenes.format.dependency;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.MarkedSheet;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.TextureCache;
import batchscope.scenes.asset.armature.ArmatureFile;
import batchscope.scenes.asset.armature.ArmatureReader;
import batchscope.scenes.asset.armature.JsonFields;
import batchscope.scenes.asset.atlas.AtlasFrame;
import batchscope.scenes.asset.font.BitmapFontReader;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.asset.packing.SheetList;
import batchscope.scenes.asset.particle.ParticleFiles;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.file.plist.Plist;
import batchscope.scenes.file.plist.PlistFiles;
import batchscope.scenes.format.csb.Csb;
import batchscope.scenes.tree.ProgramFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** For each kind of file: what it names in turn, and how to tell that it is of that kind. */
final class AssetContents {
  /** MP3 with and without tags, AAC, WAV, AIFF, Ogg, FLAC, CAF, MIDI and M4A. */
  private static final Pattern SOUND_SIGNATURE =
      Pattern.compile(
          "ID3|\\xff[\\xe2\\xe3\\xf1-\\xf3\\xf9-\\xfb]|RIFF.{4}WAVE|FORM.{4}AIF|OggS|fLaC|caff|MThd|.{4}ftypM4A",
          Pattern.DOTALL);

  private static final Pattern TRUE_TYPE_SIGNATURE =
      Pattern.compile("\\x00\\x01\\x00\\x00|OTTO|ttcf|true\\x00");

  private static final String SPINE_BONES = "bones";

  private final Assets assets;
  private final AssetPath name;
  private final AssetFile file;
  private final List<AssetReference> parts = new ArrayList<>();

  private AssetContents(Assets assets, AssetPath name, AssetFile file) {
    this.assets = assets;
    this.name = name;
    this.file = file;
  }

  /** The files that {@code file} names, where the game asks for it as {@code name}. */
  static List<AssetReference> partsOf(AssetKind kind, AssetPath name, AssetFile file, Assets assets)
      throws BadFileException {
    AssetContents contents = new AssetContents(assets, name, file);
    switch (kind) {
      case IMAGE ->
          contents.addIfPresent(
              AssetKind.IMAGE, name.fileName() + TextureCache.ALPHA_PARTNER_SUFFIX);
      case SHEET ->
          assets.require(TextureCache.ATLAS, file).frames().values().stream()
              .map(AtlasFrame::image)
              .distinct()
              .forEach(image -> contents.add(AssetKind.IMAGE, image));
      case MARKED_SHEET -> contents.addListedImages();
      case FONT -> contents.addFontPages();
      case PARTICLES -> contents.addParticleTexture();
      case MAP -> contents.addTilesets(Xml.read(file.path()));
      case SKELETON -> contents.addSkeletonParts();
      case SCENE ->
          contents.parts.addAll(
              StudioReferences.in(assets.require(Csb.DOCUMENT, file), name.text()));
      case SOUND, VERTEX_SHADER, FRAGMENT_SHADER, OTHER -> {}
    }
    if (kind == AssetKind.SHEET || kind == AssetKind.FONT) {
      MarkedSheet.holding(file, assets)
          .ifPresent(
              sheet ->
                  contents.parts.add(
                      new AssetReference(
                          AssetKind.MARKED_SHEET, sheet.name().text(), name.text())));
    }
    return List.copyOf(contents.parts);
  }

  /** Whether the file's content, whatever its name, is of the kind. */
  static boolean readsAs(AssetKind kind, AssetFile asset, Assets assets) {
    Path file = asset.path();
    try {
      return switch (kind) {
        case IMAGE -> ImageFiles.read(file).pixels().width() > 0;
        case SHEET -> !assets.require(TextureCache.ATLAS, asset).frames().isEmpty();
        case MARKED_SHEET -> !SheetList.read(file).entries().isEmpty();
        case FONT ->
            beginsWith(TRUE_TYPE_SIGNATURE, file)
                || !BitmapFontReader.read(file).glyphs().isEmpty();
        case PARTICLES -> PlistFiles.parse(file, Limits.read(file)).has("maxParticles");
        case MAP -> List.of("map", "tileset").contains(Xml.read(file).name());
        case SKELETON ->
            Stream.of(ArmatureReader.ARMATURES, SPINE_BONES).anyMatch(JsonFields.read(file)::has);
        case SCENE ->
            List.of("GameFile", "GameProjectFile")
                .contains(assets.require(Csb.DOCUMENT, asset).name());
        case SOUND -> beginsWith(SOUND_SIGNATURE, file);
        case VERTEX_SHADER, FRAGMENT_SHADER ->
            ProgramFiles.hasMain(new String(Limits.read(file), UTF_8));
        case OTHER -> false;
      };
    } catch (BadFileException e) {
      return false;
    }
  }

  private static boolean beginsWith(Pattern signature, Path file) throws BadFileException {
    return signature
        .matcher(new String(Arrays.copyOf(Limits.read(file), 16), ISO_8859_1))
        .lookingAt();
  }

  private void add(AssetKind kind, String relative) {
    parts.add(new AssetReference(kind, name.sibling(relative).text(), name.text()));
  }

  private void addIfPresent(AssetKind kind, String relative) {
    if (assets.find(file.sibling(relative), ProblemReporter.SILENT) != null) {
      add(kind, relative);
    }
  }

  private void addListedImages() throws BadFileException {
    for (SheetList.Entry entry : SheetList.read(file.path()).entries()) {
      parts.add(
          new AssetReference(
              entry.kind(), MarkedSheet.locate(entry.path(), name, assets), "the sheet " + name));
    }
  }

  private void addFontPages() throws BadFileException {
    if (Stream.of(".ttf", ".otf", ".ttc").noneMatch(name::endsWith)) {
      BitmapFontReader.read(file.path()).pages().forEach(page -> add(AssetKind.IMAGE, page));
    }
  }

  /** An effect that embeds its image still prefers a file of that name. */
  private void addParticleTexture() throws BadFileException {
    Plist effect = PlistFiles.parse(file.path(), Limits.read(file.path()));
    String texture = ParticleFiles.textureName(effect);
    if (!effect.string("textureImageData").isEmpty()) {
      addIfPresent(AssetKind.IMAGE, texture);
    } else if (!texture.isEmpty()) {
      add(AssetKind.IMAGE, texture);
    }
  }

  private void addTilesets(XmlElement element) {
    String source = element.string("source", "");
    if (!source.isEmpty()) {
      add(element.name().equals("tileset") ? AssetKind.MAP : AssetKind.IMAGE, source);
    }
    element.children().forEach(this::addTilesets);
  }

  private void addSkeletonParts() throws BadFileException {
    if (name.endsWith(".json") && !JsonFields.read(file.path()).has(ArmatureReader.ARMATURES)) {
      // Spine exports the sheet under the skeleton's name.
      add(AssetKind.SHEET, name.withExtension(".atlas").fileName());
      return;
    }
    ArmatureFile armature = assets.require(ArmatureFile.LOADER, file);
    for (String sheet : armature.sheets(file, assets)) {
      add(AssetKind.SHEET, sheet);
      addIfPresent(AssetKind.IMAGE, ArmatureFile.imageOf(sheet));
    }
    armature.effects().forEach(effect -> add(AssetKind.PARTICLES, effect));
  }
}
