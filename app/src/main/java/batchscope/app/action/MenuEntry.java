package batchscope.app.action;

import java.util.List;
import java.util.stream.Stream;

/** A line of a menu. The tree of entries is the window's one list of actions. */
public sealed interface MenuEntry permits UiAction, MenuEntry.Submenu, MenuEntry.Separator {
  MenuEntry SEPARATOR = new Separator();

  /** A rule between groups of entries. */
  record Separator() implements MenuEntry {}

  /** A menu. An underscore in its title marks the letter that opens it with Alt. */
  record Submenu(String title, List<? extends MenuEntry> entries) implements MenuEntry {
    public static Submenu of(String title, MenuEntry... entries) {
      return new Submenu(title, List.of(entries));
    }

    /** The actions in this menu and in those below it. */
    public Stream<UiAction> actions() {
      return entries.stream()
          .flatMap(
              entry -> {
                if (entry instanceof Submenu submenu) {
                  return submenu.actions();
                }
                return entry instanceof UiAction action ? Stream.of(action) : Stream.empty();
              });
    }
  }
}
