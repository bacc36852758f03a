// The geometry of each rigid shape. In 2D it lies in the plane z = 0.

import {
  BoxGeometry, BufferGeometry, CapsuleGeometry, CircleGeometry, ConeGeometry, CylinderGeometry, Float32BufferAttribute,
  PlaneGeometry, Quaternion, Shape, ShapeGeometry, SphereGeometry, Vector2, Vector3,
} from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';

/** The width at which a half-space is drawn, in metres. */
const ENDLESS = 2000;
const ROUND = 40;
/** The width of a 2D line, as a share of its extent. */
const LINE_WIDTH = 0.006;

const SOLID = {
  ball: ({ radius }) => new SphereGeometry(radius, ROUND, ROUND / 2),
  cuboid: ({ halfExtents }) => new BoxGeometry(...halfExtents.map(half => 2 * half)),
  capsule: ({ radius, halfHeight }) => new CapsuleGeometry(radius, 2 * halfHeight, 8, ROUND),
  cylinder: ({ radius, halfHeight }) => new CylinderGeometry(radius, radius, 2 * halfHeight, ROUND),
  cone: ({ radius, halfHeight }) => new ConeGeometry(radius, 2 * halfHeight, ROUND),
  // Depth is interpolated poorly across triangles that reach far beyond the view.
  halfSpace: ({ normal }) => facing(new PlaneGeometry(ENDLESS, ENDLESS, 40, 40).rotateX(-Math.PI / 2), normal),
  convexHull: ({ points }) => new ConvexGeometry(vectors(points)),
  triangleMesh: ({ points, triangles }) => shaded(meshOf(points, triangles).toNonIndexed()),
  heightField: ({ heights, countX, countZ, sizeX, sizeZ }) => {
    const points = [];
    const triangles = [];
    heights.forEach((height, at) => {
      const [i, k] = [Math.floor(at / countZ), at % countZ];
      points.push(sizeX * (i / (countX - 1) - 0.5), height, sizeZ * (k / (countZ - 1) - 0.5));
      if (i + 1 < countX && k + 1 < countZ) triangles.push(at, at + 1, at + countZ + 1, at, at + countZ + 1, at + countZ);
    });
    return shaded(meshOf(points, triangles));
  },
};

const FLAT = {
  ball: ({ radius }) => new CircleGeometry(radius, 2 * ROUND),
  cuboid: ({ halfExtents: [x, y] }) => new PlaneGeometry(2 * x, 2 * y),
  capsule: ({ radius, halfHeight }) => new ShapeGeometry(
    new Shape().absarc(0, halfHeight, radius, 0, Math.PI).absarc(0, -halfHeight, radius, Math.PI, 2 * Math.PI)),
  halfSpace: ({ normal }) => new PlaneGeometry(ENDLESS, ENDLESS).translate(0, -ENDLESS / 2, 0)
    .rotateZ(Math.atan2(-normal[0], normal[1])),
  // The shadow of a pyramid over the points is their hull.
  convexHull: ({ points }) => {
    const base = vectors(points);
    return new ConvexGeometry([...base, base[0].clone().setZ(base[0].distanceTo(base[1]) || 1)]).scale(1, 1, 0);
  },
  polyline: ({ points, closed, hollow }) => closed && !hollow ? polygon(vectors(points)) : stroke(vectors(points), closed),
  heightField: ({ heights, countX, sizeX }) => {
    const bottom = heights.reduce((least, height) => Math.min(least, height)) - sizeX / 10;
    const top = Array.from(heights, (height, i) => new Vector2(sizeX * (i / (countX - 1) - 0.5), height));
    return polygon([...top, new Vector2(sizeX / 2, bottom), new Vector2(-sizeX / 2, bottom)]);
  },
};

export function geometryOf(shape, dimension) {
  return (dimension === 2 ? FLAT : SOLID)[shape.type](shape);
}

function vectors(numbers) {
  return Array.from({ length: numbers.length / 3 }, (_, index) => new Vector3().fromArray(numbers, 3 * index));
}

function facing(geometry, normal) {
  return geometry.applyQuaternion(new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), new Vector3(...normal)));
}

function meshOf(points, triangles) {
  return new BufferGeometry().setAttribute('position', new Float32BufferAttribute(points, 3)).setIndex([...triangles]);
}

function shaded(geometry) {
  geometry.computeVertexNormals();
  return geometry;
}

function polygon(corners) {
  return new ShapeGeometry(new Shape(corners));
}

function stroke(corners, closed) {
  const half = LINE_WIDTH / 2 * corners.reduce((extent, corner) => Math.max(extent, corner.distanceTo(corners[0])), 0);
  const points = [];
  const triangles = [];
  corners.slice(0, closed ? undefined : -1).forEach((from, index) => {
    const to = corners[(index + 1) % corners.length];
    const side = new Vector3(from.y - to.y, to.x - from.x, 0).setLength(half);
    for (const end of [from, to]) points.push(...end.clone().add(side), ...end.clone().sub(side));
    triangles.push(...[0, 1, 2, 2, 1, 3].map(corner => 4 * index + corner));
  });
  return meshOf(points, triangles);
}
