// The insides of 2D soft bodies: their cells, or else the loops of their outlines.

import {
  BufferAttribute, BufferGeometry, DoubleSide, Group, Mesh, MeshBasicMaterial, ShapeUtils, Sphere, Vector2, Vector3,
} from 'three';
import { BACKGROUND } from './colours.js';

const TINT = 0.3;

export class Fills {
  object = new Group();
  #particles;
  #loops = [];
  #cellCorners;
  #geometry = new BufferGeometry();

  constructor(particles, bodies) {
    this.#particles = particles;
    const colours = new Float32Array(3 * particles.count);
    const cells = [];
    for (const body of bodies) {
      const colour = body.colour.clone().lerp(BACKGROUND, TINT);
      for (let particle = 0; particle < body.particles; particle++) colour.toArray(colours, 3 * (body.first + particle));
      body.cells.forEach(particle => cells.push(body.first + particle));
      if (body.solid && body.cells.length === 0) this.#loops.push(...loopsOf(body));
    }
    this.#cellCorners = cells.length;
    const indices = new Uint32Array(this.#loops.reduce((sum, loop) => sum + 3 * loop.length, cells.length));
    indices.set(cells);
    const position = new BufferAttribute(particles.positions, 3);
    this.#geometry.setIndex(new BufferAttribute(indices, 1))
      .setAttribute('position', position)
      .setAttribute('color', new BufferAttribute(colours, 3));
    const fill = new Mesh(this.#geometry, new MeshBasicMaterial({
      vertexColors: true, side: DoubleSide, toneMapped: false, depthWrite: false,
    }));
    fill.userData.particlesAt = ({ face }) => [face.a, face.b, face.c];
    const grid = new Mesh(new BufferGeometry().setIndex(cells).setAttribute('position', position), new MeshBasicMaterial({
      wireframe: true, transparent: true, opacity: 0.3, toneMapped: false, depthWrite: false,
    }));
    grid.raycast = () => {};
    fill.geometry.boundingSphere = grid.geometry.boundingSphere = new Sphere(new Vector3(), Infinity);
    this.object.add(fill, grid);
  }

  update() {
    const { index, attributes } = this.#geometry;
    let end = this.#cellCorners;
    for (const loop of this.#loops) {
      const outline = loop.map(particle => new Vector2().fromArray(this.#particles.positions, 3 * particle));
      for (const corner of ShapeUtils.triangulateShape(outline, []).flat()) index.array[end++] = loop[corner];
    }
    this.#geometry.setDrawRange(0, end);
    attributes.position.needsUpdate = index.needsUpdate = true;
  }
}

function loopsOf(body) {
  const next = new Map();
  for (let at = 0; at < body.surface.length; at += 2) next.set(body.surface[at], body.surface[at + 1]);
  const loops = [];
  for (const start of next.keys()) {
    const loop = [];
    let particle = start;
    while (next.has(particle)) {
      loop.push(body.first + particle);
      const following = next.get(particle);
      next.delete(particle);
      particle = following;
    }
    if (particle === start) loops.push(loop);
  }
  return loops;
}
