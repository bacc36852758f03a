package dev.supple.engine.state;

/** An archive that takes in a world's state in the user's numbering, without stamps, and changes none of it. */
public abstract class PortableSink extends StateArchive {
    @Override
    public final boolean isRestoring() {
        return false;
    }

    @Override
    public final boolean isPortable() {
        return true;
    }

    @Override
    public final long stamp(long stamp) {
        return stamp;
    }
}
