package batchscope.scenes.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import batchscope.scenes.file.XmlTag.Attribute;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The text of an XML file as a tree that can be edited. It is printed in the encoding, line ends
 * and indentation that it came with, so whatever was not edited stays byte for byte.
 */
public final class XmlText {
  private static final String QUOTED = "\"[^\"]*+\"|'[^']*+'";
  private static final Pattern ATTRIBUTE =
      Pattern.compile("(\\s++)([^\\s=/>]++)(\\s*+=\\s*+(?:" + QUOTED + "))");

  /** A comment, CDATA, an instruction or a declaration; else an end tag; else a start tag. */
  private static final Pattern MARKUP =
      Pattern.compile(
          "<!--.*?-->|<!\\[CDATA\\[.*?]]>|<\\?.*?\\?>|<!(?:[^\"'\\[>]++|%s)*+".formatted(QUOTED)
              + "|(?<end></[^>]*+>)"
              + "|<(?<name>[^\\s/>]++)(?<attributes>(?:%s)*+)(?<gap>\\s*+)(?<closed>/?)>"
                  .formatted(ATTRIBUTE),
          Pattern.DOTALL);

  /** How to begin a line, and what each level adds to it. */
  private record Layout(String newline, String step) {}

  private final XmlTag outside = new XmlTag("");
  private final Map<XmlElement, XmlTag> tags = new HashMap<>();
  private final Charset charset;

  private XmlText(Charset charset) {
    this.charset = charset;
  }

  /**
   * The text in {@code bytes}.
   *
   * @param document what {@link Xml#parse} made of {@code bytes}
   */
  public static XmlText of(byte[] bytes, XmlElement document) throws BadFileException {
    XmlText text = new XmlText(Charset.forName(document.encoding));
    text.scan(new String(bytes, text.charset));
    text.pair(document, text.outside.children.get(0));
    return text;
  }

  /** Spells tabs and line breaks in attributes as references. Every tag ends on the same line. */
  static String withBreaksEscaped(String source) {
    StringBuilder escaped = new StringBuilder();
    Matcher markup = MARKUP.matcher(source);
    while (markup.find()) {
      String text = markup.group();
      if (markup.group("name") != null) {
        text =
            Pattern.compile(QUOTED)
                .matcher(text)
                .replaceAll(value -> Matcher.quoteReplacement(escapeBreaks(value.group())));
      }
      markup.appendReplacement(escaped, Matcher.quoteReplacement(text));
    }
    return markup.appendTail(escaped).toString();
  }

  private static String escapeBreaks(String quoted) {
    return quoted.replace("\t", "&#x9;").replaceAll("\r\n?|\n", "&#xA;")
        + quoted.replaceAll("[^\r\n]", "");
  }

  private void scan(String source) {
    XmlTag open = outside;
    int done = 0;
    for (Matcher markup = MARKUP.matcher(source); markup.find(); ) {
      if (markup.group("end") != null) {
        open.tail = source.substring(done, markup.start());
        open.endTag = markup.group();
        open = requireNonNull(open.home);
        done = markup.end();
      } else if (markup.group("name") != null) {
        XmlTag tag = new XmlTag(markup.group("name"));
        tag.home = open;
        tag.lead = source.substring(done, markup.start());
        tag.gap = markup.group("gap");
        ATTRIBUTE
            .matcher(markup.group("attributes"))
            .results()
            .forEach(
                it -> tag.attributes.add(new Attribute(it.group(1), it.group(2), it.group(3))));
        open.children.add(tag);
        open = markup.group("closed").isEmpty() ? tag : open;
        done = markup.end();
      }
    }
    outside.tail = source.substring(done);
  }

  private void pair(XmlElement element, XmlTag tag) throws BadFileException {
    if (element.children.size() != tag.children.size()) {
      throw element.error("elements that come from an XML entity cannot be saved back");
    }
    tags.put(element, tag);
    for (int i = 0; i < tag.children.size(); i++) {
      pair(element.children.get(i), tag.children.get(i));
    }
  }

  /** How an element of the document is spelled. */
  public XmlTag tagOf(XmlElement element) {
    return requireNonNull(tags.get(element));
  }

  public boolean hasComments() {
    return Stream.concat(Stream.of(outside), tags.values().stream())
        .anyMatch(tag -> tag.lead.contains("<!--") || tag.tail.contains("<!--"));
  }

  /** A character that the file's encoding lacks is written as a reference. */
  public byte[] toBytes() {
    XmlTag root = outside.children.get(0);
    StringBuilder text = new StringBuilder(root.lead);
    print(root, "", false, layoutOf(root), text);
    text.append(outside.tail);
    CharsetEncoder encoder = charset.newEncoder();
    if (charset.equals(UTF_8)) {
      return text.toString().getBytes(UTF_8);
    }
    StringBuilder encodable = new StringBuilder();
    text.codePoints()
        .forEach(
            c -> {
              if (c < 128 || encoder.canEncode(Character.toString(c))) {
                encodable.appendCodePoint(c);
              } else {
                encodable.append("&#").append(c).append(';');
              }
            });
    return encodable.toString().getBytes(charset);
  }

  /** An element laid out afresh, with {@code step} as the indentation of each level. */
  public static String print(XmlTag tag, String newline, String step) {
    StringBuilder text = new StringBuilder();
    print(tag, "", true, new Layout(newline, step), text);
    return text.toString();
  }

  private static Layout layoutOf(XmlTag root) {
    String lead = root.children.isEmpty() ? "" : root.children.get(0).lead;
    String newline = Stream.of("\r\n", "\n", "\r").filter(lead::contains).findFirst().orElse("");
    return new Layout(newline, indentOf(lead));
  }

  private static String indentOf(String lead) {
    String space = lead.substring(lead.stripTrailing().length());
    return space.substring(Math.max(space.lastIndexOf('\n'), space.lastIndexOf('\r')) + 1);
  }

  private static String indented(String lead, String newLine) {
    String text = lead.strip();
    return (text.startsWith("<!--") ? newLine + text : lead.stripTrailing()) + newLine;
  }

  /**
   * @param moved whether the tag is new here, so that all within it is indented afresh
   */
  private static void print(
      XmlTag tag, String indent, boolean moved, Layout layout, StringBuilder out) {
    out.append('<').append(tag.name());
    tag.attributes.forEach(each -> out.append(each.lead()).append(each.name()).append(each.rest()));
    out.append(tag.gap).append(tag.endTag.isEmpty() ? "/>" : ">");
    Optional<XmlTag> settled =
        tag.children.stream().filter(child -> !moved && child.home == tag).findFirst();
    String inner = settled.map(child -> indentOf(child.lead)).orElse(indent + layout.step);
    for (XmlTag child : tag.children) {
      boolean stays = !moved && child.home == tag;
      out.append(stays ? child.lead : indented(child.lead, layout.newline + inner));
      print(child, stays ? indentOf(child.lead) : inner, !stays, layout, out);
    }
    boolean tailStays = tag.children.isEmpty() || settled.isPresent();
    out.append(tailStays ? tag.tail : tag.tail.stripTrailing() + layout.newline + indent);
    out.append(tag.endTag);
  }
}
