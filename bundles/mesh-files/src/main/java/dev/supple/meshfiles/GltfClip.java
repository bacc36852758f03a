package dev.supple.meshfiles;

import de.javagl.jgltf.impl.v2.Animation;
import de.javagl.jgltf.impl.v2.AnimationChannel;
import de.javagl.jgltf.impl.v2.AnimationSampler;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** One animation of a glTF file, sampled as its specification says: by steps, linearly or by cubic splines. */
final class GltfClip {
    final String name;

    private final Map<GltfNodes.Target, Curve> curves = new HashMap<>();
    private double duration;

    private GltfClip(String name) {
        this.name = name;
    }

    static List<GltfClip> readAll(GltfData data) throws IOException {
        List<GltfClip> clips = new ArrayList<>();
        for (int index = 0; index < GltfData.orEmpty(data.json.getAnimations()).size(); index++) {
            Animation animation = data.item(data.json.getAnimations(), "animations", index);
            GltfClip clip = new GltfClip(Objects.requireNonNullElse(animation.getName(), Integer.toString(index)));
            for (AnimationChannel channel : GltfData.orEmpty(animation.getChannels())) {
                if (channel != null
                        && channel.getTarget() != null
                        && channel.getTarget().getNode() != null
                        && String.valueOf(channel.getTarget().getPath()).matches("translation|rotation|scale")) {
                    clip.add(
                            new GltfNodes.Target(
                                    channel.getTarget().getNode(),
                                    channel.getTarget().getPath()),
                            data.item(
                                    animation.getSamplers(),
                                    "animations[" + index + "].samplers",
                                    channel.getSampler()),
                            data);
                }
            }
            clips.add(clip);
        }
        return clips;
    }

    double duration() {
        return duration;
    }

    Map<GltfNodes.Target, double[]> at(double time) {
        Map<GltfNodes.Target, double[]> values = new HashMap<>();
        curves.forEach((target, curve) -> values.put(target, curve.at(time)));
        return values;
    }

    private void add(GltfNodes.Target target, AnimationSampler sampler, GltfData data) throws IOException {
        int width = target.path().equals("rotation") ? 4 : 3;
        String interpolation = Objects.requireNonNullElse(sampler.getInterpolation(), "LINEAR");
        double[] times = data.read(sampler.getInput(), 1);
        if (!Arrays.stream(times).allMatch(Double::isFinite)
                || IntStream.range(1, times.length).anyMatch(key -> times[key] < times[key - 1])) {
            throw data.error("the times of an animation must be finite and rise");
        }
        Curve curve = new Curve(times, data.read(sampler.getOutput(), width), width, interpolation);
        if (curve.values.length != times.length * curve.stride
                || !Arrays.stream(curve.values).allMatch(Double::isFinite)) {
            throw data.error("expected finite values for each of " + times.length + " times");
        }
        curves.put(target, curve);
        duration = Math.max(duration, times[times.length - 1]);
    }

    private static final class Curve {
        private final double[] times;
        private final double[] values;
        private final int width;
        private final boolean stepped;
        /** A spline has a tangent before and after each value. */
        private final int stride;

        Curve(double[] times, double[] values, int width, String interpolation) {
            this.times = times;
            this.values = values;
            this.width = width;
            stepped = interpolation.equals("STEP");
            stride = interpolation.equals("CUBICSPLINE") ? 3 * width : width;
        }

        double[] at(double time) {
            int found = Arrays.binarySearch(times, time);
            int key = Math.max(0, found >= 0 ? found : -found - 2);
            int from = key * stride + (stride - width) / 2;
            double[] value = Arrays.copyOfRange(values, from, from + width);
            if (stepped || key == times.length - 1 || time <= times[key]) {
                return value;
            }
            int to = from + stride;
            double span = times[key + 1] - times[key];
            double t = (time - times[key]) / span;
            if (stride > width) {
                Arrays.setAll(
                        value,
                        i -> (1 + 2 * t) * (1 - t) * (1 - t) * values[from + i]
                                + t * t * (3 - 2 * t) * values[to + i]
                                + span
                                        * t
                                        * (1 - t)
                                        * ((1 - t) * values[from + width + i] - t * values[to - width + i]));
                return value;
            }
            double cosine = width == 3
                    ? 1
                    : IntStream.range(0, 4)
                            .mapToDouble(i -> values[from + i] * values[to + i])
                            .sum();
            double angle = StrictMath.acos(Math.min(1, Math.abs(cosine)));
            double first = angle < 1e-6 ? 1 - t : StrictMath.sin((1 - t) * angle);
            double second = Math.copySign(angle < 1e-6 ? t : StrictMath.sin(t * angle), cosine);
            Arrays.setAll(value, i -> first * values[from + i] + second * values[to + i]);
            return value;
        }
    }
}
