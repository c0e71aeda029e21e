package batchscope.renderer.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFilesTest {
  @TempDir Path folder;

  @Test
  void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
    Path file = Files.writeString(folder.resolve("scene"), "old");

    assertThatIOException()
        .isThrownBy(
            () ->
                AtomicFiles.write(
                    file,
                    out -> {
                      out.write(new byte[100_000]);
                      throw new IOException("No space left on device");
                    }));

    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("scene");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs links and POSIX permissions")
  void keepsLinksAndPermissions() throws IOException {
    Path file = Files.writeString(folder.resolve("scene"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);

    AtomicFiles.write(link, new byte[] {'n', 'e', 'w'});

    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @Test
  void removesWhatAKilledWriterLeftButNotAnotherUnderWay() throws IOException {
    Path left = Files.createFile(folder.resolve(".batchscope-1f.tmp"));
    Path underWay = Files.createFile(folder.resolve(".batchscope-2e.tmp"));
    Path own = Files.createFile(folder.resolve(".batchscope-notes.tmp"));
    Files.setLastModifiedTime(left, FileTime.fromMillis(0));
    Files.setLastModifiedTime(own, FileTime.fromMillis(0));

    AtomicFiles.write(folder.resolve("picture"), new byte[1]);

    assertThat(left).doesNotExist();
    assertThat(underWay).exists();
    assertThat(own).exists();
  }
}
