// The picture of one world: its bodies, overlays and light.

import { Box3, DirectionalLight, Fog, Group, HemisphereLight, Scene, Vector3 } from 'three';
import { BACKGROUND, fieldOf } from './colours.js';
import { Fills } from './fills.js';
import { Overlays } from './overlays.js';
import { Particles } from './particles.js';
import { RigidBodies } from './rigid.js';
import { Skin } from './skin.js';
import { Tubes } from './tubes.js';

const TOWARD_SUN = new Vector3(-0.35, 1, 0.6).normalize();
/** A fixed collider up to this many times the size of all that moves is framed whole; a larger one is ground. */
const LARGEST_PROP = 2.2;

export class Pane {
  scene = new Scene();
  /** The box about all that can move. */
  moving = new Box3();
  #soft;
  #softGroup = new Group();
  #overlays;
  #sun = new DirectionalLight('#fff6ea', 2);

  constructor(bodies, dimension) {
    this.particles = new Particles(bodies.soft, dimension);
    this.rigid = new RigidBodies(bodies.rigid, dimension);
    this.#soft = [dimension === 3 ? new Skin(this.particles) : new Fills(this.particles), new Tubes(this.particles)];
    this.#overlays = new Overlays(dimension);
    this.#softGroup.add(...this.#soft.map(part => part.object));
    this.scene.add(this.#softGroup, this.rigid.object, this.#overlays.object);
    this.scene.background = BACKGROUND;
    if (dimension === 3) this.#addLights();
  }

  show(state, scale) {
    this.particles.update(state.positions);
    this.rigid.update(state.poses);
    // Particles and elements lie a particle's radius under the skin, which would hide them.
    const field = fieldOf(state);
    const bare = field !== undefined || state.overlays.some(overlay => overlay.layer === 'PARTICLES');
    this.#soft.forEach(part => part.update(bare, field !== undefined));
    this.#overlays.update(state.overlays, scale);
    this.moving.copy(this.particles.box).union(this.rigid.movingBox());
  }

  /** Returns a box that also holds the props near it, and the ground under it. */
  withSurroundings(moving) {
    const box = moving.isEmpty() ? new Box3().expandByPoint(new Vector3()).expandByScalar(1) : moving.clone();
    const centre = box.getCenter(new Vector3());
    const reach = LARGEST_PROP * box.min.distanceTo(box.max);
    for (const fixed of this.rigid.fixedBoxes()) {
      const nearest = fixed.clampPoint(centre, new Vector3());
      if (nearest.distanceTo(centre) > 2 * reach) continue;
      if (fixed.min.distanceTo(fixed.max) <= reach) box.union(fixed);
      else box.expandByPoint(nearest);
    }
    return box;
  }

  /** Returns what a ray meets first, or else a particle that it misses by less than `reach`. */
  pick(caster, reach) {
    const [hit] = caster.intersectObjects([this.#softGroup, this.rigid.object]);
    const rigid = hit && this.rigid.bodyAt(hit);
    if (hit && !rigid) return this.particles.nearest(hit.object.userData.particlesAt(hit), hit.point);
    if (rigid && !rigid.fixed) return rigid;
    return this.particles.beside(caster.ray, reach, hit?.distance ?? Infinity) ?? rigid;
  }

  /** Fits the shadows and the haze to what the camera sees. */
  light(camera) {
    if (!this.scene.fog) return;
    const span = camera.span();
    this.#sun.target.position.copy(camera.target);
    this.#sun.position.copy(camera.target).addScaledVector(TOWARD_SUN, 3 * span);
    const half = 1.1 * span;
    Object.assign(this.#sun.shadow.camera, { left: -half, right: half, bottom: -half, top: half, near: span, far: 6 * span });
    this.#sun.shadow.camera.updateProjectionMatrix();
    this.#sun.shadow.normalBias = span / 250;
    Object.assign(this.scene.fog, { near: 2.2 * span, far: 6 * span });
    this.rigid.setTileSize(10 ** Math.round(Math.log10(span / 6)));
  }

  dispose() {
    this.scene.traverse(object => {
      object.geometry?.dispose();
      object.material?.dispose();
      object.dispose?.();
    });
  }

  #addLights() {
    this.#sun.castShadow = true;
    this.#sun.shadow.mapSize.set(2048, 2048);
    this.#sun.shadow.radius = 2;
    this.scene.add(this.#sun, this.#sun.target, new HemisphereLight('#f2f7ff', '#a9a49c', 1.6));
    this.scene.fog = new Fog(BACKGROUND);
  }
}
