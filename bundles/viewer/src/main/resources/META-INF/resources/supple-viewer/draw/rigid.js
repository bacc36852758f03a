// The rigid bodies of a pane, each a group of its colliders.

import {
  Box3, DoubleSide, EdgesGeometry, FrontSide, Group, LineBasicMaterial, LineSegments, Mesh, MeshBasicMaterial,
  MeshStandardMaterial,
} from 'three';
import { shadeFromBothSides } from './lights.js';
import { geometryOf } from './shapes.js';

const COLOURS = { FIXED: '#ccd3dd', KINEMATIC: '#8b9bb4', DYNAMIC: '#66768f', SOFT_FRAME: '#66768f' };
const SENSOR = '#3fbf9f';
const POSE_SIZE = 7;
const SHEETS = ['triangleMesh', 'heightField'];

export class RigidBodies {
  object = new Group();
  #dimension;
  #tileSize = { value: 1 };
  #geometries = new Map();

  constructor(bodies, dimension) {
    this.#dimension = dimension;
    for (const body of bodies) {
      const group = new Group();
      group.userData = { id: body.id, fixed: body.type === 'FIXED' };
      body.parts.forEach(part => group.add(this.#mesh(part, body.type)));
      this.object.add(group);
    }
  }

  update(poses) {
    this.object.children.forEach((group, index) => place(group, poses, POSE_SIZE * index));
    this.object.updateMatrixWorld();
  }

  /** Sets the side of the tiles that give fixed bodies a scale, in metres. */
  setTileSize(size) {
    this.#tileSize.value = size;
  }

  movingBoxes() {
    return this.object.children.filter(group => !group.userData.fixed).map(group => new Box3().setFromObject(group));
  }

  fixedBoxes() {
    return this.object.children.filter(group => group.userData.fixed)
      .flatMap(group => group.children.map(mesh => new Box3().setFromObject(mesh)));
  }

  /** Returns the body and the point that a ray has hit, if it is one of these. */
  bodyAt({ object, point }) {
    const group = object.parent;
    if (group.parent !== this.object) return undefined;
    return { body: group.userData.id, fixed: group.userData.fixed, point, local: group.worldToLocal(point.clone()) };
  }

  #mesh({ shape, pose, sensor }, type) {
    const geometry = this.#geometry(shape);
    const clear = sensor || (shape.hollow === true && this.#dimension === 3);
    const look = { color: sensor ? SENSOR : COLOURS[type], transparent: clear, opacity: clear ? 0.25 : 1 };
    const mesh = new Mesh(geometry);
    if (this.#dimension === 2) {
      mesh.material = new MeshBasicMaterial({ ...look, side: DoubleSide, toneMapped: false, depthWrite: false });
      mesh.renderOrder = type === 'FIXED' ? -2 : -1;
      if (type !== 'FIXED') mesh.add(outline(geometry, shape));
    } else {
      const side = SHEETS.includes(shape.type) ? DoubleSide : FrontSide;
      mesh.material = new MeshStandardMaterial({ ...look, side, roughness: type === 'FIXED' ? 0.95 : 0.5, depthWrite: !clear });
      if (side === DoubleSide) mesh.material.onBeforeCompile = shadeFromBothSides;
      else if (type === 'FIXED') addTiles(mesh.material, this.#tileSize, 0.045);
      else if (shape.radius) addTiles(mesh.material, { value: 4 * (shape.radius + (shape.halfHeight ?? 0)) }, 0.25);
      mesh.castShadow = !clear && shape.type !== 'halfSpace';
      mesh.receiveShadow = true;
    }
    place(mesh, pose, 0);
    return mesh;
  }

  #geometry(shape) {
    const key = shape.points || shape.heights ? shape : JSON.stringify(shape);
    if (!this.#geometries.has(key)) this.#geometries.set(key, geometryOf(shape, this.#dimension));
    return this.#geometries.get(key);
  }
}

function place(object, poses, at) {
  object.position.fromArray(poses, at);
  object.quaternion.fromArray(poses, at + 3);
}

/** Parts 2D bodies that touch, and gives a disk a spoke to show its spin. */
function outline(geometry, shape) {
  const edges = new EdgesGeometry(geometry);
  const lines = new LineSegments(edges, new LineBasicMaterial({ color: '#e6ebf2', toneMapped: false, depthTest: false }));
  if (shape.type === 'ball') edges.attributes.position.setXYZ(1, 0, 0, 0);
  lines.raycast = () => {};
  return lines;
}

/** Darkens every other cube of a grid in the body's own frame, which gives the ground a scale and shows a ball's spin. */
function addTiles(material, size, contrast) {
  material.onBeforeCompile = shader => {
    Object.assign(shader.uniforms, { tileSize: size, tileContrast: { value: contrast } });
    shader.vertexShader = `uniform float tileSize; varying vec3 tilePlace;\n${shader.vertexShader}`
      .replace('#include <begin_vertex>', '$&\ntilePlace = position / tileSize - 0.01 * normal;');
    shader.fragmentShader = `uniform float tileContrast; varying vec3 tilePlace;\n${shader.fragmentShader}`
      .replace('#include <color_fragment>', `$&
        vec3 wave = clamp(sin(PI * tilePlace) / (PI * fwidth(tilePlace) + 1e-5), -1.0, 1.0);
        diffuseColor.rgb *= 1.0 + tileContrast * wave.x * wave.y * wave.z;`);
  };
}
