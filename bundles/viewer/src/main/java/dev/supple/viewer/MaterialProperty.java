package dev.supple.viewer;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.supple.api.CellModel;
import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Material;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Softness;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** One number of a body's material, with the range of its slider. */
record MaterialProperty(
        String name,
        String label,
        double value,
        double least,
        double most,
        BiFunction<Material, Double, Material> setter) {

    /** Returns the properties that act on a body's elements. */
    static List<MaterialProperty> of(SoftBody body) {
        Material material = body.material();
        Lattice lattice = body.lattice();
        SoftBodySpec spec = body.spec();
        boolean cells = lattice.count(ElementKind.CELL) > 0;
        boolean elastic = cells && spec.cellModel().orElseThrow() != CellModel.VOLUME;
        List<MaterialProperty> all = new ArrayList<>();
        if (elastic) {
            all.add(new MaterialProperty(
                    "youngModulus", "Modulus, Pa", material.youngModulus(), 1e2, 1e9, Material::youngModulus));
            all.add(new MaterialProperty(
                    "poissonRatio", "Poisson’s ratio", material.poissonRatio(), 0, 0.49, Material::poissonRatio));
            all.add(new MaterialProperty(
                    "elasticDampingRatio",
                    "Damping ratio",
                    material.elasticDampingRatio(),
                    0,
                    2,
                    Material::elasticDampingRatio));
        }
        if (lattice.count(ElementKind.EDGE) > (elastic ? lattice.cellEdgeCount() : 0)) {
            all.addAll(new Spring("edgeSoftness", "Edges", "N/m", "N", Material::edgeSoftness, Material::edgeSoftness)
                    .of(material));
        }
        if (lattice.count(ElementKind.BEND_EDGE) + lattice.count(ElementKind.DIHEDRAL) > 0) {
            boolean angles = lattice.count(ElementKind.DIHEDRAL) > 0;
            all.addAll(new Spring(
                            "bendSoftness",
                            "Bending",
                            angles ? "N·m" : "N/m",
                            angles ? "N·m" : "N",
                            Material::bendSoftness,
                            Material::bendSoftness)
                    .of(material));
        }
        if ((cells && !elastic) || spec.volumePreservation()) {
            all.addAll(new Spring(
                            "volumeSoftness",
                            "Volume",
                            "Pa/m³",
                            "Pa",
                            Material::volumeSoftness,
                            Material::volumeSoftness)
                    .of(material));
        }
        if (spec.shapeMatching() || spec.solver().equals(spec.shapeMatcher())) {
            all.addAll(new Spring(
                            "shapeMatchingSoftness",
                            "Shape",
                            "N/m",
                            "N",
                            Material::shapeMatchingSoftness,
                            Material::shapeMatchingSoftness)
                    .of(material));
        }
        all.add(new MaterialProperty(
                "deformationDamping",
                "Settling, 1/s",
                material.deformationDamping(),
                0,
                20,
                Material::deformationDamping));
        material.tearing()
                .strain()
                .ifPresent(strain -> all.add(new MaterialProperty(
                        "tearStrain",
                        "Tears at strain",
                        strain,
                        0.01,
                        5,
                        (old, value) -> old.tearing(old.tearing().strain(value)))));
        return all;
    }

    void describe(ObjectNode target) {
        target.put("name", name)
                .put("label", label)
                .put("value", value)
                .put("least", least)
                .put("most", most);
    }

    /** A softness is two properties: its stiffness, in the unit that it was given in, and its damping ratio. */
    private record Spring(
            String name,
            String label,
            String stiffnessUnit,
            String modulusUnit,
            Function<Material, Softness> getter,
            BiFunction<Material, Softness, Material> setter) {

        List<MaterialProperty> of(Material material) {
            Softness softness = getter.apply(material);
            Softness.Unit unit = softness.unit();
            String symbol = switch (unit) {
                case HERTZ -> "Hz";
                case STIFFNESS -> stiffnessUnit;
                case MODULUS -> modulusUnit;
            };
            return List.of(
                    new MaterialProperty(
                            name,
                            label + ", " + symbol,
                            softness.value(),
                            0.5,
                            unit == Softness.Unit.HERTZ ? 1e3 : 1e7,
                            (old, value) -> setter.apply(
                                    old,
                                    new Softness(unit, value, getter.apply(old).dampingRatio()))),
                    new MaterialProperty(
                            name + ".dampingRatio",
                            "… damping ratio",
                            softness.dampingRatio(),
                            0,
                            2,
                            this::withDampingRatio));
        }

        private Material withDampingRatio(Material material, double dampingRatio) {
            Softness old = getter.apply(material);
            return setter.apply(material, new Softness(old.unit(), old.value(), dampingRatio));
        }
    }
}
