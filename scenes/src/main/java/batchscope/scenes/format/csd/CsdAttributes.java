package batchscope.scenes.format.csd;

import batchscope.renderer.material.BlendFactor;
import batchscope.renderer.material.BlendFunc;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.asset.standin.StandIns;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.value.BlendFactors;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Vec2;
import java.util.List;
import java.util.function.Function;

/** The ways that a {@code .csd} spells values. An attribute at its default is left out. */
final class CsdAttributes {
  private CsdAttributes() {}

  private static <T> CsdAttribute<T> attribute(
      String name, T absent, CsdAttribute.Reader<T> reader, Function<T, String> spelling) {
    return new CsdAttribute<>(
        List.of(name),
        element -> element.has(name) ? reader.read(element) : absent,
        (value, out) -> {
          if (!value.equals(absent)) {
            out.attribute(name, spelling.apply(value));
          }
        });
  }

  /** A child element that is always written. */
  private static <T> CsdAttribute<T> element(
      String name, T absent, CsdAttribute.Reader<T> reader, Function<T, String[]> attributes) {
    return new CsdAttribute<>(
        List.of(name),
        parent -> {
          XmlElement element = parent.child(name);
          return element == null ? absent : reader.read(element);
        },
        (value, out) -> out.element(name, attributes.apply(value)));
  }

  static CsdAttribute<String> text(String name, String absent) {
    return attribute(name, absent, element -> element.string(name, absent), text -> text);
  }

  static CsdAttribute<Boolean> flag(String name, boolean absent) {
    return attribute(
        name, absent, element -> element.string(name, "").equals("True"), CsdAttributes::spell);
  }

  static String spell(boolean flag) {
    return flag ? "True" : "False";
  }

  /** Text that is written even at its default, which the engine and Studio do not agree on. */
  static CsdAttribute<String> labelText(String name, String absent) {
    return text(name, absent).alwaysAs(text -> text);
  }

  static CsdAttribute<Integer> whole(String name, int absent) {
    return attribute(name, absent, element -> element.integer(name, absent), String::valueOf);
  }

  static CsdAttribute<Integer> clamped(String name, int absent, int most) {
    return whole(name, absent).as(value -> clamp(value, most), value -> value);
  }

  static CsdAttribute<Float> number(String name, float absent) {
    return attribute(
        name, absent, element -> element.number(name, absent) + 0f, NodeMarkup::number);
  }

  /** One of {@code values}, by its spelling. Like the engine, it takes any other word as absent. */
  static <T> CsdAttribute<T> choice(String name, T absent, List<T> values, String... spellings) {
    List<String> words = List.of(spellings);
    return attribute(
        name,
        absent,
        element -> {
          int index = words.indexOf(element.string(name, ""));
          return index < 0 ? absent : values.get(index);
        },
        value -> words.get(values.indexOf(value)));
  }

  /** Two attributes of the node's own element. */
  static CsdAttribute<Vec2> numbers(String x, String y, Vec2 absent) {
    return number(x, absent.x()).and(number(y, absent.y()), Vec2::new, Vec2::x, Vec2::y);
  }

  /** Two attributes of a child element. */
  static CsdAttribute<Vec2> pair(String name, String x, String y, Vec2 absent) {
    return element(
        name,
        absent,
        numbers(x, y, absent).reader(),
        value -> new String[] {x, NodeMarkup.number(value.x()), y, NodeMarkup.number(value.y())});
  }

  static CsdAttribute<Color> colorWithAlpha(String name, Color absent) {
    return element(
        name,
        absent,
        element ->
            new Color(
                clamp(element.integer("R", absent.red()), 255),
                clamp(element.integer("G", absent.green()), 255),
                clamp(element.integer("B", absent.blue()), 255),
                clamp(element.integer("A", absent.alpha()), 255)),
        color ->
            new String[] {
              "A",
              "" + color.alpha(),
              "R",
              "" + color.red(),
              "G",
              "" + color.green(),
              "B",
              "" + color.blue()
            });
  }

  static CsdAttribute<Color> color(String name, Color absent) {
    return colorWithAlpha(name, absent).as(color -> color.withAlpha(255), color -> color);
  }

  static CsdAttribute<BlendFunc> blend() {
    return element(
        "BlendFunc",
        BlendFunc.ALPHA_PREMULTIPLIED,
        CsdAttributes::readBlend,
        blend ->
            new String[] {
              "Src", "" + blend.source().glValue(), "Dst", "" + blend.destination().glValue()
            });
  }

  static BlendFunc readBlend(XmlElement element) {
    BlendFunc absent = BlendFunc.ALPHA_PREMULTIPLIED;
    return new BlendFunc(
        factor(element, "Src", absent.source()), factor(element, "Dst", absent.destination()));
  }

  private static BlendFactor factor(XmlElement element, String name, BlendFactor absent) {
    return BlendFactors.read(
        element.integer(name, absent.glValue()),
        absent,
        complaint -> element.noteOddity(name, complaint));
  }

  /** A resource element, which is left out if there is no picture. */
  static CsdAttribute<Picture> picture(String name) {
    CsdAttribute<Picture> always =
        element(name, Picture.NONE, CsdAttributes::readPicture, CsdAttributes::spellPicture);
    return new CsdAttribute<>(
        always.names(),
        always.reader(),
        (picture, out) -> {
          if (!picture.isEmpty()) {
            always.write(picture, out);
          }
        });
  }

  /** A resource element that names a file. */
  static CsdAttribute<String> file(String name) {
    return picture(name).as(picture -> picture.image() + picture.frame(), Picture::ofImage);
  }

  private static Picture readPicture(XmlElement element) {
    String path = element.string("Path", "");
    String plist = element.string("Plist", "");
    if (path.isEmpty()) {
      return Picture.NONE;
    }
    return switch (element.string("Type", "Normal")) {
      case "Normal", "Default" -> Picture.ofImage(path);
      case "MarkedSubImage" -> new Picture(path, plist, "", "");
      default -> Picture.ofFrame(path, plist);
    };
  }

  private static String[] spellPicture(Picture picture) {
    if (!picture.frame().isEmpty()) {
      return new String[] {
        "Type", "PlistSubImage", "Path", picture.frame(), "Plist", picture.atlas()
      };
    }
    String loose = StandIns.paths().contains(picture.image()) ? "Default" : "Normal";
    String type = picture.sheet().isEmpty() ? loose : "MarkedSubImage";
    return new String[] {"Type", type, "Path", picture.image(), "Plist", picture.sheet()};
  }

  private static int clamp(int value, int most) {
    return Math.max(0, Math.min(most, value));
  }
}
