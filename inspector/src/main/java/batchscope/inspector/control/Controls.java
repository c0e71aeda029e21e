package batchscope.inspector.control;

import atlantafx.base.theme.Styles;
import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Makes the small controls of the panes, so that they look alike. */
public final class Controls {
  /** Style classes for text. */
  public static final String MONO = "mono";

  public static final String MUTED = Styles.TEXT_MUTED;
  public static final String NUMBER = "number";
  public static final String HEADING = "heading";

  public static final KeyCombination COPY = KeyCombination.valueOf("Shortcut+C");

  private static final double WIDEST_TIP = 420;

  private Controls() {}

  public static <T extends Node> T styled(T node, String... styleClasses) {
    node.getStyleClass().addAll(styleClasses);
    return node;
  }

  public static Label label(String text, String... styleClasses) {
    return styled(new Label(text), styleClasses);
  }

  /** A label that takes as many lines as it needs. */
  public static Label paragraph(String text, String... styleClasses) {
    Label label = label(text, styleClasses);
    label.setWrapText(true);
    label.setMinHeight(Region.USE_PREF_SIZE);
    return label;
  }

  public static Button button(String id, Ikon icon, String tip, Runnable action) {
    Button button = iconic(new Button(), id, icon, tip);
    button.setOnAction(event -> action.run());
    return button;
  }

  /** Makes any button a flat icon with a tooltip. */
  public static <T extends ButtonBase> T iconic(T button, String id, Ikon icon, String tip) {
    button.setId(id);
    button.setGraphic(new FontIcon(icon));
    tip(button, tip);
    button.setAccessibleText(tip);
    return styled(button, Styles.FLAT, "tool");
  }

  public static void tip(Node node, String text) {
    tip(node, () -> text);
  }

  /** The tooltip is made only when the mouse comes, since each one costs a whole scene. */
  public static void tip(Node node, Supplier<String> text) {
    node.addEventHandler(
        MouseEvent.MOUSE_ENTERED,
        entered -> {
          Tooltip tip =
              (Tooltip)
                  node.getProperties().computeIfAbsent(Tooltip.class, unused -> new Tooltip());
          tip.setText(text.get());
          tip.setWrapText(true);
          tip.setMaxWidth(WIDEST_TIP);
          Tooltip.install(node, tip);
        });
  }

  public static Hyperlink link(String text, Runnable action) {
    Hyperlink link = new Hyperlink(text);
    link.setMnemonicParsing(false);
    link.setOnAction(event -> action.run());
    return link;
  }

  public static HBox bar(Node... controls) {
    return styled(new HBox(controls), "bar");
  }

  public static ScrollPane scrolling(Node content) {
    ScrollPane scroll = new ScrollPane(content);
    scroll.setFitToWidth(true);
    scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    return scroll;
  }

  /** What a pane shows when it has nothing: what is missing, and how to get it. */
  public static Node emptyState(Ikon icon, String title, String advice) {
    return styled(
        new VBox(new FontIcon(icon), paragraph(title, HEADING), paragraph(advice, MUTED)),
        "empty-state");
  }

  /** The empty state of a pane about the selected command. */
  public static Node noCommand() {
    return emptyState(
        MaterialDesignC.CURSOR_DEFAULT_CLICK_OUTLINE,
        "No command selected",
        "Click the picture, a node or a row of the frame list, or step with the arrow keys.");
  }

  /** Takes a node out of the layout, or puts it back. */
  public static void show(Node node, boolean shown) {
    node.setVisible(shown);
    node.setManaged(shown);
  }

  /** A colour given as {@code 0xRRGGBBAA}. */
  public static Color color(int rgba) {
    return Color.rgb(rgba >>> 24, (rgba >> 16) & 0xff, (rgba >> 8) & 0xff, (rgba & 0xff) / 255.0);
  }

  public static void copy(String text) {
    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
  }

  /** A context menu item that copies. */
  public static MenuItem copyItem(String name, Supplier<String> text) {
    MenuItem item = new MenuItem(name);
    item.setOnAction(event -> copy(text.get()));
    return item;
  }

  /** Runs {@code action} on these keys while the focus is within {@code node}. */
  public static void onKeys(Node node, KeyCombination keys, Runnable action) {
    node.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (keys.match(event)) {
            action.run();
            event.consume();
          }
        });
  }

  /** What a pane shows for a game that does not draw with OpenGL. */
  public static Node notCaptured(String title) {
    return emptyState(
        MaterialDesignC.CAMERA_OFF_OUTLINE,
        title,
        "This game does not draw with OpenGL. Capture a build for Windows, Linux or Android to see this.");
  }
}
