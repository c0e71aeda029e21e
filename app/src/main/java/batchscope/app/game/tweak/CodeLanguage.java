package batchscope.app.game.tweak;

import batchscope.renderer.frame.Engine;
import batchscope.renderer.material.BlendFunc;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Pattern;

/** How a game's language spells the few things that tweaks need. */
public enum CodeLanguage {
  CPP("C++"),
  LUA("Lua");

  private final String title;

  CodeLanguage(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  private String either(String cpp, String lua) {
    return this == CPP ? cpp : lua;
  }

  String statement(String expression) {
    return expression + either(";", "");
  }

  String declaration(String name, String value) {
    return statement(either("auto ", "local ") + name + " = " + value);
  }

  /** A line break would end it, and a last backslash would take the next line of C++ into it. */
  String comment(String text) {
    return either("// ", "-- ") + text.replaceAll("[\\p{Cntrl}\\\\]|\\?\\?/", " ").stripTrailing();
  }

  String member(String object, String call) {
    return object + either("->", ":") + call;
  }

  String cast(String type, String object) {
    return either("dynamic_cast<" + type + "*>(" + object + ")", object);
  }

  String director() {
    return either("Director::getInstance()", "cc.Director:getInstance()");
  }

  String childAt(int index) {
    return either("getChildren().at(" + index + ")", "getChildren()[" + (index + 1) + "]");
  }

  String number(float number) {
    String digits = new BigDecimal(Float.toString(number)).stripTrailingZeros().toPlainString();
    return digits.contains(".") ? digits + either("f", "") : digits;
  }

  /** Two question marks may begin a trigraph. */
  String text(String text) {
    String escape = either("\\\\%03o", "\\\\%03d");
    return '"'
        + Pattern.compile("\\p{Cntrl}|(?<=\\?)\\?")
            .matcher(text.replace("\\", "\\\\").replace("\"", "\\\""))
            .replaceAll(found -> String.format(Locale.ROOT, escape, (int) found.group().charAt(0)))
        + '"';
  }

  /** A widget hides the setter that takes two numbers. */
  String point(String x, String y) {
    return either("Vec2(", "cc.p(") + x + ", " + y + ")";
  }

  String color(int red, int green, int blue) {
    return either("Color3B(", "cc.c3b(") + red + ", " + green + ", " + blue + ")";
  }

  /** From 4.0 on the factors are the back end's own, not GL's. */
  String blend(BlendFunc blend, Engine engine) {
    boolean hasBackEnd =
        engine.mergesBy() == Engine.MergeRule.PROGRAM_TYPE
            || engine.mergesBy() == Engine.MergeRule.BATCH_ID;
    String prefix =
        hasBackEnd ? either("backend::BlendFactor::", "ccb.BlendFactor.") : either("GL_", "gl.");
    String factors = prefix + blend.source() + ", " + prefix + blend.destination();
    return either(
        blend.presetName().map("BlendFunc::"::concat).orElse("{" + factors + "}"),
        "cc.blendFunc(" + factors + ")");
  }
}
