package dev.supple.conformance;

import java.io.IOException;
import java.io.InputStream;
import java.security.CodeSource;
import java.util.Objects;

/** Defines the classes of one jar afresh and shares all others, as a framework does when it installs a bundle again. */
final class CopyLoader extends ClassLoader {
    private final Class<?> member;

    /** Copies the jar, bundle or folder that a class came from. */
    CopyLoader(Class<?> member) {
        super(member.getClassLoader());
        this.member = member;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> known = findLoadedClass(name);
        if (known != null) {
            return known;
        }
        Class<?> original = getParent().loadClass(name);
        if (!Objects.equals(sourceOf(original), sourceOf(member))) {
            return original;
        }
        try (InputStream in = original.getResourceAsStream("/" + name.replace('.', '/') + ".class")) {
            byte[] code = in.readAllBytes();
            return defineClass(name, code, 0, code.length);
        } catch (IOException unreadable) {
            throw new ClassNotFoundException(name, unreadable);
        }
    }

    /** As text, because comparing URLs would look their hosts up. */
    private static String sourceOf(Class<?> type) {
        CodeSource source = type.getProtectionDomain().getCodeSource();
        return source == null ? "" : String.valueOf(source.getLocation());
    }
}
