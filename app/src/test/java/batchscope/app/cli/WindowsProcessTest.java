package batchscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class WindowsProcessTest {
  @Test
  void lettersThatTheCodePageLacksComeBack() {
    String[] given = {"inspect", "C:\\??\\Lodz.csd"};

    assertThat(
            WindowsProcess.restored(given, List.of("java", "Main", "inspect", "C:\\游戏\\Łódź.csd")))
        .containsExactly("inspect", "C:\\游戏\\Łódź.csd");
  }

  @Test
  void anExpandedWildcardIsKept() {
    String[] given = {"diff", "a.bscap", "b.bscap"};

    assertThat(WindowsProcess.restored(given, List.of("java", "Main", "diff", "*.bscap")))
        .isEqualTo(given);
    assertThat(WindowsProcess.restored(given, List.of("batchscope", "*"))).isEqualTo(given);
  }
}
