// The surfaces of 3D soft bodies as one mesh: smooth, but for edges that are sharp at the start.

import { BufferAttribute, BufferGeometry, DoubleSide, Mesh, MeshStandardMaterial, Sphere, Triangle, Vector3 } from 'three';
import { UNMEASURED } from './colours.js';
import { shadeFromBothSides } from './lights.js';

/** The cosine of the angle from which two faces of a solid meet in a crease. */
const CREASE = Math.cos(68 * Math.PI / 180);

export class Surfaces {
  #particles;
  #bodies;
  /** The particle of each vertex. A particle on a crease has a vertex for each side. */
  #particleOf = [];
  #thickness;
  #sides;
  #normalSums;

  constructor(particles, bodies) {
    this.#bodies = bodies;
    this.#particles = particles;
    this.#thickness = new Float32Array(particles.count);
    this.#sides = new Uint16Array(particles.count).fill(1);
    this.#normalSums = new Float32Array(3 * particles.count);
    this.object = new Mesh(new BufferGeometry(), new MeshStandardMaterial({
      roughness: 0.42, side: DoubleSide, polygonOffset: true, polygonOffsetFactor: 1, polygonOffsetUnits: 1,
    }));
    this.object.material.onBeforeCompile = shadeFromBothSides;
    this.object.castShadow = this.object.receiveShadow = true;
    this.object.geometry.boundingSphere = new Sphere(new Vector3(), Infinity);
    this.object.userData.particlesAt = ({ face }) => [face.a, face.b, face.c].map(vertex => this.#particleOf[vertex]);
  }

  /** Skins come with their normals. */
  update(bare, field, givenNormals) {
    const grey = field !== undefined;
    const { geometry, material } = this.object;
    if (!geometry.index) this.#build();
    const { position, normal } = geometry.attributes;
    const source = this.#particles.positions;
    this.#particleOf.forEach((particle, vertex) => {
      for (let axis = 0; axis < 3; axis++) position.array[3 * vertex + axis] = source[3 * particle + axis];
    });
    if (givenNormals) normal.array.set(givenNormals);
    else computeNormals(position.array, geometry.index.array, normal.array);
    if (!bare && this.#bodies.some(body => body.solid)) this.#thicken(position.array, normal.array);
    position.needsUpdate = normal.needsUpdate = true;
    if (material.vertexColors === grey) {
      material.vertexColors = !grey;
      material.color.set(grey ? UNMEASURED : 'white');
      material.needsUpdate = true;
    }
  }

  #build() {
    const bodies = this.#bodies;
    const indices = new Uint32Array(bodies.reduce((sum, body) => sum + body.surface.length, 0));
    const firstVertices = [];
    let end = 0;
    for (const body of bodies) {
      firstVertices.push(this.#particleOf.length);
      indices.set(body.solid ? this.#addSolid(body) : this.#addSheet(body), end);
      end += body.surface.length;
    }
    const colours = new Float32Array(3 * this.#particleOf.length);
    bodies.forEach(({ colour }, index) => {
      const last = firstVertices[index + 1] ?? this.#particleOf.length;
      for (let vertex = firstVertices[index]; vertex < last; vertex++) colour.toArray(colours, 3 * vertex);
    });
    this.object.geometry.setIndex(new BufferAttribute(indices, 1))
      .setAttribute('color', new BufferAttribute(colours, 3))
      .setAttribute('position', new BufferAttribute(new Float32Array(colours.length), 3))
      .setAttribute('normal', new BufferAttribute(new Float32Array(colours.length), 3));
  }

  /** Adds the vertices of a body, and returns the vertex at each corner of its surface. */
  #addSheet({ first, particles, surface }) {
    const start = this.#particleOf.length;
    for (let particle = 0; surface.length > 0 && particle < particles; particle++) this.#particleOf.push(first + particle);
    return surface.map(particle => start + particle);
  }

  #addSolid({ first, particles, surface, rest, radius }) {
    this.#thickness.fill(radius, first, first + particles);
    const sidesOf = [];
    const triangle = new Triangle();
    let normal;
    return surface.map((particle, at) => {
      if (at % 3 === 0) {
        [triangle.a, triangle.b, triangle.c].forEach((point, corner) => point.fromArray(rest, 3 * surface[at + corner]));
        normal = triangle.getNormal(new Vector3());
      }
      const sides = sidesOf[particle] ??= [];
      let side = sides.find(other => other.normal.dot(normal) > CREASE);
      if (!side) {
        side = { normal, vertex: this.#particleOf.push(first + particle) - 1 };
        this.#sides[first + particle] = sides.push(side);
      }
      return side.vertex;
    });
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
