package batchscope.app.dialog;

import java.util.List;

/**
 * Something to ask.
 *
 * @param items what the question is about, if that is a list
 * @param answers the last one changes nothing
 */
public record Question(String headline, String detail, List<String> items, List<Answer> answers) {
  public static Question of(String headline, String detail, Answer... answers) {
    return new Question(headline, detail, List.of(), List.of(answers));
  }

  public Question listing(List<String> newItems) {
    return new Question(headline, detail, newItems, answers);
  }
}
