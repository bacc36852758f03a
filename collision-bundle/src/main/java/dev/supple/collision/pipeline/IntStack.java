package dev.supple.collision.pipeline;

import java.util.Arrays;

/** A list of ints that keeps its capacity. */
final class IntStack {
    int[] items = new int[256];
    int size;

    void push(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, 2 * size);
        }
        items[size++] = item;
    }
}
