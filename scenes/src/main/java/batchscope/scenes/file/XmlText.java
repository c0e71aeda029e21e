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

  /** A comment, CDATA, an instruction or a declaration; else a tag. */
  private static final Pattern MARKUP =
      Pattern.compile(
          "<!--.*?-->|<!\\[CDATA\\[.*?]]>|<\\?.*?\\?>|<!(?:[^\"'\\[>]++|%1$s)*+|(?<tag><(?:[^\"'>]++|%1$s)*+>)"
              .formatted(QUOTED),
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
      if (markup.group("tag") != null) {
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

  /** The parser has already found the text to be well formed. */
  private void scan(String source) {
    Matcher markup = MARKUP.matcher(source);
    XmlTag open = outside;
    int done = 0;
    for (int start = source.indexOf('<'); start >= 0; ) {
      char first = source.charAt(start + 1);
      if (first == '!' || first == '?') {
        start = source.indexOf('<', markup.find(start) ? markup.end() : source.length());
        continue;
      }
      String lead = source.substring(done, start);
      if (first == '/') {
        done = source.indexOf('>', start) + 1;
        open.tail = lead;
        open.endTag = source.substring(start, done);
        open = requireNonNull(open.home);
      } else {
        int nameEnd = endOfName(source, start + 1);
        XmlTag tag = new XmlTag(source.substring(start + 1, nameEnd));
        tag.home = open;
        tag.lead = lead;
        open.children.add(tag);
        int close = scanAttributes(source, nameEnd, tag);
        open = source.charAt(close) == '/' ? open : tag;
        done = source.indexOf('>', close) + 1;
      }
      start = source.indexOf('<', done);
    }
    outside.tail = source.substring(done);
  }

  /** Returns where the tag's closing {@code >} or {@code />} starts. */
  private static int scanAttributes(String source, int from, XmlTag tag) {
    for (int at = from; ; ) {
      int name = endOfSpace(source, at);
      String space = source.substring(at, name);
      if (source.charAt(name) == '/' || source.charAt(name) == '>') {
        tag.gap = space;
        return name;
      }
      int nameEnd = endOfName(source, name);
      int quote = endOfSpace(source, source.indexOf('=', nameEnd) + 1);
      at = source.indexOf(source.charAt(quote), quote + 1) + 1;
      tag.attributes.add(
          new Attribute(space, source.substring(name, nameEnd), source.substring(nameEnd, at)));
    }
  }

  private static int endOfSpace(String source, int from) {
    int at = from;
    while (isSpace(source.charAt(at))) {
      at++;
    }
    return at;
  }

  /** The last two end lines in XML 1.1. */
  private static boolean isSpace(char letter) {
    return letter <= ' ' || letter == 0x85 || letter == 0x2028;
  }

  private static int endOfName(String source, int from) {
    int at = from;
    while (!isSpace(source.charAt(at)) && "=/>".indexOf(source.charAt(at)) < 0) {
      at++;
    }
    return at;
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
