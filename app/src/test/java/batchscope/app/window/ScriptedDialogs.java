package batchscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.dialog.Answer;
import batchscope.app.dialog.Dialogs;
import batchscope.app.dialog.FileKind;
import batchscope.app.dialog.Question;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;

/** Gives the answers that a test has lined up, and fails on any other question. */
public final class ScriptedDialogs implements Dialogs {
  public final List<Question> asked = new CopyOnWriteArrayList<>();
  public volatile Path startFolder;
  public volatile Path suggested;
  private final Queue<Object> answers = new ConcurrentLinkedQueue<>();

  /** Each is an {@link Answer}, or a path for a chooser, which {@link Answer#CANCEL} cancels. */
  public void answer(Object... next) {
    answers.addAll(List.of(next));
  }

  public boolean allGiven() {
    return answers.isEmpty();
  }

  private Optional<Path> path() {
    Object answer = answers.remove();
    return answer == Answer.CANCEL ? Optional.empty() : Optional.of((Path) answer);
  }

  @Override
  public Optional<Path> chooseFile(String title, FileKind kind) {
    return path();
  }

  @Override
  public Optional<Path> chooseFolder(String title, Path start) {
    startFolder = start;
    return path();
  }

  @Override
  public Optional<Path> chooseTarget(String title, Path suggestion, List<FileKind> kinds) {
    suggested = suggestion;
    return path();
  }

  @Override
  public Answer ask(Question question) {
    asked.add(question);
    Object answer = answers.poll();
    assertThat(answer).as("the answer to %s", question).isIn(question.answers());
    return (Answer) answer;
  }

  @Override
  public List<Path> chooseFiles(String title) {
    return path().stream().toList();
  }

  @Override
  public Optional<String> askText(Question question, String suggestion) {
    asked.add(question);
    return answers.remove() instanceof String text ? Optional.of(text) : Optional.empty();
  }
}
