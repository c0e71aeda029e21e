package batchscope.benchmarks;

import static net.bytebuddy.matcher.ElementMatchers.isAbstract;

import net.bytebuddy.ByteBuddy;
import net.bytebuddy.dynamic.DynamicType;
import net.bytebuddy.implementation.StubMethod;

/** Classes whose methods are empty, which unlike proxies cost nothing to call. */
final class Stubs {
  private Stubs() {}

  /** An instance of {@code type} whose abstract methods return zero or null. */
  static <T> T of(Class<T> type) {
    try (DynamicType.Unloaded<T> made =
        new ByteBuddy().subclass(type).method(isAbstract()).intercept(StubMethod.INSTANCE).make()) {
      return made.load(type.getClassLoader()).getLoaded().getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot stub " + type, e);
    }
  }
}
