package batchscope.scenes.edit;

/** An edit that is not made, because of what it would do. The message is for the user. */
public final class RefusedEditException extends RuntimeException {
  public RefusedEditException(String reason) {
    super(reason);
  }
}
