// The particles of some soft bodies, or the vertices of their skins, numbered through, with three coordinates in 2D too.

import { Box3, Vector3 } from 'three';

export class Particles {
  constructor(bodies, dimension) {
    this.dimension = dimension;
    this.count = 0;
    this.bodies = bodies.map(body => {
      const first = this.count;
      this.count += body.particles;
      return { ...body, first, box: new Box3() };
    });
    this.positions = new Float32Array(3 * this.count);
  }

  update(coordinates) {
    const { dimension, positions } = this;
    const point = new Vector3();
    for (const { first, particles, box } of this.bodies) {
      box.makeEmpty();
      for (let particle = first, from = dimension * first; particle < first + particles; particle++, from += dimension) {
        point.set(coordinates[from], coordinates[from + 1], dimension === 3 ? coordinates[from + 2] : 0);
        if (!Number.isFinite(point.x + point.y + point.z)) continue;
        point.toArray(positions, 3 * particle);
        box.expandByPoint(point);
      }
    }
  }

  position(particle, target = new Vector3()) {
    return target.fromArray(this.positions, 3 * particle);
  }

  /** Returns the one of some particles that is nearest to a point. */
  nearest(candidates, point) {
    const distance = particle => this.position(particle).distanceTo(point);
    return this.#describe(candidates.reduce((best, other) => distance(other) < distance(best) ? other : best));
  }

  /** Returns the particle nearest to a ray, if one is within `reach` of it and `depth` of its origin. */
  beside(ray, reach, depth) {
    const point = new Vector3();
    let best;
    for (let particle = 0; particle < this.count; particle++) {
      const distance = ray.distanceToPoint(this.position(particle, point));
      if (distance < reach && point.distanceTo(ray.origin) < depth + reach) [best, reach] = [particle, distance];
    }
    return best === undefined ? undefined : this.#describe(best);
  }

  bodyOf(particle) {
    return this.bodies.findLast(body => body.first <= particle);
  }

  #describe(particle) {
    const body = this.bodyOf(particle);
    return { body: body.id, particle: particle - body.first, point: this.position(particle) };
  }
}
