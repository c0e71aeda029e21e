package batchscope.scenes.optimize.change;

import java.util.Locale;

/** The kinds of change, in the order that they are tried. */
public enum ChangeKind {
  EMPTY_SPRITES("Turn empty container sprites into nodes"),
  INVISIBLE_BACKGROUNDS("Remove invisible panel backgrounds"),
  SCISSORS("Clip by scissor instead of stencil"),
  SHARED_STATES("Share equal program states"),
  ATLAS("Pack images into an atlas"),
  BLENDS("Unify blends that give the same result"),
  REORDER("Reorder siblings that do not overlap");

  private final String title;

  ChangeKind(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  /** The name on the command line, such as {@code shared-states}. */
  public String code() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
