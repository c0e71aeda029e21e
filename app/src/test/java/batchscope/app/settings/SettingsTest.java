package batchscope.app.settings;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.scenes.file.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsTest {
  @TempDir Path folder;

  @Test
  void twoWindowsKeepEachOthersChanges() {
    Settings one = new Settings(folder);
    Settings other = new Settings(folder);
    one.addRecent(Path.of("/a=b #1.csd"));
    other.setNumbers("window", -4, 0.25);
    other.addRecent(Path.of("/b.csd"));
    one.addRecent(Path.of("/b.csd"));

    Settings later = new Settings(folder);
    assertThat(later.recent().get()).containsExactly(Path.of("/b.csd"), Path.of("/a=b #1.csd"));
    assertThat(later.numbers("window", 2).orElseThrow()).containsExactly(-4, 0.25);
    assertThat(later.numbers("window", 3)).isEmpty();
  }

  @Test
  void damagedSettingsGiveTheDefaults() throws IOException {
    Files.writeString(folder.resolve("settings.properties"), "window=wide\nrecent=\\u12");
    assertThat(new Settings(folder).numbers("window", 1)).isEmpty();
    assertThat(new Settings(folder).recent().get()).isEmpty();
  }

  @Test
  void eachSystemHasItsUsualFolder() {
    Map<String, String> set = Map.of("XDG_DATA_HOME", folder + "/x", "APPDATA", folder + "/w");
    assertThat(DataFolder.of("Linux", folder, Map.of()))
        .isEqualTo(folder.resolve(".local/share/batchscope"));
    assertThat(DataFolder.of("Linux", folder, set)).isEqualTo(folder.resolve("x/batchscope"));
    assertThat(DataFolder.of("Windows 11", folder, set)).isEqualTo(folder.resolve("w/Batchscope"));
    assertThat(DataFolder.of("Mac OS X", folder, set))
        .isEqualTo(folder.resolve("Library/Application Support/Batchscope"));
  }
}
