package batchscope.scenes.node.widget;

import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import java.util.List;
import java.util.Optional;

/** Panels side by side, each made the size of the view. The first is the one in sight. */
public final class PageView extends LinearScroller {
  public static final NodeType TYPE = new NodeType("PageView", PageView::new, SCROLLER);

  @Override
  public NodeType type() {
    return TYPE;
  }

  @Override
  List<Node> arrange(BuildContext out) {
    List<Node> pages = items(Panel.class, "panels", out);
    pages.forEach(page -> page.animate(SIZE, Optional.of(out.size())));
    lineUp(pages, false, 0.5f, 0, out);
    return List.copyOf(pages);
  }
}
