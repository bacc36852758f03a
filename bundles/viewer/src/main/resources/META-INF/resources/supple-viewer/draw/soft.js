// The soft bodies of a pane. One that has a skin is drawn by that, unless its particles or elements are to be seen.

import { Group } from 'three';
import { fieldOf, softColour } from './colours.js';
import { Fills } from './fills.js';
import { Particles } from './particles.js';
import { Surfaces } from './surfaces.js';
import { Tubes } from './tubes.js';

export class SoftBodies {
  object = new Group();
  #particles;
  #vertices;
  #plain;
  #cages;
  #skins;

  constructor(bodies, dimension) {
    const coloured = bodies.map((body, index) => ({ ...body, colour: softColour(index) }));
    this.#particles = new Particles(coloured, dimension);
    this.#vertices = new Particles(this.#particles.bodies.flatMap(owner => owner.skins.map(skin => ({
      ...skin, owner, colour: owner.colour, radius: owner.radius / 2, solid: dimension === 2, wire: [], cells: [],
    }))), dimension);
    this.#plain = this.#look(this.#particles, body => body.skins.length === 0);
    this.#cages = this.#look(this.#particles, body => body.skins.length > 0);
    this.#skins = this.#look(this.#vertices, () => true);
  }

  update(state) {
    this.#particles.update(state.positions);
    this.#vertices.update(state.skinPositions);
    // Particles and elements lie a particle's radius under the surface, which would hide them.
    const field = fieldOf(state);
    const bare = field !== undefined || state.overlays.some(overlay => overlay.layer === 'PARTICLES');
    this.#plain.forEach(part => part.update(bare, field));
    for (const part of this.#cages) {
      part.object.visible = bare;
      if (bare) part.update(bare, field);
    }
    for (const part of this.#skins) {
      part.object.visible = !bare;
      if (!bare) part.update(bare, field, state.skinNormals);
    }
  }

  boxes() {
    return this.#particles.bodies.map(body => body.box);
  }

  /** Returns the objects that a ray can hit. */
  targets() {
    return this.object.children.filter(child => child.visible);
  }

  /** Returns the particle that stands for the point which a ray has hit. */
  particleAt(hit) {
    const corners = hit.object.userData.particlesAt(hit);
    if (!this.#skins.some(part => part.object.getObjectById(hit.object.id))) return this.#particles.nearest(corners, hit.point);
    const { first, particles } = this.#vertices.bodyOf(corners[0]).owner;
    return this.#particles.nearest(Array.from({ length: particles }, (_, index) => first + index), hit.point);
  }

  particleBeside(ray, reach, depth) {
    return this.#particles.beside(ray, reach, depth);
  }

  #look(particles, chosen) {
    const bodies = particles.bodies.filter(chosen);
    if (bodies.length === 0) return [];
    const parts = [new (particles.dimension === 3 ? Surfaces : Fills)(particles, bodies), new Tubes(particles, bodies)];
    this.object.add(...parts.map(part => part.object));
    return parts;
  }
}
