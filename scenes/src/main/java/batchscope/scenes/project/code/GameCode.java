package batchscope.scenes.project.code;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.file.Limits;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The game's code, read for the nodes and files that it uses. It errs towards finding a use. */
public final class GameCode {
  /** What works on a whole texture, which a sheet would change or never load. */
  private static final Pattern TEXTURE_USE =
      Pattern.compile("(?i)textureCache|addImage|TextureForKey|BatchNode|TexParameters");

  /**
   * What a sprite on a sheet would answer otherwise. Given a file's name, setTexture shows the
   * whole of it. Given a texture, it keeps the rectangle.
   */
  private static final Pattern NODE_TEXTURE_USE =
      Pattern.compile(
          "setTexture\\s*+\\(\\s*+(?!\")|[tT]extureRect|getTexture\\b|\\btexture\\b(?<=\\.texture)|initWithTexture|GLProgram|[sS]haderProgram|ProgramState|setCenterRect|[bB]lendFunc|BatchNode");

  /** Reads the code only if it is needed. */
  public interface Source {
    GameCode read() throws BadFileException;
  }

  private final Path resources;
  private final List<Path> places;
  private final RememberedCode remembered;

  /** The remembered folders that were not found. */
  private final List<AssetPath> lost;

  private final NodeMentions mentions;
  private final Function<NodeIdentity, Optional<CodeLine>> textureUses;
  private final Map<String, Function<NodeIdentity, Optional<CodeLine>>> otherUses =
      new ConcurrentHashMap<>();

  /** The statements by the file names that they spell, in lower case. */
  private final Map<String, List<CodeStatement>> byFileName = new HashMap<>();

  private final NamePatterns builtNames = new NamePatterns(true);

  private GameCode(Path resources, List<Path> places, RememberedCode remembered)
      throws BadFileException {
    this.resources = resources;
    this.places = places;
    this.remembered = remembered;
    lost =
        remembered.folders().stream()
            .filter(folder -> places.stream().noneMatch(place -> place.endsWith(folder.fileName())))
            .toList();
    List<CodeStatement> statements = statementsIn(places);
    mentions = new NodeMentions(statements);
    textureUses = mentions.possiblyUsing(NODE_TEXTURE_USE);
    for (CodeStatement statement : statements) {
      for (CodeStatement.Literal literal : statement.literals()) {
        String name = AssetPath.folded(new AssetPath(literal.text()).fileName());
        byFileName.computeIfAbsent(name, first -> new ArrayList<>()).add(statement);
        // The game may search a folder, such as res/, that the project's paths leave out.
        String joined = AssetPath.folded(literal.joined());
        builtNames.add(joined, statement.line());
        builtNames.add(joined.substring(joined.indexOf('/') + 1), statement.line());
      }
    }
  }

  /**
   * Reads the code in {@code chosen} or, if there are none, what the project remembers and what
   * lies beside its resource folder.
   *
   * @param output a folder of the game, beside which code is sought too
   */
  public static GameCode read(List<Path> chosen, Path resources, Path output)
      throws BadFileException {
    if (!chosen.isEmpty()) {
      return new GameCode(resources, chosen, RememberedCode.NOTHING);
    }
    RememberedCode remembered = RememberedCode.read(resources);
    Stream<Path> beside =
        Stream.of(resources, output.toAbsolutePath().normalize())
            .distinct()
            .flatMap(folder -> CodeFolders.beside(folder).stream());
    return new GameCode(
        resources,
        Stream.concat(remembered.placesFrom(resources), beside).distinct().toList(),
        remembered);
  }

  public static GameCode read(List<Path> chosen, Path resources) throws BadFileException {
    return read(chosen, resources, resources);
  }

