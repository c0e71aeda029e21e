package batchscope.app.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunningGamesTest {
  private static final long ALIVE = ProcessHandle.current().pid();
  private static final String ANNOUNCEMENT = "port=4000\r\ntoken=abc\r\nname=飞机=2\r\nlater=1\r\n";

  @TempDir Path folder;

  private Path announce(Object pid, String text, Duration age) throws IOException {
    Path file = Files.writeString(folder.resolve(pid + ".game"), text);
    return Files.setLastModifiedTime(file, FileTime.from(Instant.now().minus(age)));
  }

  @Test
  void aGameIsFoundByNameByProcessOrAsTheOnlyOne() throws IOException {
    announce(ALIVE, ANNOUNCEMENT, Duration.ZERO);
    RunningGames games = new RunningGames(folder);
    RunningGame game =
        new RunningGame("飞机=2", ALIVE, "", new GameAddress("127.0.0.1", 4000), "abc");

    assertThat(new GameFinder(games, null).find("")).isEqualTo(game);
    assertThat(new GameFinder(games, null).find("飞机=2")).isEqualTo(game);
    assertThat(new GameFinder(games, null).find(Long.toString(ALIVE))).isEqualTo(game);
    assertThatThrownBy(() -> new GameFinder(games, null).find("tanks"))
        .hasMessage("no running game is called tanks; there is 飞机=2 (" + ALIVE + ")");
  }

  @Test
  void aFileFromBeforeItsProcessBeganIsNoGameAndGoesAfterAWeek() throws IOException {
    Path recent = announce(ALIVE, ANNOUNCEMENT, Duration.ofDays(1));
    Path old = announce(Integer.MAX_VALUE, ANNOUNCEMENT, Duration.ofDays(8));
    Path other = announce("notes", ANNOUNCEMENT, Duration.ofDays(8));

    assertThat(new RunningGames(folder).list()).isEmpty();
    assertThat(recent).exists();
    assertThat(old).doesNotExist();
    assertThat(other).exists();
  }

  @Test
  void aDamagedFileIsNoGame() throws IOException {
    for (String text :
        new String[] {"", "\0\0\0", "port=70000", "port=-1", "port=evil.example:80"}) {
      announce(ALIVE, text, Duration.ZERO);
      assertThat(new RunningGames(folder).list()).as(text).isEmpty();
    }
  }
}
