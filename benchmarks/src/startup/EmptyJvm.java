/** The least that any Java program costs. */
public final class EmptyJvm {
  public static void main(String[] args) {}
}
