package batchscope.app.properties.model;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import batchscope.app.assets.AssetItem;
import batchscope.renderer.material.BlendFactor;
import batchscope.renderer.material.BlendFunc;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.edit.Edit;
import batchscope.scenes.edit.timeline.Keying;
import batchscope.scenes.node.armature.Armature;
import batchscope.scenes.property.BadValueException;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.PropertyOwner;
import batchscope.scenes.property.PropertyTable;
import batchscope.scenes.property.ValueType;
import batchscope.scenes.property.ValueType.Kind;
import batchscope.scenes.property.ValueTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A property, or a part of one at any depth, in all the edited objects at once. A change leaves the
 * rest of each value as it is. An unfit value throws a {@link BadValueException}.
 */
public final class PropertyField {
  /** Reads this part, and puts another in its place in the data of the whole property. */
  private record Lens(
      Function<PropertyOwner, Object> read, BiFunction<PropertyOwner, Object, Object> embed) {}

  private final EditedObjects subject;
  private final Property<?> root;
  private final Property<?> property;
  private final ValueType<?> type;
  private final Lens viewTransform;
  private final Function<PropertyOwner, Object> defaults;

  private PropertyField(
      EditedObjects subject,
      Property<?> root,
      Property<?> property,
      ValueType<?> type,
      Lens viewTransform,
      Function<PropertyOwner, Object> defaults) {
    this.subject = subject;
    this.root = root;
    this.property = property;
    this.type = type;
    this.viewTransform = viewTransform;
    this.defaults = defaults;
  }

  public static <T> PropertyField of(EditedObjects subject, Property<T> property) {
    // Controls read at every frame that is played, and a mesh or a timeline is long to spell out.
    Function<T, Object> edited = PlainData.speller(property.type());
    Function<T, Object> usual = PlainData.speller(property.type());
    return new PropertyField(
        subject,
        property,
        property,
        property.type(),
        new Lens(
            owner -> edited.apply(subject.keying().edited(owner, property)), (owner, data) -> data),
        owner -> usual.apply(owner.table().defaultOf(property)));
  }

  /** The fields of a struct. */
  public List<PropertyField> members() {
    PropertyTable table = requireNonNull(type.fields());
    return table.properties().stream()
        .map(
            member ->
                keyed(member, member.type(), member.key(), PlainData.defaultOf(table, member)))
        .toList();
  }

  /** An entry of a map. */
  public PropertyField entry(String key) {
    ValueType<?> element = requireNonNull(type.element());
    return keyed(property, element, key, PlainData.blank(element));
  }

  private PropertyField keyed(
      Property<?> named, ValueType<?> partType, String key, Object otherwise) {
    Lens part =
        new Lens(
            owner -> PlainData.map(read(owner)).getOrDefault(key, otherwise),
            (owner, data) ->
                viewTransform.embed.apply(owner, PlainData.with(read(owner), key, data)));
    return new PropertyField(subject, root, named, partType, part, owner -> otherwise);
  }

  /** An item of a list, or a component of a pair, rectangle or uniform. */
  public PropertyField item(int index) {
    ValueType<?> element = requireNonNullElse(type.element(), ValueTypes.NUMBER);
    Lens part =
        new Lens(
            owner -> PlainData.list(read(owner)).get(index),
            (owner, data) ->
                viewTransform.embed.apply(
                    owner, PlainData.changed(read(owner), all -> all.set(index, data))));
    return new PropertyField(
        subject, root, property, element, part, owner -> PlainData.blank(element));
  }

  /** What an optional holds or, while it is absent, would hold if it were switched on. */
  public PropertyField content() {
    ValueType<?> element = requireNonNull(type.element());
    Function<PropertyOwner, Object> read =
        owner ->
            read(owner).equals(PlainData.ABSENT)
                ? EffectiveDefaults.valueOf(owner, property)
                    .orElseGet(() -> PlainData.blank(element))
                : read(owner);
    return as(element, read, (old, data) -> data);
  }

  /** The source (0) or destination (1) factor of a blend. */
  public PropertyField factor(int index) {
    Function<Object, List<String>> factors =
        data -> {
          BlendFunc blend = ValueTypes.BLEND.parse(data);
          return List.of(blend.source().name(), blend.destination().name());
        };
    return as(
        ValueTypes.choice(BlendFactor.class),
        owner -> factors.apply(read(owner)).get(index),
        (old, data) -> PlainData.changed(factors.apply(old), both -> both.set(index, data)));
  }

  /** The same data, taken as a value of another type. */
  public PropertyField as(ValueType<?> other) {
    return as(other, viewTransform.read, (old, data) -> data);
  }

  private PropertyField as(
      ValueType<?> other, Function<PropertyOwner, Object> read, BinaryOperator<Object> merge) {
    Lens part =
        new Lens(
            read,
            (owner, data) -> viewTransform.embed.apply(owner, merge.apply(read(owner), data)));
    return new PropertyField(subject, root, property, other, part, defaults);
  }

  public EditedObjects subject() {
    return subject;
  }

  /** The nearest declaration: this field's own, or that of what it is an item of. */
  public Property<?> property() {
    return property;
  }

  public ValueType<?> type() {
    return type;
  }

  /** Whether this is a whole property of the owners. */
  public boolean isWhole() {
    return property.equals(root) && type.equals(root.type());
  }

