package batchscope.scenes.asset.packing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.file.XmlTag;
import batchscope.scenes.file.XmlText;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Cocos Studio's {@code .csi}: the art that publishing packs into one sheet.
 *
 * @param maxSide the side that the sheet keeps within for as long as its art fits
 */
public record SheetList(List<Entry> entries, int maxSide) {
  public static final String EXTENSION = ".csi";

  /** The largest texture that every device takes. */
  public static final int USUAL_SIDE = 2048;

  public static final int MAX_SIDE = 8192;

  public static final SheetList EMPTY = new SheetList(List.of(), USUAL_SIDE);

  private static final String IMAGES = "ImageFiles";

  /** Studio packs only images, so fonts and atlases are listed where it does not look. */
  private static final String OTHERS = "BatchscopeFiles";

  private static final String BLANK =
      """
      <PlistInfoProjectFile>
        <PropertyGroup Type="Plist" Name="" ID="" Version="3.10.0.0" />
        <Content ExportType="Png" SortAlgorithm="MaxRects" PicturePadding="2" AllowRotation="False" \
      AllowAnySize="True" AllowTrim="False" ctype="PlistInfoData">
          <ImageFiles />
        </Content>
      </PlistInfoProjectFile>
      """;

  /**
   * An image, a bitmap font or an atlas. The three choices apply to an image.
   *
   * @param path from the project's resource folder
   * @param trims whether its transparent border is left off the sheet
   * @param turns whether it may lie on its side
   */
  public record Entry(String path, boolean trims, boolean turns, KeepFile keepFile) {
    public static Entry plain(String path) {
      return new Entry(path, false, false, KeepFile.NEVER);
    }

    public Entry with(KeepFile other) {
      return new Entry(path, trims, turns, other);
    }

    public AssetKind kind() {
      return kindOf(path);
    }
  }

  public SheetList {
    entries = List.copyOf(entries);
  }

  /** What a list takes the file at {@code path} for. */
  public static AssetKind kindOf(String path) {
    AssetPath file = new AssetPath(path);
    if (file.endsWith(".fnt")) {
      return AssetKind.FONT;
    }
    return file.endsWith(".plist") || file.endsWith(".atlas") ? AssetKind.SHEET : AssetKind.IMAGE;
  }

  public static SheetList read(Path file) throws BadFileException {
    XmlElement content = Xml.read(file).child("Content");
    if (content == null) {
      return EMPTY;
    }
    XmlElement size = content.child("MaxSize");
    int side =
        size == null ? USUAL_SIDE : Math.max(size.integer("Width", 0), size.integer("Height", 0));
    return new SheetList(
        listedIn(content).map(SheetList::entryOf).toList(), Math.max(1, Math.min(side, MAX_SIDE)));
  }

  private static Stream<XmlElement> listedIn(XmlElement content) {
    return Stream.of(IMAGES, OTHERS)
        .flatMap(group -> content.children(group).stream())
        .flatMap(group -> group.children().stream());
  }

  private static Entry entryOf(XmlElement listed) {
    Predicate<String> isSet = name -> listed.string(name, "").equalsIgnoreCase("True");
    return new Entry(
        AssetPath.slashed(listed.string("Path", "")),
        isSet.test("Trim"),
        isSet.test("Rotate"),
        KeepFile.spelled(listed.string("KeepFile", "")));
  }

  /** The text of {@code file}, made from its present text if it has one. The rest of that stays. */
  public byte[] write(Path file, byte @Nullable [] present) throws BadFileException {
    byte[] source = present == null ? BLANK.getBytes(UTF_8) : present;
    XmlElement document = Xml.parse(file, source);
    XmlText text = XmlText.of(source, document);
    String name = new AssetPath(String.valueOf(file.getFileName())).withExtension("").text();
    XmlTag properties = text.tagOf(document).child("PropertyGroup").set("Name", name);
    if (present == null) {
      properties.set("ID", UUID.nameUUIDFromBytes(name.getBytes(UTF_8)).toString());
    }
    Map<Entry, XmlTag> unchanged = new HashMap<>();
    document.children("Content").stream()
        .flatMap(SheetList::listedIn)
        .forEach(listed -> unchanged.put(entryOf(listed), text.tagOf(listed)));
    Map<Boolean, List<XmlTag>> tags =
        entries.stream()
            .distinct()
            .collect(
                Collectors.partitioningBy(
                    entry -> entry.kind() == AssetKind.IMAGE,
                    Collectors.mapping(
                        entry -> unchanged.getOrDefault(entry, tagOf(entry)),
                        Collectors.toList())));
    XmlTag content = text.tagOf(document).child("Content");
    content.child(IMAGES).setChildren(requireNonNull(tags.get(true)));
    if (present == null) {
      content.child("MaxSize").set("Width", "" + maxSide).set("Height", "" + maxSide);
    }
    XmlTag others = content.child(OTHERS);
    others.setChildren(requireNonNull(tags.get(false)));
    if (others.isHollow()) {
      content.remove(others);
    }
    return text.toBytes();
  }

  private static XmlTag tagOf(Entry entry) {
    XmlTag tag = new XmlTag("FilePathData").set("Path", entry.path);
    if (entry.keepFile != KeepFile.NEVER) {
      tag.set("KeepFile", entry.keepFile.spelling);
    }
    if (entry.turns) {
      tag.set("Rotate", "True");
    }
    if (entry.trims) {
      tag.set("Trim", "True");
    }
    return tag;
  }
}
