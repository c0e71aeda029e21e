package batchscope.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Batchscope itself runs on the class path, so nothing else would notice a forgotten export. */
class ModuleDescriptorsTest {
  private static final Set<String> INTERNAL =
      Set.of(
          "batchscope.scenes.csb",
          "batchscope.scenes.packing",
          "batchscope.scenes.plist",
          "batchscope.scenes.standin");

  @ParameterizedTest
  @ValueSource(strings = {"renderer", "scenes"})
  void everyPackageIsExportedOrListedAsInternal(String module) throws IOException {
    Path main = Path.of("..", module, "src/main");
    List<String> exported =
        Pattern.compile("^ *exports ([\\w.]+);", Pattern.MULTILINE)
            .matcher(Files.readString(main.resolve("module/module-info.java")))
            .results()
            .map(match -> match.group(1))
            .toList();

    assertThat(packagesIn(main.resolve("java")))
        .filteredOn(name -> !INTERNAL.contains(name))
        .as("the packages that %s/src/main/module/module-info.java must export", module)
        .containsExactlyInAnyOrderElementsOf(exported);
  }

  private static List<String> packagesIn(Path sources) throws IOException {
    try (Stream<Path> files = Files.walk(sources)) {
      return files
          .filter(file -> file.toString().endsWith(".java"))
          .map(file -> sources.relativize(file.getParent()).toString())
          .map(folder -> folder.replace(File.separatorChar, '.'))
          .distinct()
          .toList();
    }
  }
}