  Object read(PropertyOwner owner) {
    return viewTransform.read.apply(owner);
  }

  /** Each owner's data. */
  public Stream<Object> values() {
    return subject.owners().stream().map(this::read);
  }

  /** The data, unless the owners differ in it. */
  public Optional<Object> common() {
    Object first = read(subject.owners().get(0));
    return values().skip(1).allMatch(first::equals) ? Optional.of(first) : Optional.empty();
  }

  /** Whether this is a node's image, which also stands for the frame that may take its place. */
  public boolean isPicture() {
    return isWhole() && root.equals(Picture.IMAGE) && subject.has(Picture.FRAME);
  }

  /** For a field that {@link #isPicture}: the picture, unless the owners differ in it. */
  public Optional<Picture> commonPicture() {
    Stream<Picture> pictures =
        subject.owners().stream()
            .map(
                owner -> {
                  Function<Property<String>, String> part =
                      each -> subject.keying().edited(owner, each);
                  return new Picture(
                      part.apply(Picture.IMAGE),
                      part.apply(Picture.SHEET),
                      part.apply(Picture.FRAME),
                      part.apply(Picture.ATLAS));
                });
    List<Picture> different = pictures.distinct().limit(2).toList();
    return different.size() == 1 ? Optional.of(different.get(0)) : Optional.empty();
  }

  public boolean isDefault() {
    if (isPicture()) {
      return commonPicture().filter(Picture::isEmpty).isPresent();
    }
    return subject.owners().stream().allMatch(owner -> read(owner).equals(defaults.apply(owner)));
  }

  /** Whether the timeline or a device's layout shows another value than is stored. */
  public boolean isOverridden() {
    return isWhole()
        && subject.owners().stream().anyMatch(owner -> !owner.get(root).equals(owner.stored(root)))
        && !(subject.keying().isAutomatic() && keyMark() != Keying.Mark.NONE);
  }

  public Keying.Mark keyMark() {
    return isWhole() ? subject.keying().mark(subject.owners(), root) : Keying.Mark.NONE;
  }

  /** Sets a key at the playhead, or takes away the one that is there. */
  public void toggleKey() {
    String verb = keyMark() == Keying.Mark.ON_KEY ? "Delete Key of " : "Key ";
    subject
        .history()
        .perform(
            verb + PropertyLabels.title(root), subject.keying().toggleKey(subject.owners(), root));
  }

  /** Why the document's format cannot hold it, if it cannot. */
  public Optional<String> whyDisabled() {
    return subject.whyNot(root);
  }

  public void set(Object data) {
    change(old -> data);
  }

  public void change(UnaryOperator<Object> change) {
    subject.history().perform(stepName(), edit(owner -> change.apply(read(owner))));
  }

  /** Like {@link #change}, but a run of such changes to this field is one step. */
  public void adjust(UnaryOperator<Object> change) {
    subject.history().repeat(stepName(), this, edit(owner -> change.apply(read(owner))));
  }

  public void reset() {
    if (isPicture()) {
      choose(AssetItem.named(""));
    } else {
      subject.history().perform("Reset " + PropertyLabels.title(root), edit(defaults));
    }
  }

  /** Switches an optional value on, with what is in effect, or off. */
  public void setPresent(boolean present) {
    PropertyField content = content();
    subject
        .history()
        .perform(stepName(), edit(present ? content::read : owner -> PlainData.ABSENT));
  }

  /** Takes a file or frame. A node's image and its frame give way to each other. */
  public void choose(AssetItem asset) {
    List<Edit> edits = new ArrayList<>();
    if (type.equals(Picture.TYPE)) {
      set(PlainData.of(Picture.TYPE, asset.picture()));
    } else if (isWhole()
        && subject.has(Picture.FRAME)
        && (root.equals(Picture.IMAGE) || root.equals(Picture.FRAME))) {
      for (PropertyOwner owner : subject.owners()) {
        asset.picture().spread((part, value) -> edits.add(Edit.set(owner, part, value)));
      }
      subject
          .history()
          .perform(stepName(), subject.keying().route(subject.owners(), Edit.all(edits)));
    } else if (root.equals(Armature.FILE)) {
      List<String> names = Armature.animationsOf(asset.path(), subject.scene().assets());
      edits.add(edit(owner -> asset.path()));
      for (PropertyOwner owner : subject.owners()) {
        if (!names.isEmpty() && !names.contains(owner.stored(Armature.ANIMATION))) {
          edits.add(Edit.set(owner, Armature.ANIMATION, names.get(0)));
        }
      }
      subject.history().perform(stepName(), Edit.all(edits));
    } else {
      set(type.kind() == Kind.FRAME ? asset.frame() : asset.path());
    }
  }

  String stepName() {
    return "Set " + PropertyLabels.title(root);
  }

  Edit edit(Function<PropertyOwner, Object> next) {
    List<Edit> edits = new ArrayList<>();
    for (PropertyOwner owner : subject.owners()) {
      Object data = next.apply(owner);
      if (!data.equals(PlainData.ABSENT)) {
        type.parse(
            data); // The part is checked alone first, so that an error does not list the path to
        // it.
      }
      edits.add(subject.assign(owner, root, viewTransform.embed.apply(owner, data)));
    }
    return subject.keying().route(subject.owners(), Edit.all(edits));
  }
}
