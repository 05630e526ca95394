package dev.abikit.core.attr;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * All the attributes of a function or a call, by {@link Slot}. It is immutable: each edit returns a new set.
 *
 * <p>Older spellings are upgraded on the way in, as LLVM 22 upgrades them: a function's {@code readonly}
 * becomes {@code memory(read)}, and {@code nocapture} becomes {@code captures(none)}. An attribute in a
 * slot where it is not valid, or a {@code byval} that still lacks its type, is refused with an {@link
 * IllegalArgumentException}.
 */
public final class AttributeSet {
    public static final AttributeSet EMPTY = new AttributeSet(Attributes.EMPTY, Attributes.EMPTY, new Attributes[0]);

    private final Attributes function;
    private final Attributes result;

    /** Ends with the last parameter that has attributes, so that equal sets have equal arrays. Never changed. */
    private final Attributes[] parameters;

    private AttributeSet(Attributes function, Attributes result, Attributes[] parameters) {
        int count = parameters.length;
        while (count > 0 && parameters[count - 1].isEmpty()) {
            count--;
        }
        this.function = function;
        this.result = result;
        this.parameters = count == parameters.length ? parameters : Arrays.copyOf(parameters, count);
    }

    /** Returns the set with these slots. Parameters past the end of the list have no attributes. */
    public static AttributeSet of(Attributes function, Attributes result, List<Attributes> parameters) {
        Attributes[] admitted = parameters.toArray(new Attributes[parameters.size()]);
        for (int index = 0; index < admitted.length; index++) {
            admitted[index] = admit(admitted[index], Position.PARAMETER);
        }
        return new AttributeSet(admit(function, Position.FUNCTION), admit(result, Position.RESULT), admitted);
    }

    private static Attributes admit(Attributes attributes, Position position) {
        if (attributes.isEmpty()) {
            return attributes;
        }
        position.checkAll(attributes);
        if (attributes.needsPointee()) {
            throw new IllegalArgumentException("'byval', 'sret' and 'inalloca' need a type, as in byval(i32)");
        }
        return OlderSpellings.upgrade(attributes, position);
    }

    /** Returns the attributes of the function as a whole. */
    public Attributes function() {
        return function;
    }

    /** Returns the attributes of the result. */
    public Attributes result() {
        return result;
    }

    /** Returns the attributes of a parameter, counted from 0. Past the last one there are none. */
    public Attributes parameter(int index) {
        return index < parameters.length ? parameters[index] : Attributes.EMPTY;
    }

    /** Returns the number of parameters up to the last that has attributes. */
    public int parameterCount() {
        return parameters.length;
    }

    /** Returns the attributes in a slot. */
    public Attributes get(Slot slot) {
        return switch (slot.position()) {
            case FUNCTION -> function;
            case RESULT -> result;
            case PARAMETER -> parameter(slot.index());
        };
    }

    public boolean isEmpty() {
        return function.isEmpty() && result.isEmpty() && parameters.length == 0;
    }

    /** Returns the slots that have attributes: the function, the result, then the parameters in order. */
    public List<Slot> slots() {
        List<Slot> slots = new ArrayList<>();
        if (!function.isEmpty()) {
            slots.add(Slot.FUNCTION);
        }
        if (!result.isEmpty()) {
            slots.add(Slot.RESULT);
        }
        for (int i = 0; i < parameters.length; i++) {
            if (!parameters[i].isEmpty()) {
                slots.add(Slot.parameter(i));
            }
        }
        return List.copyOf(slots);
    }

    /** Returns the first of the {@link #slots} that has an attribute of a kind. */
    public Optional<Slot> find(AttrKind kind) {
        for (Slot slot : slots()) {
            if (get(slot).has(kind)) {
                return Optional.of(slot);
            }
        }
        return Optional.empty();
    }

    /** Adds an attribute to a slot, where it replaces any of its kind or key. */
    public AttributeSet with(Slot slot, Attribute attribute) {
        return replace(slot, get(slot).with(attribute));
    }

    /** Adds attributes to a slot, where they replace any of their kinds or keys. */
    public AttributeSet with(Slot slot, Attributes attributes) {
        return replace(slot, get(slot).merge(attributes));
    }

    public AttributeSet without(Slot slot, AttrKind kind) {
        return replace(slot, get(slot).without(kind));
    }

    public AttributeSet without(Slot slot, String key) {
        return replace(slot, get(slot).without(key));
    }

    /** Removes the kinds and keys of these attributes from a slot, whatever their values. */
    public AttributeSet without(Slot slot, Attributes attributes) {
        return replace(slot, get(slot).toBuilder().removeAll(attributes).build());
    }

    /** Puts these attributes in the place of all that a slot has. */
    public AttributeSet replace(Slot slot, Attributes attributes) {
        Attributes admitted = admit(attributes, slot.position());
        return switch (slot.position()) {
            case FUNCTION -> new AttributeSet(admitted, result, parameters);
            case RESULT -> new AttributeSet(function, admitted, parameters);
            case PARAMETER -> {
                Attributes[] edited = new Attributes[Math.max(parameters.length, slot.index() + 1)];
                Arrays.setAll(edited, this::parameter);
                edited[slot.index()] = admitted;
                yield new AttributeSet(function, result, edited);
            }
        };
    }

    /** Returns the union of both sets, slot by slot. Where they differ over a kind or key, the other's value is kept. */
    public AttributeSet merge(AttributeSet other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        Attributes[] merged = new Attributes[Math.max(parameterCount(), other.parameterCount())];
        for (int i = 0; i < merged.length; i++) {
            merged[i] = parameter(i).merge(other.parameter(i));
        }
        return new AttributeSet(function.merge(other.function), result.merge(other.result), merged);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AttributeSet that
                && function.equals(that.function)
                && result.equals(that.result)
                && Arrays.equals(parameters, that.parameters);
    }

    @Override
    public int hashCode() {
        return (function.hashCode() * 31 + result.hashCode()) * 31 + Arrays.hashCode(parameters);
    }

    /** Returns each slot with its attributes, such as {@code {function: nounwind; parameter 0: signext}}. */
    @Override
    public String toString() {
        var text = new StringJoiner("; ", "{", "}");
        for (Slot slot : slots()) {
            text.add(slot + ": " + get(slot));
        }
        return text.toString();
    }
}
