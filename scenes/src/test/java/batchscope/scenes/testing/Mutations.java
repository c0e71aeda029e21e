package batchscope.scenes.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import batchscope.scenes.file.BadFileException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Damages a good file in seeded ways, and asserts that its reader gives a result or a {@link
 * BadFileException} each time. The file is overwritten, so it must be a temporary one.
 */
public final class Mutations {
  private static final Duration HANG = Duration.ofMinutes(2);
  private static final int[] ODD_BYTES = {0, 1, 0x7f, 0x80, 0xff};
  private static final Pattern WORD = Pattern.compile("[\\w.-]+");
  private static final List<String> ODD_WORDS =
      List.of(
          "", "0", "-1", "0.5", "65536", "2147483647", "-2147483648", "1e38", "1e99", "NaN", "é");

  /** Reads the file, and uses the result as far as bad values could do harm. */
  public interface Reader {
    void read(Path file) throws IOException;
  }

  private Mutations() {}

  /** Overwrites bytes and cuts the file short. */
  public static void ofBytes(Path file, int rounds, Reader reader) throws IOException {
    run(file, rounds, reader, Mutations::mutateBytes);
  }

  /** Swaps words and numbers of a UTF-8 file for awkward ones, and drops and repeats lines. */
  public static void ofText(Path file, int rounds, Reader reader) throws IOException {
    run(
        file,
        rounds,
        reader,
        (good, random) -> mutateText(new String(good, UTF_8), random).getBytes(UTF_8));
  }

  private static void run(
      Path file, int rounds, Reader reader, BiFunction<byte[], Random, byte[]> mutation)
      throws IOException {
    byte[] good = Files.readAllBytes(file);
    reader.read(file);
    Random random = new Random(1);
    assertTimeoutPreemptively(
        HANG,
        () -> {
          for (int round = 0; round < rounds; round++) {
            Files.write(file, mutation.apply(good, random));
            try {
              reader.read(file);
            } catch (BadFileException refusal) {
              assertThat(refusal.reason())
                  .isNotBlank()
                  .doesNotContain("Exception", "not enough memory");
            } catch (IOException | RuntimeException | VirtualMachineError escaped) {
              throw new AssertionError("mutation " + round + " of " + file.getFileName(), escaped);
            }
          }
        });
    Files.write(file, good);
  }

  private static byte[] mutateBytes(byte[] good, Random random) {
    if (random.nextInt(6) == 0) {
      return Arrays.copyOf(good, random.nextInt(good.length));
    }
    byte[] bytes = good.clone();
    for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
      // Headers decide the most, so half of the edits fall near the start.
      int at = random.nextInt(random.nextBoolean() ? bytes.length : Math.min(bytes.length, 64));
      bytes[at] =
          (byte)
              (random.nextBoolean()
                  ? random.nextInt()
                  : ODD_BYTES[random.nextInt(ODD_BYTES.length)]);
    }
    return bytes;
  }

  private static String mutateText(String good, Random random) {
    List<MatchResult> words = WORD.matcher(good).results().toList();
    MatchResult word = words.get(random.nextInt(words.size()));
    int lineStart = good.lastIndexOf('\n', word.start()) + 1;
    int newline = good.indexOf('\n', word.end());
    int lineEnd = newline < 0 ? good.length() : newline + 1;
    List<MatchResult> numbers = words.stream().filter(w -> w.group().matches("[\\d.-]+")).toList();
    MatchResult number = numbers.isEmpty() ? word : numbers.get(random.nextInt(numbers.size()));
    String odd = ODD_WORDS.get(random.nextInt(ODD_WORDS.size()));
    return switch (random.nextInt(8)) {
      case 0 -> good.substring(0, word.start());
      case 1 -> good.substring(0, lineStart) + good.substring(lineEnd);
      case 2 -> good.substring(0, lineEnd) + good.substring(lineStart);
      case 3 -> replace(good, word, words.get(random.nextInt(words.size())).group());
      case 4 -> replace(good, word, odd);
      default -> replace(good, number, odd);
    };
  }

  private static String replace(String text, MatchResult old, String replacement) {
    return text.substring(0, old.start()) + replacement + text.substring(old.end());
  }
}
