// Ropes, links and 2D outlines as tubes, and loose particles as balls.

import {
  CircleGeometry, CylinderGeometry, Group, InstancedMesh, Matrix4, MeshBasicMaterial, MeshStandardMaterial,
  PlaneGeometry, Quaternion, Sphere, SphereGeometry, Vector3,
} from 'three';

const UP = new Vector3(0, 1, 0);
/** What is left of the radius when particles or elements are to be seen. */
const BARE_SHARE = 0.2;

export class Tubes {
  object = new Group();
  #particles;
  #segments = [];
  #beads = [];
  #segmentMesh;
  #beadMesh;

  constructor(particles, bodies) {
    this.#particles = particles;
    const flat = particles.dimension === 2;
    for (const body of bodies) {
      const beads = new Map();
      const add = (ends, radiusOf) => {
        for (let at = 0; at < ends.length; at += 2) {
          const radius = radiusOf(at / 2);
          const pair = [body.first + ends[at], body.first + ends[at + 1]];
          this.#segments.push({ body, radius, ends: pair });
          pair.forEach(particle => beads.set(particle, Math.max(radius, beads.get(particle) ?? 0)));
        }
      };
      if (flat) add(body.surface, () => body.radius);
      add(body.wire, index => body.wireRadii[index]);
      const loose = body.wire.length + body.surface.length + body.cells.length === 0;
      for (let particle = 0; loose && particle < body.particles; particle++) beads.set(body.first + particle, body.radius);
      beads.forEach((radius, particle) => this.#beads.push({ body, radius, ends: [particle] }));
    }
    this.#segmentMesh = this.#mesh(flat ? new PlaneGeometry(2, 1) : new CylinderGeometry(1, 1, 1, 12, 1, true), this.#segments);
    this.#beadMesh = this.#mesh(flat ? new CircleGeometry(1, 16) : new SphereGeometry(1, 12, 8), this.#beads);
  }

  update(bare, field) {
    // Coloured edges take the place of the tubes, which would hide them.
    this.object.visible = !(field?.lines.length > 0);
    const share = bare && (!field || this.#particles.dimension === 2) ? BARE_SHARE : 1;
    const [matrix, turn, from, to, size] = [new Matrix4(), new Quaternion(), new Vector3(), new Vector3(), new Vector3()];
    this.#segments.forEach(({ radius, ends }, index) => {
      this.#particles.position(ends[1], to).sub(this.#particles.position(ends[0], from));
      size.set(share * radius, to.length(), share * radius);
      from.addScaledVector(to, 0.5);
      this.#segmentMesh.setMatrixAt(index, matrix.compose(from, turn.setFromUnitVectors(UP, to.normalize()), size));
    });
    turn.identity();
    this.#beads.forEach(({ radius, ends }, index) => {
      matrix.compose(this.#particles.position(ends[0], from), turn, size.setScalar(share * radius));
      this.#beadMesh.setMatrixAt(index, matrix);
    });
    this.#segmentMesh.instanceMatrix.needsUpdate = this.#beadMesh.instanceMatrix.needsUpdate = true;
  }

  #mesh(geometry, instances) {
    const material = this.#particles.dimension === 2
      ? new MeshBasicMaterial({ toneMapped: false, depthWrite: false })
      : new MeshStandardMaterial({ roughness: 0.55 });
    const mesh = new InstancedMesh(geometry, material, instances.length);
    instances.forEach(({ body }, index) => mesh.setColorAt(index, body.colour));
    mesh.castShadow = mesh.receiveShadow = true;
    mesh.visible = instances.length > 0;
    mesh.renderOrder = 1;
    mesh.boundingSphere = new Sphere(new Vector3(), Infinity);
    mesh.userData.particlesAt = hit => instances[hit.instanceId].ends;
    this.object.add(mesh);
    return mesh;
  }
}
