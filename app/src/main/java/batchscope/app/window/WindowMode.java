package batchscope.app.window;

import java.util.Locale;

/** The window's three workspaces. */
enum WindowMode {
  DEBUG("Debug", "F7"),
  DESIGN("Design", "F8"),
  ANIMATE("Animate", "F9");

  final String title;
  final String key;

  WindowMode(String title, String key) {
    this.title = title;
    this.key = key;
  }

  String id() {
    return title.toLowerCase(Locale.ROOT);
  }
}
