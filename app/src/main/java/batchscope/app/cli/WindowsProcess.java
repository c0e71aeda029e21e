package batchscope.app.cli;

import java.nio.IntBuffer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Pointer;
import org.lwjgl.system.SharedLibrary;

/** Gets text into and out of the process on Windows, where Java goes through legacy code pages. */
public final class WindowsProcess {
  private static final int UTF_8_CODE_PAGE = 65001;

  private WindowsProcess() {}

  /**
   * Makes the console read output as UTF-8, until the process ends. The shell shares the console.
   */
  public static void useUtf8Console() {
    SharedLibrary kernel = APIUtil.apiCreateLibrary("kernel32");
    long setCodePage = APIUtil.apiGetFunctionAddress(kernel, "SetConsoleOutputCP");
    int before = JNI.callI(APIUtil.apiGetFunctionAddress(kernel, "GetConsoleOutputCP"));
    // Without a console it is 0.
    if (before != 0 && before != UTF_8_CODE_PAGE) {
      JNI.callI(UTF_8_CODE_PAGE, setCodePage);
      Runtime.getRuntime().addShutdownHook(new Thread(() -> JNI.callI(before, setCodePage)));
    }
  }

  /** The arguments as they were typed. Java puts "?" for each letter that the code page lacks. */
  public static String[] unicodeArguments(String[] given) {
    long line =
        JNI.callP(
            APIUtil.apiGetFunctionAddress(APIUtil.apiCreateLibrary("kernel32"), "GetCommandLineW"));
    long split =
        APIUtil.apiGetFunctionAddress(APIUtil.apiCreateLibrary("shell32"), "CommandLineToArgvW");
    try (MemoryStack stack = MemoryStack.stackPush()) {
      IntBuffer count = stack.callocInt(1);
      long array = JNI.callPPP(line, MemoryUtil.memAddress(count), split);
      return restored(
          given,
          IntStream.range(0, count.get(0))
              .mapToObj(
                  i ->
                      MemoryUtil.memUTF16(
                          MemoryUtil.memGetAddress(array + (long) i * Pointer.POINTER_SIZE)))
              .toList());
    }
  }

  /**
   * Takes the arguments from the end of the whole command line. Where the launcher has expanded a
   * wildcard the two no longer line up, and the given ones stay.
   */
  static String[] restored(String[] given, List<String> commandLine) {
    if (commandLine.size() <= given.length) {
      return given;
    }
    List<String> typed = commandLine.subList(commandLine.size() - given.length, commandLine.size());
    boolean linedUp =
        IntStream.range(0, given.length).allMatch(i -> given[i].matches(narrowed(typed.get(i))));
    return linedUp ? typed.toArray(String[]::new) : given;
  }

  /** A pattern for what any code page may make of a word. */
  private static String narrowed(String word) {
    return Stream.of(word.split("[^\\p{ASCII}]+", -1))
        .map(Pattern::quote)
        .collect(Collectors.joining(".+"));
  }
}
