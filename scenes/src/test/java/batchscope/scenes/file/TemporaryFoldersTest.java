package batchscope.scenes.file;

import static batchscope.scenes.file.TemporaryFolders.LOCK;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.scenes.testing.Links;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class TemporaryFoldersTest {
  @TempDir Path system;

  private Path fileInFolder(String name, String lockSuffix) throws IOException {
    Files.createFile(system.resolve(name + lockSuffix));
    return Files.createFile(Files.createDirectory(system.resolve(name)).resolve("work"));
  }

  private void sweep() throws IOException {
    Path own = system.resolve("batchscope-font-1" + LOCK);
    try (LockFile held = LockFile.acquire(own, () -> {})) {
      TemporaryFolders.sweepBeside(own);
      assertThat(own).exists();
    }
  }

  @Test
  void aLeftoverGoesButNotAUsersFolderOfALikeName() throws IOException {
    Path leftover = fileInFolder("batchscope-sample-2", LOCK);
    Path checkout = fileInFolder("batchscope-build-3", ".lock");

    sweep();

    assertThat(leftover.getParent()).doesNotExist();
    assertThat(checkout).exists();
  }

  @Test
  void aLinkInALeftoverIsNotFollowed() throws IOException {
    Path leftover = fileInFolder("batchscope-sample-2", LOCK);
    Path art = fileInFolder("art", ".txt");
    Links.createOrSkip(leftover.resolveSibling("link"), art.getParent());

    sweep();

    assertThat(leftover.getParent()).doesNotExist();
    assertThat(art).exists();
  }

  @Test
  @EnabledOnOs(value = OS.WINDOWS, disabledReason = "only there can an open file not be deleted")
  void aFolderThatIsStillInUseGoesAtTheNextSweep() throws IOException {
    Path library = fileInFolder("batchscope-driftfx-2", LOCK);
    try (RandomAccessFile loaded = new RandomAccessFile(library.toFile(), "r")) {
      sweep();
      assertThat(library).exists();
    }

    sweep();

    assertThat(library.getParent()).doesNotExist();
  }
}
