package batchscope.app.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.dialog.Answer;
import batchscope.app.document.Document;
import batchscope.scenes.edit.Edit;
import batchscope.scenes.tree.Node;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.application.Platform;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

class UnexpectedErrorsTest extends WindowFixture {
  private Thread.UncaughtExceptionHandler testHandler;
  private Path log;

  @BeforeEach
  void handleErrors() {
    testHandler = Thread.getDefaultUncaughtExceptionHandler();
    Thread.setDefaultUncaughtExceptionHandler(new UnexpectedErrors(dialogs, userFolder));
    log = userFolder.resolve("errors.log");
    dialogs.answer(Answer.CLOSE);
  }

  @AfterEach
  void restoreHandler() {
    Thread.setDefaultUncaughtExceptionHandler(testHandler);
  }

  private static void blunder() {
    throw new IllegalStateException("a blunder in 场景");
  }

  private String told() throws Exception {
    await(dialogs.asked::size, 1);
    return dialogs.asked.get(0).detail();
  }

  @Test
  void anErrorIsShownAndLoggedAndTheEditsStay() throws Exception {
    Document document =
        open(writeScene("a.scene.json", "{'format': 1, 'size': [8, 8], 'root': {'type': 'Node'}}"));
    Node root = document.scene().get().root();
    interact(() -> document.history().perform("Rename", Edit.set(root, Node.NAME, "edited")));

    Platform.runLater(UnexpectedErrorsTest::blunder);

    assertThat(told()).contains(log.toString());
    assertThat(log)
        .content(UTF_8)
        .contains("a blunder in 场景", "UnexpectedErrorsTest.blunder", "Java: ");
    await(stage::isShowing, true);
    await(workspace.document()::get, document);
    await(document.unsaved()::get, true);
  }

  @Test
  void anErrorThatKeepsComingIsToldOnce() throws Exception {
    for (int i = 0; i < 5; i++) {
      Thread worker = new Thread(UnexpectedErrorsTest::blunder);
      worker.start();
      worker.join();
    }
    WaitForAsyncUtils.waitForFxEvents();

    assertThat(told()).contains(log.toString());
    assertThat(log).content(UTF_8).containsOnlyOnce("a blunder");
  }

  @Test
  void anErrorAfterBackgroundWorkIsNotSwallowed() throws Exception {
    interact(() -> workspace.publish(progress -> "done", result -> blunder()));

    assertThat(told()).contains(log.toString());
  }

  @Test
  void aLogThatCannotBeWrittenIsNotPromised() throws Exception {
    Files.createDirectory(log);

    Platform.runLater(UnexpectedErrorsTest::blunder);

    assertThat(told()).contains("could not be written");
  }
}
