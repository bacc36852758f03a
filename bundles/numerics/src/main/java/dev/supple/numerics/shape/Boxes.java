package dev.supple.numerics.shape;

/** Boxes along the axes, held in arrays as six numbers: the least x, y and z, then the greatest. */
public final class Boxes {
    /** Where the box of something without end is cut off, in metres. */
    public static final double FAR = 1e30;

    private Boxes() {}

    /** Returns a new box that holds nothing. */
    public static double[] empty() {
        double[] box = new double[6];
        clear(box, 0);
        return box;
    }

    public static void clear(double[] boxes, int at) {
        for (int axis = 0; axis < 3; axis++) {
            boxes[at + axis] = Double.POSITIVE_INFINITY;
            boxes[at + 3 + axis] = Double.NEGATIVE_INFINITY;
        }
    }

    public static void include(double[] boxes, int at, Vector3 point) {
        for (int axis = 0; axis < 3; axis++) {
            extend(boxes, at + axis, point.get(axis), point.get(axis));
        }
    }

    public static void include(double[] boxes, int at, double[] others, int otherAt) {
        for (int axis = 0; axis < 3; axis++) {
            extend(boxes, at + axis, others[otherAt + axis], others[otherAt + 3 + axis]);
        }
    }

    /** Comparisons, unlike Math.min, pass over a NaN, so one broken box does not hide its neighbours. */
    private static void extend(double[] boxes, int at, double low, double high) {
        boxes[at] = low < boxes[at] ? low : boxes[at];
        boxes[at + 3] = high > boxes[at + 3] ? high : boxes[at + 3];
    }

    public static void grow(double[] boxes, int at, double margin) {
        for (int axis = 0; axis < 3; axis++) {
            boxes[at + axis] -= margin;
            boxes[at + 3 + axis] += margin;
        }
    }

    public static boolean overlap(double[] a, int i, double[] b, int j) {
        return a[i] <= b[j + 3]
                && b[j] <= a[i + 3]
                && a[i + 2] <= b[j + 5]
                && b[j + 2] <= a[i + 5]
                && a[i + 1] <= b[j + 4]
                && b[j + 1] <= a[i + 4];
    }

    /** Returns whether a box that moves by {@code travel} meets one of an array on the way. */
    public static boolean meets(double[] moving, Vector3 travel, double[] boxes, int at) {
        double enter = 0;
        double leave = 1;
        for (int axis = 0; axis < 3; axis++) {
            double low = boxes[at + axis] - moving[3 + axis];
            double high = boxes[at + 3 + axis] - moving[axis];
            double step = travel.get(axis);
            if (step != 0) {
                enter = Math.max(enter, (step > 0 ? low : high) / step);
                leave = Math.min(leave, (step > 0 ? high : low) / step);
            } else if (low > 0 || high < 0) {
                return false;
            }
        }
        return enter <= leave;
    }

    public static double distanceSquared(double[] boxes, int at, Vector3 point) {
        double sum = 0;
        for (int axis = 0; axis < 3; axis++) {
            double outside = Math.max(boxes[at + axis] - point.get(axis), point.get(axis) - boxes[at + 3 + axis]);
            sum += outside > 0 ? outside * outside : 0;
        }
        return sum;
    }
}
