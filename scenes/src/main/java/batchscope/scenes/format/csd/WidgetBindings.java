package batchscope.scenes.format.csd;

import static batchscope.scenes.format.csd.CsdAttributes.choice;
import static batchscope.scenes.format.csd.CsdAttributes.clamped;
import static batchscope.scenes.format.csd.CsdAttributes.color;
import static batchscope.scenes.format.csd.CsdAttributes.colorWithAlpha;
import static batchscope.scenes.format.csd.CsdAttributes.file;
import static batchscope.scenes.format.csd.CsdAttributes.flag;
import static batchscope.scenes.format.csd.CsdAttributes.number;
import static batchscope.scenes.format.csd.CsdAttributes.numbers;
import static batchscope.scenes.format.csd.CsdAttributes.pair;
import static batchscope.scenes.format.csd.CsdAttributes.picture;
import static batchscope.scenes.format.csd.CsdAttributes.text;
import static batchscope.scenes.format.csd.CsdAttributes.whole;
import static batchscope.scenes.format.csd.CsdBinding.join;

import batchscope.scenes.asset.Picture;
import batchscope.scenes.node.Label;
import batchscope.scenes.node.widget.ListView;
import batchscope.scenes.node.widget.ListView.Alignment;
import batchscope.scenes.node.widget.Panel;
import batchscope.scenes.node.widget.Panel.Background;
import batchscope.scenes.node.widget.ScrollView;
import batchscope.scenes.node.widget.Scroller;
import batchscope.scenes.node.widget.Scroller.Direction;
import batchscope.scenes.node.widget.Widget;
import batchscope.scenes.property.Property;
import batchscope.scenes.tree.Node;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The groups of bindings that several widgets share, and those too long for their table. */
final class WidgetBindings {
  static final List<CsdBinding> WIDGET =
      join(
          NodeBindings.NODE,
          NodeBindings.ANY_ANCHOR,
          NodeBindings.ANY_SIZE,
          text("CallBackType", "").holds(Widget.CALLBACK_TYPE),
          text("CallBackName", "").holds(Widget.CALLBACK_NAME),
          flag("TouchEnable", false).holds(Widget.TOUCHABLE),
          flag("FlipX", false).holds(Widget.FLIP_X),
          flag("FlipY", false).holds(Widget.FLIP_Y));

  static final CsdBinding ENABLED = flag("DisplayState", true).holds(Widget.ENABLED);
  static final CsdBinding NINE_SLICE = flag("Scale9Enable", false).holds(Widget.NINE_SLICE);
  static final CsdBinding BOUNCES = flag("IsBounceEnabled", false).holds(Scroller.BOUNCES);

  static final List<CsdBinding> PANEL =
      join(
          WIDGET,
          flag("ClipAble", false).alwaysAs(CsdAttributes::spell).holds(Panel.CLIPS),
          clamped("BackColorAlpha", 255, 255).holds(Panel.BACKGROUND_OPACITY),
          choice(
                  "ComboBoxIndex",
                  Background.NONE,
                  List.of(Background.COLOR, Background.GRADIENT),
                  "1",
                  "2")
              .holds(Panel.BACKGROUND),
          CsdBinding.derived(WidgetBindings::writeColorAngle, "ColorAngle"),
          NINE_SLICE,
          capInsets(Widget.PICTURE),
          shows("FileData", Widget.PICTURE),
          color("SingleColor", Color.BLACK).holds(Panel.BACKGROUND_COLOR),
          color("FirstColor", Color.BLACK).holds(Panel.GRADIENT_START),
          color("EndColor", Color.BLACK).holds(Panel.GRADIENT_END),
          pair("ColorVector", "ScaleX", "ScaleY", new Vec2(0, -0.5f))
              .holds(Panel.GRADIENT_DIRECTION));

  /** A Text has a size only if the file calls it custom. */
  static final CsdBinding TEXT_SIZE =
      new CsdBinding(
          List.of(Node.SIZE),
          List.of("IsCustomSize", "Size"),
          NodeBindings.SIZE.enabledBy("IsCustomSize", Vec2.ZERO).holds(Node.SIZE).reader(),
          (node, out) -> {
            flag("IsCustomSize", false).write(node.stored(Node.SIZE).isPresent(), out);
            NodeBindings.NATURAL_SIZE.writer().accept(node, out);
          });

  /** A Text's {@code CColor} is the colour of its letters, and does not tint its children. */
  static final CsdBinding TEXT_COLOR = NodeBindings.TINT.holds(Label.TEXT_COLOR);

  /** Without a direction the engine does not scroll, but it has both bars. */
  static final CsdBinding SCROLL_DIRECTION =
      text("ScrollDirectionType", "")
          .as(
              word ->
                  switch (word) {
                    case "Vertical" -> Direction.VERTICAL;
                    case "Horizontal" -> Direction.HORIZONTAL;
                    default -> Direction.BOTH;
                  },
              direction ->
                  switch (direction) {
                    case VERTICAL -> "Vertical";
                    case HORIZONTAL -> "Horizontal";
                    case BOTH -> "Vertical_Horizontal";
                  })
          .holds(ScrollView.DIRECTION);

