package batchscope.scenes.file.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import batchscope.renderer.progress.Progress;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.testing.Links;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileSetTest {
  private static final List<String> NAMES =
      List.of("a.png", "new/deep/b.png", "kept/c.png", "d.csb");

  @TempDir Path home;

  private static FileSet version(Path folder, String text, List<String> names) throws IOException {
    FileSet files = new FileSet(folder);
    for (String name : names) {
      files.add(new AssetPath(name), () -> text.getBytes(UTF_8), OverwritePolicy.REPLACE_OWN);
    }
    files.update(folder.resolveSibling("Game.ccs"), notes -> text.getBytes(UTF_8));
    if (text.equals("old")) {
      files.add(new AssetPath("gone.png"), () -> text.getBytes(UTF_8), OverwritePolicy.REFUSE);
    } else if (text.equals("newer") && Files.exists(folder.resolve("gone.png"))) {
      files.remove(new AssetPath("gone.png"));
    }
    return files;
  }

  /** Returns the output folder of a new project that holds the old set. */
  private Path oldSet(String project) throws IOException {
    Path folder = home.resolve(project).resolve("res");
    version(folder, "old", List.of("a.png", "kept/c.png", "d.csb")).write(Progress.NONE);
    return folder;
  }

  private static Map<String, String> contents(Path res) throws IOException {
    Map<String, String> contents = new TreeMap<>();
    try (Stream<Path> all = Files.walk(res.getParent())) {
      for (Path path : all.toList()) {
        contents.put(
            res.relativize(path).toString().replace('\\', '/'),
            Files.isDirectory(path) ? "/" : Files.readString(path));
      }
    }
    return contents;
  }

  /** What a kill at this moment would leave. */
  private Path crashImage(Path res, String name) throws IOException {
    Path copy = home.resolve(name);
    try (Stream<Path> all = Files.walk(res.getParent())) {
      for (Path path : all.toList()) {
        // Reading the lock would free it.
        if (!path.endsWith(".batchscope-lock")) {
          Files.copy(
              path,
              copy.resolve(res.getParent().relativize(path).toString().replace('\\', '/')),
              COPY_ATTRIBUTES);
        }
      }
    }
    return copy.resolve("res");
  }

  @Test
  void aFailureOrACrashAtAnyStepLeavesTheOldSetOrTheNew() throws IOException {
    Path whole = oldSet("whole");
    Map<String, String> before = contents(whole);
    AtomicInteger steps = new AtomicInteger();
    version(whole, "newer", NAMES).write(Progress.NONE, steps::incrementAndGet);
    Map<String, String> after = contents(whole);
    assertThat(before).containsKey("gone.png");
    assertThat(after).doesNotContainKey("gone.png");
    Set<Map<String, String>> recovered = new HashSet<>();

    for (int failing = 0; failing < steps.get(); failing++) {
      Path res = oldSet("failing" + failing);
      int failAt = failing;
      List<Path> crashes = new ArrayList<>();
      FileTransaction.Checkpoint checkpoint =
          () -> {
            crashes.add(crashImage(res, "crash" + failAt + "-" + crashes.size()));
            if (crashes.size() == failAt + 1) {
              throw new IOException("No space left on device");
            }
          };

      assertThatThrownBy(() -> version(res, "newer", NAMES).write(Progress.NONE, checkpoint))
          .hasMessageContaining("No space");
      assertThat(contents(res)).as("after failing at step %d", failing).isEqualTo(before);

      // The images from the failing step on are those of a crash while it is being undone.
      for (Path crash : crashes.subList(failing, crashes.size())) {
        FileTransaction.recover(crash);
        recovered.add(contents(crash));
        // This is refused unless the folder still knows which files are Batchscope's.
        version(crash, "newest", NAMES).write(Progress.NONE);
      }
    }

    assertThat(recovered).containsExactlyInAnyOrder(before, after);
  }

  private Path crashedAfterTheCommit() throws IOException {
    Path res = oldSet("project");
    List<Path> crashes = new ArrayList<>();
    version(res, "newer", NAMES)
        .write(
            Progress.NONE,
            () -> {
              if (crashes.isEmpty() && Files.exists(res.resolve(".batchscope-committed"))) {
                crashes.add(crashImage(res, "crash"));
              }
            });
    return crashes.get(0);
  }

  @Test
  void theNextWriterFinishesWhatACrashLeft() throws IOException {
    Path res = crashedAfterTheCommit();

    version(res, "newest", List.of("a.png")).write(Progress.NONE);

    assertThat(res.resolve("a.png")).hasContent("newest");
    assertThat(res.resolve("d.csb")).hasContent("newer");
  }

  @Test
  void finishingKeepsWhatTheUserHasSavedSinceTheCrash() throws IOException {
    Path res = crashedAfterTheCommit();
    Files.writeString(res.resolve("a.png"), "repainted");

    FileTransaction.recover(res);

    assertThat(res.resolve("a.png")).hasContent("repainted");
  }

  @ParameterizedTest
  @ValueSource(strings = {".batchscope-journal", ".batchscope-committed"})
  void aJournalThatCameWithAProjectChangesNothingOutside(String name) throws IOException {
    Path res = oldSet("sent");
    Path key = Files.writeString(home.resolve("key"), "secret");
    Path empty = Files.createDirectory(home.resolve("empty"));
    Files.writeString(
        res.resolve(name),
        "file ../../key 1f %1$s;\nremoval ../../key 2f %1$s;\nfolder ../../empty;\n"
            .formatted(FileTrees.stamp(key)));

    FileTransaction.recover(res);

    assertThat(res.resolve(name)).doesNotExist();
    assertThat(key).hasContent("secret");
    assertThat(empty).exists();
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs POSIX permissions")
  void linksAndModesStay() throws IOException {
    Path res = oldSet("project");
    Files.move(res.resolve("a.png"), res.resolve("real.png"));
    Links.createOrSkip(res.resolve("a.png"), Path.of("real.png"));
    Files.setPosixFilePermissions(
        res.resolve("d.csb"), PosixFilePermissions.fromString("rw-------"));

    version(res, "newer", NAMES).write(Progress.NONE);

    assertThat(res.resolve("a.png")).isSymbolicLink();
    assertThat(res.resolve("real.png")).hasContent("newer");
    assertThat(Files.getPosixFilePermissions(res.resolve("d.csb"))).hasSize(2);
  }

  @Test
  void aLinkToAFileThatIsNotThereYetLeadsNothingOut() throws IOException {
    Path res = oldSet("project");
    Links.createOrSkip(res.resolve("e.png"), home.resolve("planted"));

    assertThatThrownBy(() -> version(res, "newer", List.of("e.png")).write(Progress.NONE))
        .hasMessageContaining("a link would put this file outside");
    assertThat(home.resolve("planted")).doesNotExist();
  }

  @Test
  void aFolderThatWasCopiedSinceTheCrashIsFinishedToo() throws IOException {
    Path res = crashedAfterTheCommit();
    Files.setLastModifiedTime(res.resolve("a.png"), FileTime.fromMillis(0));

    FileTransaction.recover(res);

    assertThat(res.resolve("a.png")).hasContent("newer");
  }

  @Test
  void aLinkToAFileOfAnotherKindIsNotWrittenThrough() throws IOException {
    Path res = oldSet("project");
    Links.createOrSkip(res.resolve("e.png"), Files.writeString(res.resolve("notes.txt"), "mine"));

    assertThatThrownBy(() -> version(res, "newer", List.of("e.png")).write(Progress.NONE))
        .hasMessageContaining("another kind");
  }
}
