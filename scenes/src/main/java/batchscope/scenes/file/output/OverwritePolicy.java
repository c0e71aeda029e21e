package batchscope.scenes.file.output;

/** What happens where a file with other content has the name of one that is written. */
public enum OverwritePolicy {
  /** It stays, and the new file is not written. */
  KEEP_EXISTING,
  /** It is an error. */
  REFUSE,
  /** It is replaced if Batchscope wrote it as it is now. Otherwise it is an error. */
  REPLACE_OWN,
  /** It is replaced, and a backup is kept unless Batchscope wrote it as it is now. */
  BACK_UP;

  /** Whether the folder's list of written files gets the new one. */
  boolean isListed() {
    return this == REPLACE_OWN || this == BACK_UP;
  }
}
