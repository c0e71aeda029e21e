package batchscope.renderer.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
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

  @Test
  void aRenameWaitsForAFileThatIsHeldBriefly() throws IOException {
    AtomicInteger attempts = new AtomicInteger();

    AtomicFiles.retry(
        () -> {
          if (attempts.incrementAndGet() < 3) {
            throw new AccessDeniedException("Menu.csd");
          }
        },
        Path.of("Menu.csd"),
        Duration.ZERO);

    assertThat(attempts).hasValue(3);
  }

  @Test
  void aFileThatStaysHeldIsNamedWithTheRemedy() {
    AtomicFiles.Rename refused =
        () -> {
          throw new FileSystemException("a", "b", "Sharing violation");
        };

    assertThatThrownBy(() -> AtomicFiles.retry(refused, Path.of("Menu.csd"), Duration.ZERO))
        .hasMessage(
            "Menu.csd cannot be replaced; close any program that has it open (Sharing violation)");
  }

  /** A stream of java.io holds a file as a virus scanner does: without leave to replace it. */
  @Test
  @EnabledOnOs(value = OS.WINDOWS, disabledReason = "only there can an open file not be replaced")
  void aSaveOutlastsAReaderButNotOneThatStays() throws IOException {
    Path file = Files.writeString(folder.resolve("Menu.csd"), "old");
    try (InputStream scanner = new FileInputStream(file.toFile())) {
      assertThatIOException()
          .isThrownBy(() -> AtomicFiles.write(file, new byte[] {'n', 'o'}))
          .withMessageStartingWith("Menu.csd cannot be replaced; close any program");
      assertThat(file).hasContent("old");

      AtomicFiles.write(
          file,
          out -> {
            out.write(new byte[] {'n', 'e', 'w'});
            CompletableFuture.delayedExecutor(300, TimeUnit.MILLISECONDS)
                .execute(() -> assertThatNoException().isThrownBy(scanner::close));
          });
    }

    assertThat(file).hasContent("new");
    assertThat(folder.toFile().list()).containsExactly("Menu.csd");
  }
}
