package batchscope.scenes.file;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.Locator2;
import org.xml.sax.helpers.DefaultHandler;
import org.xml.sax.helpers.LocatorImpl;

/** Parses XML without ever loading a DTD or an external entity. */
public final class Xml {
  /** Studio spends two elements on each level of nodes, and a few around them. */
  private static final int MAX_DEPTH = 2 * Limits.NESTING + 32;

  /** Setting a parser up takes longer than reading most files with it. */
  private static final ThreadLocal<SAXParser> PARSER = ThreadLocal.withInitial(Xml::parser);

  private Xml() {}

  /** The root element of {@code file}. */
  public static XmlElement read(Path file) throws BadFileException {
    return parse(file, Limits.read(file));
  }

  /** The root element of {@code bytes}; errors name {@code file}. */
  public static XmlElement parse(Path file, byte[] bytes) throws BadFileException {
    XmlElement root = parse(file, new InputSource(new ByteArrayInputStream(bytes)));
    // XML turns a tab or a line break in an attribute into a space, but the engine keeps it.
    String text = new String(bytes, Charset.forName(root.encoding));
    if (!mayBreakInAttribute(text)) {
      return root;
    }
    String escaped = XmlText.withBreaksEscaped(text.replace("\ufeff<", "<"));
    XmlElement kept = parse(file, new InputSource(new StringReader(escaped)));
    kept.encoding = root.encoding;
    return kept;
  }

  /** Whether a quoted value that follows an equals sign holds a tab or a line break. */
  private static boolean mayBreakInAttribute(String text) {
    for (int equals = text.indexOf('='); equals >= 0; equals = text.indexOf('=', equals + 1)) {
      int at = equals + 1;
      while (at < text.length() && text.charAt(at) <= ' ') {
        at++;
      }
      char quote = at < text.length() ? text.charAt(at) : ' ';
      if (quote == '"' || quote == '\'') {
        for (at++; at < text.length() && text.charAt(at) != quote; at++) {
          if (text.charAt(at) < ' ') {
            return true;
          }
        }
      }
    }
    return false;
  }

  private static XmlElement parse(Path file, InputSource source) throws BadFileException {
    TreeBuilder builder = new TreeBuilder(file);
    try {
      PARSER.get().parse(source, builder);
    } catch (SAXParseException e) {
      throw new BadFileException(
          file, e.getLineNumber(), e.getColumnNumber(), "malformed XML: " + e.getMessage());
    } catch (SAXException | IOException e) {
      throw new BadFileException(file, "malformed XML: " + e.getMessage());
    }
    // The parser outlives this call, and keeps its last handler.
    return builder.open.pop().children.get(0);
  }

  /** Text for an attribute or an element. A character that XML cannot hold becomes U+FFFD. */
  public static String escape(String text) {
    StringBuilder xml = new StringBuilder();
    for (int c : text.codePoints().toArray()) {
      switch (c) {
        case '&' -> xml.append("&amp;");
        case '<' -> xml.append("&lt;");
        case '>' -> xml.append("&gt;");
        case '"' -> xml.append("&quot;");
        case '\t' -> xml.append("&#x9;");
        case '\n' -> xml.append("&#xA;");
        case '\r' -> xml.append("&#xD;");
        default -> xml.appendCodePoint(isCharacter(c) ? c : 0xfffd);
      }
    }
    return xml.toString();
  }

  private static boolean isCharacter(int c) {
    return c >= ' ' && c != 0xfffe && c != 0xffff && Character.getType(c) != Character.SURROGATE;
  }

  private static SAXParser parser() {
    try {
      SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
      factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
      factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
      SAXParser parser = factory.newSAXParser();
      // The builder has its own depth limit; newer JDKs default to a lower one.
      parser.setProperty("jdk.xml.maxElementDepth", 0);
      return parser;
    } catch (ParserConfigurationException | SAXException e) {
      throw new IllegalStateException("The JDK's XML parser lacks a standard feature", e);
    }
  }

  private static final class TreeBuilder extends DefaultHandler {
    private final Path file;
    private final Deque<XmlElement> open = new ArrayDeque<>();
    private final Deque<StringBuilder> texts = new ArrayDeque<>();
    private Locator locator = new LocatorImpl();

    TreeBuilder(Path file) {
      this.file = file;
      open.push(new XmlElement(file, 1, 1, "document"));
    }

    @Override
    public void setDocumentLocator(Locator documentLocator) {
      locator = documentLocator;
    }

    @Override
    public void startElement(String uri, String localName, String name, Attributes attributes)
        throws SAXException {
      if (open.size() > MAX_DEPTH) {
        throw new SAXParseException(
            "nested deeper than the limit of " + Limits.NESTING + " nodes", locator);
      }
      XmlElement element =
          new XmlElement(file, locator.getLineNumber(), locator.getColumnNumber(), name);
      element.attributes = new String[2 * attributes.getLength()];
      for (int i = 0; i < attributes.getLength(); i++) {
        element.attributes[2 * i] = attributes.getQName(i);
        element.attributes[2 * i + 1] = attributes.getValue(i);
      }
      if (open.size() == 1 && locator instanceof Locator2 detailed) {
        element.encoding = detailed.getEncoding();
      }
      open.element().children.add(element);
      open.push(element);
      texts.push(new StringBuilder());
    }

    @Override
    public void characters(char[] characters, int start, int length) {
      texts.element().append(characters, start, length);
    }

    @Override
    public void endElement(String uri, String localName, String name) {
      String text = texts.pop().toString();
      open.pop().text = text.isBlank() ? "" : text;
    }
  }
}
