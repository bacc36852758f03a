// Decides what is worth seeing: the bodies that move, the props near them, and the ground under them.

import { Box3, Vector3 } from 'three';

/** By dimension: a fixed collider up to this many times the size of all that moves is a prop, and is framed whole. */
const LARGEST_PROP = { 2: 2.2, 3: 1.3 };
/** A body that falls this many times the scene's first size below it is not followed, unless it is the last. */
const DEEPEST_FALL = 1.1;

export const diagonal = box => box.min.distanceTo(box.max);

export class Framing {
  #dimension;
  #abyss;

  constructor(dimension) {
    this.#dimension = dimension;
  }

  boxAbout(moving, fixed) {
    const present = moving.filter(box => !box.isEmpty());
    const near = present.filter(box => !(box.max.y < this.#abyss));
    const box = new Box3();
    (near.length > 0 ? near : present).forEach(each => box.union(each));
    if (box.isEmpty()) box.expandByPoint(new Vector3()).expandByScalar(1);
    this.#addScenery(box, fixed);
    this.#abyss ??= box.min.y - DEEPEST_FALL * diagonal(box);
    return box;
  }

  #addScenery(box, fixed) {
    const centre = box.getCenter(new Vector3());
    const reach = LARGEST_PROP[this.#dimension] * diagonal(box);
    for (const collider of fixed) {
      const nearest = collider.clampPoint(centre, new Vector3());
      if (nearest.distanceTo(centre) > 3 * reach) continue;
      if (diagonal(collider) <= reach) box.union(collider);
      else box.expandByPoint(nearest);
    }
  }
}
