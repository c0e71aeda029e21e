package batchscope.scenes.file;

import static batchscope.scenes.file.TemporaryFolders.LOCK;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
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
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void aLinkInALeftoverIsNotFollowed() throws IOException {
    Path leftover = fileInFolder("batchscope-sample-2", LOCK);
    Path art = fileInFolder("art", ".txt");
    Files.createSymbolicLink(leftover.resolveSibling("link"), art.getParent());

    sweep();

    assertThat(leftover.getParent()).doesNotExist();
    assertThat(art).exists();
  }
}
