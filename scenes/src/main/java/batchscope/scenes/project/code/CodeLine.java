package batchscope.scenes.project.code;

/**
 * A line of the game's code.
 *
 * @param file from the folder that holds the code's folder
 */
public record CodeLine(String file, int number) {
  @Override
  public String toString() {
    return file + ":" + number;
  }
}
