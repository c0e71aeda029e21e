package batchscope.app.cli;

import batchscope.renderer.context.GlContext;
import batchscope.renderer.context.GlUnavailableException;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.packing.SheetList;
import batchscope.scenes.file.Limits;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.optimize.Optimizer;
import batchscope.scenes.optimize.OptimizerInput;
import batchscope.scenes.optimize.OptimizerOptions;
import batchscope.scenes.optimize.WrittenCopy;
import batchscope.scenes.optimize.change.ChangeKind;
import batchscope.scenes.optimize.text.TextOptions;
import batchscope.scenes.tree.Scene;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "optimize",
    aliases = "optimise",
    description = "Writes a copy that takes fewer draws, and proves that it looks the same.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class OptimizeSubcommand implements Callable<Integer> {
  private static final String ALL = "all";

  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "FILE|PROJECT",
      description = "A scene, a .ccs or a folder. It is never changed.")
  private Path file;

  @Option(
      names = {"-o", "--out"},
      required = true,
      paramLabel = "DIR",
      description = "The folder for the copy and all that it needs.")
  private Path out;

  @Option(
      names = "--also",
      split = ",",
      paramLabel = "KIND",
      completionCandidates = KindNames.class,
      description =
          "Also makes changes that code or the eye could notice: ${COMPLETION-CANDIDATES}.")
  private List<String> also = new ArrayList<>();

  @Option(
      names = "--code",
      paramLabel = "DIR",
      description =
          "A folder of the game's C++, Lua or JavaScript. Default: those beside the project.")
  private List<Path> code = new ArrayList<>();

  @Option(
      names = "--font",
      paramLabel = "TTF",
      description = "With --also text, the font for system text. Default: WenQuanYi Micro Hei.")
  private @Nullable Path font;

  @Option(
      names = "--glyphs",
      paramLabel = "CHARACTERS",
      description = "With --also text, what to bake besides each text's own characters.")
  private String glyphs = TextOptions.DEFAULT.glyphs();

  @Option(
      names = "--reorder",
      description = "Also reorders siblings that do not overlap. The game must keep them apart.")
  private boolean reorder;

  @Option(
      names = "--max-sheet",
      paramLabel = "PIXELS",
      description = "The longest side of a sheet. Default: ${DEFAULT-VALUE}.")
  private int maxSide = OptimizerOptions.DEFAULT.maxSide();

  @Option(names = "--json", description = "Prints JSON.")
  private boolean json;

  @Mixin private SceneOptions options;

  @Override
  public Integer call() throws IOException, GlUnavailableException {
    if (maxSide < 1 || maxSide > Limits.PIXELS_A_SIDE) {
      throw new ParameterException(
          spec.commandLine(), "--max-sheet must be 1 to " + Limits.PIXELS_A_SIDE);
    }
    OptimizerOptions chosen =
        new OptimizerOptions(
            kinds(), Math.min(maxSide, SheetList.MAX_SIDE), code, new TextOptions(font, glyphs));
    PrintWriter err = spec.commandLine().getErr();
    Progress progress = new ProgressLines(err);
    OptimizerInput input = read(progress);
    try (GlContext ignored = GlContext.create();
        GlBackend backend = new GlBackend();
        Optimizer optimizer = Optimizer.search(input, chosen, backend, progress)) {
      WrittenCopy copy = optimizer.writeCopyAndCountOffers(out);
      Stream.concat(optimizer.notes().stream(), copy.warnings().stream())
          .distinct()
          .forEach(warning -> err.println("warning: " + warning));
      OptimizeReport report = new OptimizeReport(optimizer, input.project() != null, copy.scene());
      if (json) {
        report.writeJson(spec.commandLine().getOut());
      } else {
        report.print(spec.commandLine().getOut());
      }
    }
    return Cli.DONE;
  }

  private OptimizerInput read(Progress progress) throws IOException {
    if (StudioProject.isProject(file)) {
      if (options.openOptions().root() != null) {
        throw new ParameterException(
            spec.commandLine(), "--root is for one scene: a project has its own resource folder");
      }
      return OptimizerInput.ofProject(file, options::view, progress);
    }
    Scene scene = options.open(file);
    return OptimizerInput.of(scene, file, options.view(scene));
  }

  private Set<ChangeKind> kinds() {
    Set<ChangeKind> kinds =
        reorder ? EnumSet.of(ChangeKind.REORDER) : EnumSet.noneOf(ChangeKind.class);
    for (String name : also) {
      List<ChangeKind> named =
          Stream.of(ChangeKind.values())
              .filter(
                  kind -> List.of(ALL, kind.code()).contains(name.strip().toLowerCase(Locale.ROOT)))
              .toList();
      if (named.isEmpty()) {
        throw new ParameterException(
            spec.commandLine(),
            "--also takes %s, not \"%s\"".formatted(String.join(", ", new KindNames()), name));
      }
      kinds.addAll(named);
    }
    if (!kinds.contains(ChangeKind.TEXT)
        && Stream.of("--font", "--glyphs")
            .anyMatch(spec.commandLine().getParseResult()::hasMatchedOption)) {
      throw new ParameterException(spec.commandLine(), "--font and --glyphs need --also text");
    }
    return kinds;
  }

  static final class KindNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.concat(ChangeKind.onRequest().stream().map(ChangeKind::code), Stream.of(ALL))
          .iterator();
    }
  }
}
