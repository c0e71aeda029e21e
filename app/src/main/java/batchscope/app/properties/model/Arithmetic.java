package batchscope.app.properties.model;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Works out a sum such as {@code (380 - 12) * 2}. */
final class Arithmetic {
  private static final Pattern TOKEN = Pattern.compile("\\d+\\.?\\d*|\\.\\d+|\\S");

  /** This also bounds the depth of brackets. */
  private static final int MOST_CHARACTERS = 200;

  private final Deque<String> tokens;

  private Arithmetic(String text) {
    tokens =
        TOKEN
            .matcher(text)
            .results()
            .map(MatchResult::group)
            .collect(Collectors.toCollection(ArrayDeque::new));
  }

  /** Empty for text that is no sum, or one that divides by zero. */
  static Optional<BigDecimal> evaluate(String text) {
    if (text.length() > MOST_CHARACTERS) {
      return Optional.empty();
    }
    Arithmetic parser = new Arithmetic(text);
    try {
      BigDecimal value = parser.sum();
      return parser.tokens.isEmpty() ? Optional.of(value) : Optional.empty();
    } catch (NumberFormatException | NoSuchElementException | ArithmeticException e) {
      return Optional.empty();
    }
  }

  private BigDecimal sum() {
    BigDecimal value = product();
    while (isNext("+") || isNext("-")) {
      value = tokens.remove().equals("+") ? value.add(product()) : value.subtract(product());
    }
    return value;
  }

  private BigDecimal product() {
    BigDecimal value = factor();
    while (isNext("*") || isNext("/")) {
      value =
          tokens.remove().equals("*")
              ? value.multiply(factor())
              : value.divide(factor(), MathContext.DECIMAL128);
    }
    return value;
  }

  private BigDecimal factor() {
    String token = tokens.remove();
    if (token.equals("-")) {
      return factor().negate();
    }
    if (!token.equals("(")) {
      return new BigDecimal(token);
    }
    BigDecimal inner = sum();
    if (!tokens.remove().equals(")")) {
      throw new NumberFormatException("a bracket is not closed");
    }
    return inner;
  }

  private boolean isNext(String token) {
    return token.equals(tokens.peek());
  }
}