  static final CsdBinding LIST_ALIGNMENT =
      new CsdBinding(
          List.of(ListView.ALIGN_ITEMS),
          List.of("HorizontalType", "VerticalType"),
          (element, node, assets) -> node.set(ListView.ALIGN_ITEMS, alignment(node).read(element)),
          (node, out) -> alignment(node).write(node.stored(ListView.ALIGN_ITEMS), out));

  private WidgetBindings() {}

  static List<CsdBinding> without(List<CsdBinding> shared, Property<?> property) {
    return shared.stream().filter(binding -> !binding.properties().contains(property)).toList();
  }

  static List<CsdBinding> withFont(List<CsdBinding> shared, int absentSize) {
    return join(
        shared,
        whole("FontSize", absentSize)
            .alwaysAs(String::valueOf)
            .as(size -> (float) size, Math::round)
            .holds(Label.FONT_SIZE),
        text("FontName", Label.TYPE.table().defaultOf(Label.SYSTEM_FONT)).holds(Label.SYSTEM_FONT),
        file("FontResource").holds(Label.FONT));
  }

  static List<CsdBinding> withEffects(List<CsdBinding> shared) {
    return join(
        shared,
        whole("OutlineSize", 1)
            .enabledBy("OutlineEnabled", 1)
            .as(size -> size.orElse(0), size -> Optional.of(size).filter(set -> set > 0))
            .holds(Label.OUTLINE_SIZE),
        colorWithAlpha("OutlineColor", Color.BLACK).holds(Label.OUTLINE_COLOR),
        colorWithAlpha("ShadowColor", Color.BLACK)
            .enabledBy("ShadowEnabled", Color.BLACK)
            .holds(Label.SHADOW_COLOR),
        number("ShadowOffsetX", 2)
            .alwaysAs(NodeMarkup::number)
            .and(
                number("ShadowOffsetY", -2).alwaysAs(NodeMarkup::number),
                Vec2::new,
                Vec2::x,
                Vec2::y)
            .holds(Label.SHADOW_OFFSET));
  }

  static CsdBinding shows(String element, Property<Picture> property) {
    CsdBinding plain = picture(element).holds(property);
    return new CsdBinding(
        plain.properties(),
        plain.names(),
        plain.reader(),
        (node, out) ->
            picture(element).write(NodeBindings.withAtlas(node.stored(property), node), out));
  }

  /** The engine reads the centre. Studio reads the four borders of {@code picture} around it. */
  static CsdBinding capInsets(Property<Picture> picture) {
    CsdAttribute<Rect> centre =
        numbers("Scale9OriginX", "Scale9OriginY", Vec2.ZERO)
            .and(
                numbers("Scale9Width", "Scale9Height", Vec2.ZERO),
                (at, size) -> new Rect(at.x(), at.y(), size.x(), size.y()),
                rect -> new Vec2(rect.x(), rect.y()),
                Rect::size);
    return new CsdBinding(
        List.of(Widget.CAP_INSETS),
        Stream.concat(
                centre.names().stream(),
                Stream.of("LeftEage", "RightEage", "TopEage", "BottomEage"))
            .toList(),
        centre.holds(Widget.CAP_INSETS).reader(),
        (node, out) ->
            writeInsets(
                node.stored(Widget.CAP_INSETS),
                NodeBindings.regionOf(node.stored(picture), node).size(),
                out));
  }

  private static void writeInsets(Rect centre, Vec2 picture, NodeMarkup out) {
    if (!centre.equals(Rect.ZERO) && !picture.equals(Vec2.ZERO)) {
      writePixels("LeftEage", centre.x(), out);
      writePixels("RightEage", (int) Math.max(0, picture.x() - centre.x() - centre.width()), out);
      writePixels("TopEage", centre.y(), out);
      writePixels("BottomEage", (int) Math.max(0, picture.y() - centre.y() - centre.height()), out);
    }
    writePixels("Scale9OriginX", centre.x(), out);
    writePixels("Scale9OriginY", centre.y(), out);
    writePixels("Scale9Width", centre.width(), out);
    writePixels("Scale9Height", centre.height(), out);
  }

  private static void writePixels(String name, float pixels, NodeMarkup out) {
    text(name, "0").write(NodeMarkup.number(pixels).replaceFirst("\\.0000$", ""), out);
  }

  private static void writeColorAngle(Node node, NodeMarkup out) {
    Vec2 direction = node.stored(Panel.GRADIENT_DIRECTION);
    double degrees = Math.toDegrees(Math.atan2(direction.y(), direction.x()));
    out.attribute("ColorAngle", NodeMarkup.rounded((float) ((degrees + 360) % 360)));
  }

  private static CsdAttribute<Alignment> alignment(Node list) {
    List<Alignment> spelled = List.of(Alignment.CENTER, Alignment.END);
    return list.stored(ListView.VERTICAL)
        ? choice(
            "HorizontalType", Alignment.START, spelled, "Align_HorizontalCenter", "Align_Right")
        : choice("VerticalType", Alignment.START, spelled, "Align_VerticalCenter", "Align_Bottom");
  }
}
