package batchscope.app.cli;

import batchscope.app.window.SystemInfo;
import batchscope.app.window.WindowLauncher;
import batchscope.scenes.file.BadFileException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The {@code batchscope} command. */
@Command(
    name = "batchscope",
    description = "A frame debugger and scene editor for Cocos2d-x scenes.",
    mixinStandardHelpOptions = true,
    versionProvider = Cli.Version.class,
    scope = ScopeType.INHERIT,
    sortOptions = false,
    usageHelpWidth = 100,
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {"0:done", "1:a budget was exceeded, or frames differ", "2:bad usage or input"})
public final class Cli implements Callable<Integer> {
  static final int DONE = 0;
  static final int FAILED_CHECK = 1;
  static final int BAD_INPUT = 2;

  private static final List<Class<?>> SUBCOMMANDS =
      List.of(
          InspectSubcommand.class,
          RenderSubcommand.class,
          CaptureSubcommand.class,
          AgentSubcommand.class,
          GamesSubcommand.class,
          AdviseSubcommand.class,
          AttachSubcommand.class,
          DiffSubcommand.class,
          ConvertSubcommand.class,
          PublishSubcommand.class,
          OptimizeSubcommand.class,
          DoctorSubcommand.class);

  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "A scene, capture or project to open in the window. Default: a sample.")
  private @Nullable Path file;

  @Option(names = "--trial", description = "Close the window once it has shown its first frame.")
  private boolean trial;

  @Mixin private final SceneOptions options = new SceneOptions();

  static {
    // picocli would otherwise search every jar for Groovy, and load types that no option has.
    System.setProperty("picocli.disable.closures", "true");
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
  }

  private Cli() {}

  /** Returns the exit status. */
  public static int run(Writer results, Writer messages, String... arguments) {

    PrintWriter out = new PrintWriter(new TerminalWriter(results));
    PrintWriter err = new PrintWriter(new TerminalWriter(messages), true);
    Failures failures = new Failures(err);
    CommandLine line =
        commandFor(arguments)
            .setOut(out)
            .setErr(err)
            .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
            // Asset names such as @2x are common, and are no lists of arguments.
            .setExpandAtFiles(false)
            .setParameterExceptionHandler(failures)
            .setExecutionExceptionHandler(failures);
    try {

      return line.execute(arguments);

    } catch (OutOfMemoryError e) {
      return failures.report("out of memory; allow more, for example with BATCHSCOPE_OPTS=-Xmx8g");
    } finally {
      out.flush();
      err.flush();
    }
  }

  /**
   * Building a subcommand takes much reflection, so one that is named first is built alone, and the
   * window does without them.
   */
  private static CommandLine commandFor(String[] arguments) {
    String first = arguments.length == 0 ? "" : arguments[0];
    CommandLine line = new CommandLine(new Cli());
    if (Stream.of(arguments).allMatch(Cli::isForWindow)) {
      return line;
    }
    List<Class<?>> named =
        SUBCOMMANDS.stream()
            .filter(type -> type.getAnnotation(Command.class).name().equals(first))
            .toList();
    for (Class<?> subcommand : named.isEmpty() ? SUBCOMMANDS : named) {
      line.addSubcommand(subcommand);
    }
    return line;
  }

  /** No subcommand has a dot in its name, and nearly every file has. */
  private static boolean isForWindow(String argument) {
    return argument.equals("--trial") || argument.contains(".");
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (file != null && !Files.exists(file)) {
      boolean bareWord = file.toString().matches("\\p{Alpha}+");
      throw new BadFileException(
          file, bareWord ? "no such file or command; see 'batchscope --help'" : "no such file");
    }
    WindowLauncher.showWindow(file == null ? null : options.origin(file), trial);
    return DONE;
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"Batchscope " + SystemInfo.version()};
    }
  }
}
