// The surfaces of all 3D soft bodies as one mesh: smooth, but for edges that are sharp at the start.

import { BufferAttribute, BufferGeometry, DoubleSide, Mesh, MeshStandardMaterial, Sphere, Triangle, Vector3 } from 'three';
import { UNMEASURED } from './colours.js';
import { shadeFromBothSides } from './lights.js';

/** The cosine of the angle from which two faces of a solid meet in a crease. */
const CREASE = Math.cos(68 * Math.PI / 180);

export class Skin {
  #particles;
  /** The particle of each vertex. A particle on a crease has a vertex for each side. */
  #particleOf = [];
  #thickness;
  #sides;
  #normalSums;

  constructor(particles) {
    this.#particles = particles;
    this.#thickness = new Float32Array(particles.count);
    this.#sides = new Uint16Array(particles.count);
    this.#normalSums = new Float32Array(3 * particles.count);
    this.object = new Mesh(new BufferGeometry(), new MeshStandardMaterial({
      roughness: 0.42, side: DoubleSide, polygonOffset: true, polygonOffsetFactor: 1, polygonOffsetUnits: 1,
    }));
    this.object.material.onBeforeCompile = shadeFromBothSides;
    this.object.castShadow = this.object.receiveShadow = true;
    this.object.geometry.boundingSphere = new Sphere(new Vector3(), Infinity);
    this.object.userData.particlesAt = ({ face }) => [face.a, face.b, face.c].map(vertex => this.#particleOf[vertex]);
  }

  update(bare, grey) {
    const { geometry, material } = this.object;
    if (!geometry.index) this.#build();
    const { position, normal } = geometry.attributes;
    const source = this.#particles.positions;
    this.#particleOf.forEach((particle, vertex) => {
      for (let axis = 0; axis < 3; axis++) position.array[3 * vertex + axis] = source[3 * particle + axis];
    });
    computeNormals(position.array, geometry.index.array, normal.array);
    if (!bare) this.#thicken(position.array, normal.array);
    position.needsUpdate = normal.needsUpdate = true;
    if (material.vertexColors === grey) {
      material.vertexColors = !grey;
      material.color.set(grey ? UNMEASURED : 'white');
      material.needsUpdate = true;
    }
  }

  #build() {
    const indices = [];
    const colours = [];
    const triangle = new Triangle();
    for (const body of this.#particles.bodies) {
      const sidesOf = [];
      if (body.solid) this.#thickness.fill(body.radius, body.first, body.first + body.particles);
      for (let at = 0; at < body.surface.length; at += 3) {
        const corners = [0, 1, 2].map(corner => body.surface[at + corner]);
        [triangle.a, triangle.b, triangle.c].forEach((point, corner) => point.fromArray(body.rest, 3 * corners[corner]));
        const normal = triangle.getNormal(new Vector3());
        for (const particle of corners) {
          const sides = sidesOf[particle] ??= [];
          let side = sides.find(other => !body.solid || other.normal.dot(normal) > CREASE);
          if (!side) {
            side = { normal, vertex: this.#particleOf.push(body.first + particle) - 1 };
            this.#sides[body.first + particle] = sides.push(side);
            colours.push(body.colour.r, body.colour.g, body.colour.b);
          }
          indices.push(side.vertex);
        }
      }
    }
    this.object.geometry.setIndex(indices)
      .setAttribute('color', new BufferAttribute(new Float32Array(colours), 3))
      .setAttribute('position', new BufferAttribute(new Float32Array(colours.length), 3))
      .setAttribute('normal', new BufferAttribute(new Float32Array(colours.length), 3));
  }

  /** Moves the faces of solids out by the particle radius, to where contacts act, with mitred creases. */
  #thicken(positions, normals) {
    const sums = this.#normalSums.fill(0);
    this.#particleOf.forEach((particle, vertex) => {
      for (let axis = 0; axis < 3; axis++) sums[3 * particle + axis] += normals[3 * vertex + axis];
    });
    this.#particleOf.forEach((particle, vertex) => {
      const at = 3 * particle;
      const alongEachSide = (sums[at] ** 2 + sums[at + 1] ** 2 + sums[at + 2] ** 2) / this.#sides[particle];
      const factor = this.#thickness[particle] / Math.max(alongEachSide, 0.7);
      for (let axis = 0; axis < 3; axis++) positions[3 * vertex + axis] += factor * sums[at + axis];
    });
  }
}

/** Several times as fast as three.js's computeVertexNormals, which matters at 100,000 vertices a frame. */
function computeNormals(points, indices, normals) {
  normals.fill(0);
  for (let at = 0; at < indices.length; at += 3) {
    const a = 3 * indices[at], b = 3 * indices[at + 1], c = 3 * indices[at + 2];
    const ux = points[b] - points[a], uy = points[b + 1] - points[a + 1], uz = points[b + 2] - points[a + 2];
    const vx = points[c] - points[a], vy = points[c + 1] - points[a + 1], vz = points[c + 2] - points[a + 2];
    const x = uy * vz - uz * vy, y = uz * vx - ux * vz, z = ux * vy - uy * vx;
    for (let corner = 0; corner < 3; corner++) {
      const to = 3 * indices[at + corner];
      normals[to] += x;
      normals[to + 1] += y;
      normals[to + 2] += z;
    }
  }
  for (let at = 0; at < normals.length; at += 3) {
    const length = Math.sqrt(normals[at] ** 2 + normals[at + 1] ** 2 + normals[at + 2] ** 2) || 1;
    for (let axis = 0; axis < 3; axis++) normals[at + axis] /= length;
  }
}
