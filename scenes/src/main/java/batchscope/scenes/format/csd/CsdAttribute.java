package batchscope.scenes.format.csd;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.PathMapper;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.property.BadValueException;
import batchscope.scenes.property.Property;
import batchscope.scenes.tree.Node;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Where a value lives in a node's element, and what its absence means. See {@link CsdAttributes}.
 *
 * @param names the attributes and child elements that it covers
 */
record CsdAttribute<T>(List<String> names, Reader<T> reader, BiConsumer<T, NodeMarkup> writer) {
  /** Reads a value from a node's element. */
  interface Reader<T> {
    T read(XmlElement element) throws BadFileException;
  }

  T read(XmlElement element) throws BadFileException {
    return reader.read(element);
  }

  void write(T value, NodeMarkup out) {
    writer.accept(value, out);
  }

  /** The same place, holding another Java type. */
  <U> CsdAttribute<U> as(Function<T, U> wrap, Function<U, T> unwrap) {
    return new CsdAttribute<>(
        names,
        element -> wrap.apply(read(element)),
        (value, out) -> write(unwrap.apply(value), out));
  }

  /** This attribute, written even at its default. */
  CsdAttribute<T> alwaysAs(Function<T, String> spelling) {
    return new CsdAttribute<>(
        names, reader, (value, out) -> out.attribute(names.get(0), spelling.apply(value)));
  }

  /** Two slots that make one value. */
  <U, V> CsdAttribute<V> and(
      CsdAttribute<U> other,
      BiFunction<T, U, V> join,
      Function<V, T> first,
      Function<V, U> second) {
    return new CsdAttribute<>(
        Stream.concat(names.stream(), other.names.stream()).toList(),
        element -> join.apply(read(element), other.read(element)),
        (value, out) -> {
          write(first.apply(value), out);
          other.write(second.apply(value), out);
        });
  }

  /** A value that counts only while the attribute {@code flag} is True. */
  CsdAttribute<Optional<T>> enabledBy(String flag, T whileOff) {
    return CsdAttributes.flag(flag, false)
        .and(
            this,
            (on, value) -> on ? Optional.of(value) : Optional.<T>empty(),
            Optional::isPresent,
            value -> value.orElse(whileOff));
  }

  CsdBinding holds(Property<T> property) {
    return new CsdBinding(
        List.of(property),
        names,
        (element, node, assets) -> readInto(node, property, element),
        (node, out) -> write(node.stored(property), out));
  }

  /** Takes only what a {@code .scene.json} could hold too. */
  private void readInto(Node node, Property<T> property, XmlElement element)
      throws BadFileException {
    try {
      node.set(property, property.type().mapFiles(read(element), PathMapper.UNCHANGED));
    } catch (BadValueException e) {
      element.noteOddity(String.join(" or ", names), e.getMessage() + ", so it is not used here");
    }
  }
}
