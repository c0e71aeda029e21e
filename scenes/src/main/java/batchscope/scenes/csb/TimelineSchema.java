package batchscope.scenes.csb;

import static batchscope.scenes.csb.Fields.UNUSED;
import static batchscope.scenes.csb.Fields.constant;
import static batchscope.scenes.csb.Fields.optional;
import static batchscope.scenes.csb.Fields.structs;
import static batchscope.scenes.csb.Fields.table;
import static batchscope.scenes.csb.Fields.tables;
import static batchscope.scenes.csb.Fields.text;
import static batchscope.scenes.csb.Scalar.choice;
import static batchscope.scenes.csb.Scalar.flagOn;
import static batchscope.scenes.csb.Scalar.integer;
import static batchscope.scenes.csb.Scalar.number;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.XmlElement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A scene's animation, where each timeline's property decides the layout of its frames. */
final class TimelineSchema {
  static final Layout ANIMATION =
      Layout.of(
          integer("Duration", 0).always(),
          number("Speed", 0).always(),
          new Timelines(),
          text("ActivedAnimationName"));

  /** The last slot of every frame, though only a value that is interpolated has a use for it. */
  private static final Field EASING =
      optional(
          "EasingData",
          table(
              "EasingData",
              Layout.of(integer("Type", -1), structs("Points", Struct.point("PointF")))));

  private static final Field POINT = frames("PointFrame", 0, Struct.point(""), EASING);
  private static final Field SCALE = frames("ScaleFrame", 1, Struct.point(""), EASING);
  private static final Field COLOR = frames("ColorFrame", 2, Struct.color("Color", 0), EASING);
  private static final Field TEXTURE = frames("TextureFrame", 3, Resource.image("TextureFile"));
  private static final Field EVENT = frames("EventFrame", 4, text("Value", ""));
  private static final Field INT = frames("IntFrame", 5, integer("Value", 0).always(), EASING);
  private static final Field BOOL = frames("BoolFrame", 6, flagOn("Value").always());
  private static final Field INNER_ACTION =
      frames(
          "InnerActionFrame",
          7,
          choice("InnerActionType", "LoopAction", "NoLoopAction", "SingleFrame").always(),
          text("CurrentAniamtionName"),
          integer("SingleFrameIndex", 0).always());
  private static final Field BLEND = frames("BlendFuncFrame", 8, Struct.blend(""));

  private static final Map<String, Field> FRAMES_BY_PROPERTY =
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
  private static final Field OPACITY_OF_COLOR =
      frames("ColorFrame", 5, integer("Alpha", 255).unstored(0), EASING);

  private TimelineSchema() {}

  private static boolean isOld(XmlElement timeline) {
    return !timeline.attributes().containsKey("Property");
  }

  /** Each frame is a table with one slot filled, that of its type. */
  private static Field frames(String element, int typeSlot, Field... value) {
    Layout frame = Layout.of(integer("FrameIndex", 0).always(), flagOn("Tween"));
    Layout otherTypes = new Layout(Collections.nCopies(typeSlot, UNUSED));
    return tables("", element, otherTypes.plus(table(frame.plus(value))));
  }

  private static Layout timeline(String property, Field frames) {
    return Layout.of(constant(property), integer("ActionTag", 0).always(), frames);
  }

  private static final class Timelines implements Field {
    @Override
    public Value encode(@Nullable XmlElement from, Encoder out) throws BadFileException {
      List<Integer> offsets = new ArrayList<>();
      for (XmlElement timeline : Fields.items(from, "")) {
        String frameType = timeline.string("FrameType", "");
        String property =
            timeline.string("Property", PROPERTY_BY_FRAME_TYPE.getOrDefault(frameType, frameType));
        Field frames = FRAMES_BY_PROPERTY.get(property);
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
    public void decode(FlatTable table, int slot, Draft into) throws BadFileException {
      for (FlatTable timeline : table.tables(slot)) {
        String property = timeline.string(0);
        Draft draft = into.append(new Draft("Timeline"));
        timeline(property, FRAMES_BY_PROPERTY.getOrDefault(property, UNUSED))
            .decode(timeline, draft);
        draft.set("Property", property);
      }
    }
  }
}
