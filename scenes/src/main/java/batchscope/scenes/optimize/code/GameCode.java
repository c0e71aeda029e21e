package batchscope.scenes.optimize.code;

import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.file.Limits;
import batchscope.scenes.optimize.change.ChangeKind;
import batchscope.scenes.tree.Node;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The game's code, read for the nodes and files that it uses. It errs towards finding a use. */
public final class GameCode {
  /** What works on a whole texture, which a sheet would change or never load. */
  private static final Pattern TEXTURE_USE =
      Pattern.compile("(?i)textureCache|addImage|TextureForKey|BatchNode|TexParameters");

  private final List<Path> places;
  private final NodeMentions mentions;
  private final Map<ChangeKind, Function<Node, Optional<CodeLine>>> risks =
      new EnumMap<>(ChangeKind.class);

  /** The statements by the file names that they spell, in lower case. */
  private final Map<String, List<CodeStatement>> byFileName = new HashMap<>();

  private final NamePatterns builtNames = new NamePatterns(true);

  private GameCode(List<Path> places, List<CodeStatement> statements) {
    this.places = places;
    mentions = new NodeMentions(statements);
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
   * Reads the code in {@code chosen} or, if there are none, what lies beside the resource folder.
   */
  public static GameCode read(List<Path> chosen, Path resources) throws BadFileException {
    List<Path> places = chosen.isEmpty() ? CodeFolders.beside(resources) : chosen;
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
            CodeStatement.allIn(name, new String(Limits.readEvenIfEmpty(file), UTF_8)));
      }
    }
    return new GameCode(places, statements);
  }

  /** The folders and files that were read. None means that the code was not found. */
  public List<Path> places() {
    return places;
  }

  /** A line that would no longer work as it did, were the change made to this node. */
  public Optional<CodeLine> riskOf(ChangeKind kind, Node node) {
    Function<Node, Optional<CodeLine>> risk =
        risks.computeIfAbsent(
            kind,
            // Only packing is done without the user's approval.
            first -> mentions.using(Pattern.compile(usesBrokenBy(kind)), kind == ChangeKind.ATLAS));
    Stream<Node> concerned =
        switch (kind) {
          case BLENDS -> Stream.iterate(node, Objects::nonNull, Node::parent);
          case REORDER -> node.children().stream().flatMap(Node::subtree);
          default -> Stream.of(node);
        };
    return concerned.flatMap(each -> risk.apply(each).stream()).findFirst();
  }

  private static String usesBrokenBy(ChangeKind kind) {
    return switch (kind) {
      // Given a file's name, setTexture shows the whole of it. Given a texture, it keeps the
      // rectangle.
      case ATLAS ->
          "setTexture\\s*+\\(\\s*+(?!\")|etTextureRect|getTexture\\b|\\.texture\\b|GLProgram|[sS]haderProgram|ProgramState|setCenterRect|BlendFunc|BatchNode";
      case WRONG_BLENDS -> "BlendFunc";
      case TEXT ->
          "\\b(Text|Label)\\b|[gs]etString|\\.string\\b|[gs]etText(?!ure)|etTitle|Font|enable(Outline|Shadow|Glow)";
      case EMPTY_SPRITES ->
          "\\bSprite\\b|etTexture|etSpriteFrame|setFlipped|BlendFunc|[aA]nimate\\b|initWith";
      case INVISIBLE_BACKGROUNDS -> "BackGroundColor";
      case SCISSORS -> "ClippingNode|Stencil|setInverted|setRotation|Rotate(To|By)";
      case SHARED_STATES -> "setUniform|ProgramState";
      case BLENDS -> "[oO]pacity|[fF]ade(In|Out|To)|BlendFunc|setTexture|setSpriteFrame";
      case REORDER ->
          "setPosition|setScale|setRotation|setContentSize|runAction|ZOrder|addChild|setString";
    };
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
}
