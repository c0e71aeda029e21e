package batchscope.scenes.project.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.Xml;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.format.csb.Csb;
import batchscope.scenes.format.dependency.StudioReferences;
import batchscope.scenes.format.json.SceneJson;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Spells one file's references anew, for the places that it and they have after a move. */
record ReferenceRewriter(AssetUsers.User user, UnaryOperator<Path> newPlaceOf) {
  boolean isNeeded() {
    return user.references().values().stream()
        .anyMatch(file -> !pathBefore(file).equals(pathAfter(file)));
  }

  private AssetPath pathBefore(Path named) {
    return AssetPath.between(startOf(user.file()), named);
  }

  private AssetPath pathAfter(Path named) {
    return AssetPath.between(startOf(newPlaceOf.apply(user.file())), newPlaceOf.apply(named));
  }

  /** The folder that the file's paths start at, when it lies at {@code place}. */
  private Path startOf(Path place) {
    Path resources = user.assets().root();
    boolean keepsItsOwn = isOwnScene() && resources.equals(FileTrees.folderOf(user.file()));
    return user.kind().namesFromResourceFolder() && !keepsItsOwn
        ? resources
        : FileTrees.folderOf(place);
  }

  private boolean isOwnScene() {
    return new AssetPath(user.file().toString()).endsWith(SceneFormat.SCENE_JSON.suffix());
  }

  byte[] bytes() throws BadFileException {
    Path file = user.file();
    if (isOwnScene()) {
      Path place = newPlaceOf.apply(file);
      String resources = AssetPath.between(FileTrees.folderOf(place), startOf(place)).text();
      return SceneJson.write(SceneFormat.open(file), resources, this::mapped).getBytes(UTF_8);
    }
    if (user.kind() == AssetKind.SCENE && Csb.isPublished(file)) {
      throw new BadFileException(
          file,
          "this published scene names the file; move it in the project's sources, and publish again");
    }
    return user.kind().namesFromResourceFolder()
        ? StudioReferences.rewritten(file, Limits.read(file), this::mapped)
        : withRelativePaths();
  }

  /**
   * A reference keeps its own ending: a scene names the list {@code ui.csi} as {@code ui.plist}.
   */
  private String mapped(AssetKind kind, String path) {
    AssetPath spelled = new AssetPath(path);
    return user.references().entrySet().stream()
        .filter(named -> new AssetPath(named.getKey().path()).equals(spelled))
        .map(Map.Entry::getValue)
        .filter(file -> !pathBefore(file).equals(pathAfter(file)))
        .findFirst()
        .map(
            file ->
                pathAfter(file)
                    .withExtension(
                        spelled.text().substring(spelled.withExtension("").text().length()))
                    .text())
        .orElse(path);
  }

  /** Each byte is taken for one character, so that the rest stays whatever its encoding. */
  private byte[] withRelativePaths() throws BadFileException {
    byte[] bytes = Limits.read(user.file());
    Map<String, Path> pending = new HashMap<>();
    for (Path named : user.references().values()) {
      if (!pathBefore(named).equals(pathAfter(named))) {
        pending.put(AssetPath.folded(pathBefore(named).text()), named);
        if (user.kind() == AssetKind.PARTICLES && pathAfter(named).names().size() > 1) {
          throw inseparable(named);
        }
      }
    }
    Map<String, Path> unmet = new HashMap<>(pending);
    boolean isXml = new String(bytes, ISO_8859_1).matches("(?s)[^\\w]*<.*");
    String text =
        spellings(isXml)
            .matcher(new String(bytes, ISO_8859_1))
            .replaceAll(
                found -> {
                  String spelled = new String(found.group().getBytes(ISO_8859_1), UTF_8);
                  String key = AssetPath.folded(new AssetPath(spelled).text());
                  Path named = pending.get(key);
                  if (named == null) {
                    return "$0";
                  }
                  unmet.remove(key);
                  String path =
                      isXml ? Xml.escape(pathAfter(named).text()) : pathAfter(named).text();
                  return Matcher.quoteReplacement(new String(path.getBytes(UTF_8), ISO_8859_1));
                });
    if (!unmet.isEmpty()) {
      throw inseparable(unmet.values().iterator().next());
    }
    return text.getBytes(ISO_8859_1);
  }

  /** Finds the places in the text where a path may stand. */
  private Pattern spellings(boolean isXml) {
    return Pattern.compile(
        switch (user.kind()) {
          case FONT, MAP -> "(?<=\\b(?:file|source)=[\"'])[^\"'\\r\\n]+";
          case SHEET, PARTICLES -> isXml ? "(?<=<string>)[^<]+" : "(?md)^[^\\r\\n:]+";
          // Other files find their parts by a rule, such as an equal name.
          default -> "(?!)";
        });
  }

  private BadFileException inseparable(Path named) {
    return new BadFileException(
        user.file(),
        "it needs %s beside it, under that name; select both and move them together"
            .formatted(named.getFileName()));
  }
}
