package batchscope.scenes.optimize.advice;

import batchscope.renderer.command.Source;
import batchscope.renderer.progress.Progress;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.output.FileSet;
import batchscope.scenes.file.output.OverwritePolicy;
import batchscope.scenes.optimize.advice.remedy.AdviceKind;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What would save draws in some frames of one game.
 *
 * @param before the draws of each capture, in the order given
 * @param after the same, once all the advice is followed
 * @param notes what was left alone, and why
 */
public record AdviceReport(
    List<Integer> before, List<Integer> after, List<Advice> advice, List<String> notes) {
  /** The file that holds the advice in words, with its code. */
  public static final AssetPath TEXT = new AssetPath("advice.txt");

  private static final int NODES_NAMED = 5;

  public int drawsBefore() {
    return before.stream().mapToInt(Integer::intValue).sum();
  }

  public int drawsAfter() {
    return after.stream().mapToInt(Integer::intValue).sum();
  }

  /** All the advice, for a person to read. */
  public String text() {
    StringBuilder text = new StringBuilder(summary()).append('\n');
    for (int i = 0; i < advice.size(); i++) {
      Advice each = advice.get(i);
      text.append("\n%d. %s\n".formatted(i + 1, each.title()))
          .append("   Saves:   %s\n".formatted(savingOf(each)))
          .append("   Picture: %s\n".formatted(each.proof()))
          .append("   Nodes:   %s\n".formatted(oneLine(firstNodes(each))))
          .append("   Assumes: %s\n\n".formatted(each.kind().assumption()));
      each.code()
          .lines()
          .forEach(line -> text.append(("     " + line).stripTrailing()).append('\n'));
    }
    text.append(notes.isEmpty() ? "" : "\nLeft alone:\n");
    notes.forEach(note -> text.append("  ").append(oneLine(note)).append('\n'));
    return text.toString();
  }

  private static String firstNodes(Advice advice) {
    List<String> labels = advice.nodes().stream().map(Source::label).distinct().toList();
    int more = labels.size() - NODES_NAMED;
    return labels.stream().limit(NODES_NAMED).collect(Collectors.joining(", "))
        + (more > 0 ? " and " + Formatting.whole(more) + " more" : "");
  }

  private static String oneLine(String text) {
    return text.replaceAll("\\p{Cc}", " ");
  }

  /** Such as "55 → 31 draws", with each capture's own if there are several. */
  public String summary() {
    if (advice.isEmpty()) {
      return "No advice for " + Formatting.count(drawsBefore(), "draw") + ".";
    }
    String each =
        IntStream.range(0, before.size())
            .mapToObj(capture -> before.get(capture) + " → " + after.get(capture))
            .collect(Collectors.joining(", "));
    return Formatting.whole(drawsBefore())
        + " → "
        + Formatting.count(drawsAfter(), "draw")
        + (before.size() > 1 ? " in %d captures (%s)".formatted(before.size(), each) : "");
  }

  /** Its draws and its texture memory, in words. */
  public String savingOf(Advice one) {
    long bytes = one.textureBytes();
    if (one.kind() == AdviceKind.OVERSIZED) {
      return Formatting.bytes(-bytes) + " of texture memory, and no draw";
    }
    String draws =
        one.saved() <= 0
            ? "nothing yet: later advice needs it"
            : Formatting.count(one.saved(), "draw")
                + (one.equals(advice.get(0)) ? "" : ", on top of the advice before it");
    return bytes == 0
        ? draws
        : "%s; texture memory %s by %s"
            .formatted(draws, bytes > 0 ? "grows" : "falls", Formatting.bytes(Math.abs(bytes)));
  }

  /**
   * Writes the sheets, the smaller images and {@link #TEXT}: all of them or none.
   *
   * @param captures files that must not be replaced
   * @return the names of the files
   */
  public List<AssetPath> write(Path folder, Collection<Path> captures, Progress progress)
      throws BadFileException {
    Map<AssetPath, byte[]> contents = new TreeMap<>();
    advice.forEach(each -> each.remedies().forEach(remedy -> contents.putAll(remedy.files())));
    contents.put(TEXT, text().getBytes(StandardCharsets.UTF_8));
    FileSet files = new FileSet(folder);
    files.protect(captures);
    for (Map.Entry<AssetPath, byte[]> file : contents.entrySet()) {
      files.add(file.getKey(), file::getValue, OverwritePolicy.REPLACE_OWN);
    }
    files.write(progress);
    return List.copyOf(contents.keySet());
  }
}
