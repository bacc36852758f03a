// Sun, sky and haze for a 3D pane.

import { DirectionalLight, Fog, HemisphereLight, Vector3 } from 'three';
import { BACKGROUND } from './colours.js';

const TOWARD_SUN = new Vector3(-0.3, 1, 0.75).normalize();

export class Lights {
  #sun = new DirectionalLight('#fff6ea', 2);
  #haze = new Fog(BACKGROUND);

  constructor(scene) {
    this.#sun.castShadow = true;
    this.#sun.shadow.mapSize.set(2048, 2048);
    this.#sun.shadow.radius = 2;
    const fill = new DirectionalLight('#e6eeff', 0.6);
    fill.position.set(1, 0.1, 0.1);
    scene.add(this.#sun, this.#sun.target, fill, new HemisphereLight('#f4f8ff', '#c9c4bd', 1.6));
    scene.fog = this.#haze;
  }

  /** Fits the shadows and the haze to a view that is `span` high at `target`. */
  fit(target, span) {
    const { shadow } = this.#sun;
    this.#sun.target.position.copy(target);
    this.#sun.position.copy(target).addScaledVector(TOWARD_SUN, 3 * span);
    const half = 1.2 * span;
    Object.assign(shadow.camera, { left: -half, right: half, bottom: -half, top: half, near: span, far: 6 * span });
    shadow.camera.updateProjectionMatrix();
    shadow.normalBias = span / 200;
    Object.assign(this.#haze, { near: 2.4 * span, far: 7 * span });
  }
}

/** Shadows are looked up a little way along the normal, which would put a sheet that faces down in its own shadow. */
export function shadeFromBothSides(shader) {
  shader.vertexShader = shader.vertexShader.replace('#include <shadowmap_vertex>',
    `transformedNormal *= sign(dot(transformedNormal, mat3(viewMatrix) * vec3(${TOWARD_SUN.toArray()})) + 1e-9);\n$&`);
}