  private static List<CodeStatement> statementsIn(List<Path> places) throws BadFileException {
    List<CodeStatement> statements = new ArrayList<>();
    for (Path place : places) {
      List<Path> files = CodeFolders.sourcesIn(place.toAbsolutePath().normalize()).toList();
      if (files.isEmpty()) {
        throw new BadFileException(
            place,
            Files.exists(place)
                ? "there is no C++, Lua or JavaScript in this folder"
                : "no such folder");
      }
      for (Path file : files) {
        String name = AssetPath.between(FileTrees.folderOf(place), file).text();
        statements.addAll(
            CodeStatement.allIn(
                name, textOf(Limits.readEvenIfEmpty(file)).replaceAll("\r\n?", "\n")));
      }
    }
    return statements;
  }

  /** The folders and files that were read. None means that the code was not found. */
  public List<Path> places() {
    return places;
  }

  /** Whether the game is known to have code, even if that cannot be found from here. */
  public boolean exists() {
    return !places.isEmpty() || !lost.isEmpty();
  }

  /** Tells the user if code that was read before is not found now. */
  public Optional<String> warning() {
    return lost.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "the game's code (%s) is not found from here, so what was written since optimising is not checked; name it with --code, or correct its path in %s"
                .formatted(
                    lost.stream().map(AssetPath::fileName).collect(Collectors.joining(", ")),
                    RememberedCode.FILE));
  }

  /** The {@link RememberedCode#FILE} for the project once its resource folder is {@code copy}. */
  public byte[] rememberedAt(Path copy, Map<String, CodeLine> wholeTextures) {
    Path from = copy.toAbsolutePath().normalize();
    Stream<AssetPath> found =
        places.stream()
            .flatMap(place -> CodeFolders.partsBeside(place.toAbsolutePath().normalize(), from))
            .map(place -> remembered.link(place, resources, from));
    return new RememberedCode(Stream.concat(found, lost.stream()).toList(), wholeTextures).bytes();
  }

  /** A line that does to this node what the regular expression {@code use} matches. */
  public Optional<CodeLine> using(String use, NodeIdentity node) {
    return otherUses
        .computeIfAbsent(use, first -> mentions.using(Pattern.compile(use)))
        .apply(node);
  }

  /** A line that may need this node's image to be a texture of its own. */
  public Optional<CodeLine> usingTextureOf(NodeIdentity node) {
    return textureUses.apply(node);
  }

  /** A line that spells out the name of this file. */
  public Optional<CodeLine> naming(String path) {
    return spelling(path).map(CodeStatement::line).findFirst();
  }

  /** A line that takes this image as a whole texture. */
  public Optional<CodeLine> usingTexture(String path) {
    return spelling(path)
        .filter(statement -> TEXTURE_USE.matcher(statement.words()).find())
        .map(CodeStatement::line)
        .findFirst()
        .or(
            () ->
                Optional.ofNullable(lost.isEmpty() ? null : remembered.wholeTextures().get(path)));
  }

  /**
   * A line that may take the image of an atlas for itself, since it does not name a {@code .plist}
   * with it.
   */
  public Optional<CodeLine> usingAtlasImage(String path) {
    return spelling(path)
        .filter(
            statement ->
                statement.literals().stream()
                    .noneMatch(name -> new AssetPath(name.text()).endsWith(".plist")))
        .map(CodeStatement::line)
        .findFirst();
  }

  /** Whether the code names this file, or puts names together of which its could be one. */
  public boolean mayLoad(String path) {
    return naming(path).isPresent()
        || naming(new AssetPath(path).withExtension("").text()).isPresent()
        || builtNames.match(AssetPath.folded(path)).isPresent();
  }

  private Stream<CodeStatement> spelling(String path) {
    return byFileName
        .getOrDefault(AssetPath.folded(new AssetPath(path).fileName()), List.of())
        .stream();
  }

  /** Visual Studio's "Unicode" is UTF-16, whose mark begins with a byte that UTF-8 never has. */
  private static String textOf(byte[] source) {
    return new String(source, source.length > 0 && (source[0] & 0xfe) == 0xfe ? UTF_16 : UTF_8);
  }
}
