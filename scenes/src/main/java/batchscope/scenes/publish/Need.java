package batchscope.scenes.publish;

import batchscope.scenes.csb.Reference;
import batchscope.scenes.file.BadFileException;
import java.util.ArrayDeque;
import java.util.Deque;

/** Why a file is published: a reference in a scene, which errors and warnings are blamed on. */
record Need(Reference reference, String scene) {
  BadFileException error(String reason) {
    return reference.element().error(reference.user() + " cannot be published: " + reason);
  }

  String warning(String path, String fault) {
    return scene + ": " + reference.user() + " needs " + path + ", which " + fault;
  }

  String missing(String path) {
    return warning(path, "is missing");
  }

  /**
   * A path in its plainest spelling. One that leaves the resource folder would leave the output.
   */
  String inside(String path) throws BadFileException {
    String slashed = path.replace('\\', '/');
    boolean outside = slashed.startsWith("/") || slashed.matches("(?s)[A-Za-z]:.*");
    Deque<String> names = new ArrayDeque<>();
    for (String name : slashed.split("/", -1)) {
      if (name.equals("..")) {
        outside |= names.pollLast() == null;
      } else if (!name.isEmpty() && !name.equals(".")) {
        names.add(name);
      }
    }
    if (outside || names.isEmpty()) {
      throw error("it needs " + path + ", which is not within the resource folder");
    }
    return String.join("/", names);
  }
}
