package batchscope.app.window;

import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.inspector.pane.compare.ComparePane;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.measure.PictureDiff;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.file.output.FileSet;
import batchscope.scenes.file.output.OverwritePolicy;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A comparison as three pictures and a table. */
final class ComparisonFiles {
  private ComparisonFiles() {}

  /** The pictures lie beside the table, under its name. One that is the user's own is backed up. */
  static FileSet of(ComparePane.Outcome outcome, Path table) throws BadFileException {
    FileSet files = new FileSet(FileTrees.folderOf(table));
    String stem = new AssetPath(String.valueOf(table.getFileName())).withExtension("").text();
    PictureDiff diff = outcome.pictures();
    for (Map.Entry<String, Pixels> picture :
        List.of(
            Map.entry("before", diff.before()),
            Map.entry("after", diff.after()),
            Map.entry("difference", diff.picture()))) {
      files.add(
          new AssetPath(stem + "-" + picture.getKey() + ".png"),
          () -> ImageFiles.quickPng(picture.getValue()),
          OverwritePolicy.BACK_UP);
    }
    // Spreadsheets take the file for UTF-8 only with this mark.
    StringBuilder text = new StringBuilder("\ufeff").append(row("Kind", "What", "Detail"));
    outcome
        .lines()
        .forEach(line -> text.append(row(line.kind().toString(), line.subject(), line.detail())));
    files.update(table, notes -> text.toString().getBytes(UTF_8));
    return files;
  }

  /** An apostrophe keeps a spreadsheet from running a node's name as a formula. */
  private static String row(String... cells) {
    return Stream.of(cells)
        .map(cell -> '"' + cell.replaceFirst("^[-+=@\\t\\r]", "'$0").replace("\"", "\"\"") + '"')
        .collect(Collectors.joining(",", "", "\r\n"));
  }
}
