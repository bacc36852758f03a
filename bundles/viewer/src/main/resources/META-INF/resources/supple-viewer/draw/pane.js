// The picture of one world: its bodies, overlays and light.

import { Group, Scene } from 'three';
import { BACKGROUND, fieldOf } from './colours.js';
import { Fills } from './fills.js';
import { Lights } from './lights.js';
import { Overlays } from './overlays.js';
import { Particles } from './particles.js';
import { RigidBodies } from './rigid.js';
import { Skin } from './skin.js';
import { Tubes } from './tubes.js';

export class Pane {
  scene = new Scene();
  #soft;
  #softGroup = new Group();
  #overlays;
  #lights;

  constructor(bodies, dimension) {
    this.particles = new Particles(bodies.soft, dimension);
    this.rigid = new RigidBodies(bodies.rigid, dimension);
    this.#soft = [dimension === 3 ? new Skin(this.particles) : new Fills(this.particles), new Tubes(this.particles)];
    this.#overlays = new Overlays(dimension);
    this.#softGroup.add(...this.#soft.map(part => part.object));
    this.scene.add(this.#softGroup, this.rigid.object, this.#overlays.object);
    this.scene.background = BACKGROUND;
    if (dimension === 3) this.#lights = new Lights(this.scene);
  }

  show(state, scale) {
    this.particles.update(state.positions);
    this.rigid.update(state.poses);
    // Particles and elements lie a particle's radius under the skin, which would hide them.
    const field = fieldOf(state);
    const bare = field !== undefined || state.overlays.some(overlay => overlay.layer === 'PARTICLES');
    this.#soft.forEach(part => part.update(bare, field));
    this.#overlays.update(state.overlays, scale);
  }

  movingBoxes() {
    return [...this.particles.bodies.map(body => body.box), ...this.rigid.movingBoxes()];
  }

  /** Returns what a ray meets first, or else a particle that it misses by less than `reach`. */
  pick(caster, reach) {
    const [hit] = caster.intersectObjects([this.#softGroup, this.rigid.object]);
    const rigid = hit && this.rigid.bodyAt(hit);
    if (hit && !rigid) return this.particles.nearest(hit.object.userData.particlesAt(hit), hit.point);
    if (rigid && !rigid.fixed) return rigid;
    return this.particles.beside(caster.ray, reach, hit?.distance ?? Infinity) ?? rigid;
  }

  adaptTo(camera) {
    this.#lights?.fit(camera.target, camera.span());
    this.rigid.setTileSize(2 ** Math.round(Math.log2(camera.span() / 5)));
  }

  dispose() {
    this.scene.traverse(object => {
      object.geometry?.dispose();
      object.material?.dispose();
      object.dispose?.();
    });
  }
}
