package batchscope.renderer.context;

/** One operating system's context, current on the thread that made it. */
interface PlatformContext {
  /** The name of the system interface that made the context. */
  String api();

  void destroy();

  /** The driver would not make a context. The message is a clause that says which step failed. */
  final class Refused extends Exception {
    Refused(String reason) {
      super(reason);
    }
  }
}
