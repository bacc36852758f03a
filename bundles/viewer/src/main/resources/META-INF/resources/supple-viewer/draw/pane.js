// The picture of one world: its bodies, overlays and light.

import { Scene } from 'three';
import { BACKGROUND } from './colours.js';
import { Lights } from './lights.js';
import { Overlays } from './overlays.js';
import { RigidBodies } from './rigid.js';
import { SoftBodies } from './soft.js';

export class Pane {
  scene = new Scene();
  #soft;
  #rigid;
  #overlays;
  #lights;

  constructor(bodies, dimension) {
    this.#soft = new SoftBodies(bodies.soft, dimension);
    this.#rigid = new RigidBodies(bodies.rigid, dimension);
    this.#overlays = new Overlays(dimension);
    this.scene.add(this.#soft.object, this.#rigid.object, this.#overlays.object);
    this.scene.background = BACKGROUND;
    if (dimension === 3) this.#lights = new Lights(this.scene);
  }

  show(state, scale) {
    this.#soft.update(state);
    this.#rigid.update(state.poses);
    this.#overlays.update(state.overlays, scale);
  }

  movingBoxes() {
    return [...this.#soft.boxes(), ...this.#rigid.movingBoxes()];
  }

  fixedBoxes() {
    return this.#rigid.fixedBoxes();
  }

  /** Returns what a ray meets first, or else a particle that it misses by less than `reach`. */
  pick(caster, reach) {
    const hits = caster.intersectObjects([...this.#soft.targets(), this.#rigid.object]);
    const flat = this.#lights === undefined;
    // In 2D all hits are equally far, so the one drawn on top is taken.
    const hit = flat ? hits.sort((a, b) => b.object.renderOrder - a.object.renderOrder)[0] : hits[0];
    const rigid = hit && this.#rigid.bodyAt(hit);
    if (hit && !rigid) return this.#soft.particleAt(hit);
    if (rigid && !rigid.fixed) return rigid;
    return this.#soft.particleBeside(caster.ray, reach, flat || !hit ? Infinity : hit.distance) ?? rigid;
  }

  adaptTo(camera) {
    this.#lights?.fit(camera.target, camera.span());
    this.#rigid.setTileSize(2 ** Math.round(Math.log2(camera.span() / 5)));
  }

  dispose() {
    this.scene.traverse(object => {
      object.geometry?.dispose();
      object.material?.dispose();
      object.dispose?.();
    });
  }
}
