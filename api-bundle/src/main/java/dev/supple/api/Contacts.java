package dev.supple.api;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/** The contacts of a world, as the last step left them. Lists are copies, in an order that is the same in every run. */
@ProviderType
public interface Contacts {
    /** Returns the settings. */
    ContactSettings settings();

    /** Changes the settings from the next step on. A pipeline that is not installed is refused. */
    void setSettings(ContactSettings settings);

    /** Returns whether all dynamic bodies are held still, because the pipeline in use is not installed. */
    boolean isHeld();

    /** Lets the user decide which bodies touch, after groups and masks; null lets all. It is no part of a snapshot. */
    void setFilter(@Nullable ContactFilter filter);

    /** Returns all pairs that touch, sleeping ones too, and all overlaps with sensors. */
    List<Contact> all();

    /** Returns the pairs that a body is in, each with that body first. */
    List<Contact> of(Body body);

    /** Returns the force in N that one body put on another through contact, as the mean over the last step. */
    Vec force(Body on, Body from);

    /** Returns the events of the last step: those of sensors, and of pairs with a surface that has events on. */
    List<ContactEvent> events();

    /** Has a listener called with each event, at the end of the step and on the thread that called it. */
    void addListener(Consumer<ContactEvent> listener);

    /** Stops calling a listener. */
    void removeListener(Consumer<ContactEvent> listener);
}
