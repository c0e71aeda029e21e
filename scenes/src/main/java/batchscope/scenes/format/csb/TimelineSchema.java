package batchscope.scenes.format.csb;

import static batchscope.scenes.format.csb.CsbFields.UNUSED;
import static batchscope.scenes.format.csb.CsbFields.constant;
import static batchscope.scenes.format.csb.CsbFields.optional;
import static batchscope.scenes.format.csb.CsbFields.structs;
import static batchscope.scenes.format.csb.CsbFields.table;
import static batchscope.scenes.format.csb.CsbFields.tables;
import static batchscope.scenes.format.csb.CsbFields.text;
import static batchscope.scenes.format.csb.ScalarField.choice;
import static batchscope.scenes.format.csb.ScalarField.flagOn;
import static batchscope.scenes.format.csb.ScalarField.integer;
import static batchscope.scenes.format.csb.ScalarField.number;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.file.XmlTag;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A scene's animation, where each timeline's property decides the layout of its frames. */
final class TimelineSchema {
  static final TableLayout ANIMATION =
      TableLayout.of(
          integer("Duration", 0).always(),
          number("Speed", 0).always(),
          new Timelines(),
          text("ActivedAnimationName"));

  /** The last slot of every frame, though only a value that is interpolated has a use for it. */
  private static final CsbField EASING =
      optional(
          "EasingData",
          table(
              "EasingData",
              TableLayout.of(integer("Type", -1), structs("Points", StructField.point("PointF")))));

  private static final CsbField POINT = frames("PointFrame", 0, StructField.point(""), EASING);
  private static final CsbField SCALE = frames("ScaleFrame", 1, StructField.point(""), EASING);
  private static final CsbField COLOR =
      frames("ColorFrame", 2, StructField.color("Color", 0), EASING);
  private static final CsbField TEXTURE =
      frames("TextureFrame", 3, ResourceField.image("TextureFile"));
  private static final CsbField EVENT = frames("EventFrame", 4, text("Value", ""));
  private static final CsbField INT = frames("IntFrame", 5, integer("Value", 0).always(), EASING);
  private static final CsbField BOOL = frames("BoolFrame", 6, flagOn("Value").always());
  private static final CsbField INNER_ACTION =
      frames(
          "InnerActionFrame",
          7,
          choice("InnerActionType", "LoopAction", "NoLoopAction", "SingleFrame").always(),
          text("CurrentAniamtionName"),
          integer("SingleFrameIndex", 0).always());
  private static final CsbField BLEND = frames("BlendFuncFrame", 8, StructField.blend(""));

  private static final Map<String, CsbField> FRAMES_BY_PROPERTY =
      Map.ofEntries(
          Map.entry("Position", POINT),
          Map.entry("Scale", SCALE),
          Map.entry("RotationSkew", SCALE),
          Map.entry("AnchorPoint", SCALE),
          Map.entry("CColor", COLOR),
          Map.entry("FileData", TEXTURE),
          Map.entry("FrameEvent", EVENT),
          Map.entry("Alpha", INT),
          Map.entry("ZOrder", INT),
          Map.entry("VisibleForFrame", BOOL),
          Map.entry("ActionValue", INNER_ACTION),
          Map.entry("BlendFunc", BLEND));

  /** Studio 2.0 named the type of the frames instead, which the engine no longer reads. */
  private static final Map<String, String> PROPERTY_BY_FRAME_TYPE =
      Map.of(
          "PositionFrame", "Position",
          "ScaleFrame", "Scale",
          "RotationSkewFrame", "RotationSkew",
          "AnchorPointFrame", "AnchorPoint",
          "ColorFrame", "CColor",
          "TextureFrame", "FileData",
          "EventFrame", "FrameEvent",
          "ZOrderFrame", "ZOrder",
          "VisibleFrame", "VisibleForFrame",
          "InnerActionFrame", "ActionValue");

  /** Studio 2.0's colour frames also carried the opacity, which now has a timeline of its own. */
  private static final CsbField OPACITY_OF_COLOR =
      frames("ColorFrame", 5, integer("Alpha", 255).unstored(0), EASING);

  private TimelineSchema() {}

  private static boolean isOld(XmlElement timeline) {
    return !timeline.has("Property");
  }

  /** Each frame is a table with one slot filled, that of its type. */
  private static CsbField frames(String element, int typeSlot, CsbField... value) {
    TableLayout frame = TableLayout.of(integer("FrameIndex", 0).always(), flagOn("Tween"));
    TableLayout otherTypes = new TableLayout(Collections.nCopies(typeSlot, UNUSED));
    return tables("", element, otherTypes.plus(table(frame.plus(value))));
  }

  private static TableLayout timeline(String property, CsbField frames) {
    return TableLayout.of(constant(property), integer("ActionTag", 0).always(), frames);
  }

  private static final class Timelines implements CsbField {
    @Override
    public Value encode(@Nullable XmlElement from, CsbEncoder out) throws BadFileException {
      List<Integer> offsets = new ArrayList<>();
      for (XmlElement timeline : CsbFields.items(from, "")) {
        String frameType = timeline.string("FrameType", "");
        String property =
            timeline.string("Property", PROPERTY_BY_FRAME_TYPE.getOrDefault(frameType, frameType));
        CsbField frames = FRAMES_BY_PROPERTY.get(property);
        if (frames == null && !timeline.children().isEmpty()) {
          throw timeline.error(
              "the timeline of the node with ActionTag "
                  + timeline.string("ActionTag", "0")
                  + " cannot be published: Cocos2d-x 3.17.2 cannot animate \""
                  + property
                  + "\"");
        }
        if (frames != null) {
          offsets.add(timeline(property, frames).encode(timeline, out));
        }
        if (frameType.equals("ColorFrame") && isOld(timeline)) {
          offsets.add(timeline("Alpha", OPACITY_OF_COLOR).encode(timeline, out));
        }
      }
      return out.vector(offsets);
    }

    @Override
    public void decode(FlatTable table, int slot, XmlTag into) throws BadFileException {
      for (FlatTable timeline : table.tables(slot)) {
        String property = timeline.string(0);
        XmlTag element = into.add(new XmlTag("Timeline"));
        timeline(property, FRAMES_BY_PROPERTY.getOrDefault(property, UNUSED))
            .decode(timeline, element);
        element.set("Property", property);
      }
    }
  }
}
