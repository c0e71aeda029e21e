package batchscope.app.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.renderer.progress.Progress;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.output.FileSet;
import batchscope.scenes.file.output.OverwritePolicy;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The agent's C++, which the build copies from {@code agent/batchscope} into the jar. */
public final class AgentSources {
  /** The one file that a game compiles. */
  public static final String SOURCE = "batchscope.cpp";

  public static final String HEADER = "batchscope.h";

  private static final Pattern INCLUDE = Pattern.compile("(?m)^#include \"(.+)\"");

  private final FileSet files;
  private final Set<String> seen = new HashSet<>();

  private AgentSources(Path folder) {
    files = new FileSet(folder);
  }

  /** Writes them all, keeps a backup of any that the user changed, and returns notes on that. */
  public static List<String> writeTo(Path folder) throws IOException {
    AgentSources sources = new AgentSources(folder);
    sources.addWithIncludes(SOURCE);
    return sources.files.write(Progress.NONE);
  }

  /** A jar's folders cannot be listed, so the includes say which files there are. */
  private void addWithIncludes(String name) throws IOException {
    byte[] source;
    try (InputStream in = AgentSources.class.getResourceAsStream("agent/" + name)) {
      // An include that the jar lacks is one of the engine's.
      if (in == null || !seen.add(name)) {
        return;
      }
      source = in.readAllBytes();
    }
    files.add(new AssetPath(name), () -> source, OverwritePolicy.BACK_UP);
    String folder = name.substring(0, name.lastIndexOf('/') + 1);
    for (Matcher include = INCLUDE.matcher(new String(source, UTF_8)); include.find(); ) {
      addWithIncludes(folder + include.group(1));
    }
  }
}
