package batchscope.app.cli;

import batchscope.renderer.context.GlContextLostException;
import batchscope.renderer.context.GlUnavailableException;
import batchscope.renderer.gl.GlLimitException;
import java.io.IOException;
import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.IExecutionExceptionHandler;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * How any subcommand fails. These handlers are no lambdas, because a lambda with one of picocli's
 * types keeps picocli out of the class archive.
 */
final class Failures implements IParameterExceptionHandler, IExecutionExceptionHandler {
  private final PrintWriter err;

  Failures(PrintWriter err) {
    this.err = err;
  }

  @Override
  public int handleParseException(ParameterException e, String[] arguments) {
    int status = report(String.valueOf(e.getMessage()));
    UnmatchedArgumentException.printSuggestions(e, err);
    err.println("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
    return status;
  }

  @Override
  public int handleExecutionException(Exception e, CommandLine command, ParseResult parsed) {
    boolean worded =
        e instanceof IOException
            || e instanceof GlUnavailableException
            || e instanceof GlContextLostException
            || e instanceof GlLimitException;
    return report(
        worded ? String.valueOf(e.getMessage()) : "internal error, please report it: " + e);
  }

  /** Returns the exit status. */
  int report(String message) {
    err.println("batchscope: " + message);
    return Cli.BAD_INPUT;
  }
}
