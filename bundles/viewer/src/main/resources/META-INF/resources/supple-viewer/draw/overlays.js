// Draws the engine's debug geometry: markers in their layer's colour and over all else, elements by the colour scale.

import {
  BufferAttribute, BufferGeometry, CanvasTexture, Color, DoubleSide, Group, Mesh, MeshBasicMaterial, MeshLambertMaterial,
  Points, PointsMaterial,
} from 'three';
import { LineMaterial } from 'three/addons/lines/LineMaterial.js';
import { LineSegments2 } from 'three/addons/lines/LineSegments2.js';
import { LineSegmentsGeometry } from 'three/addons/lines/LineSegmentsGeometry.js';
import { MARKERS, STRIDES } from './colours.js';

const AXES = ['#dc2626', '#16a34a', '#2563eb'].map(text => new Color(text));
const DOT = dotTexture();

export class Overlays {
  object = new Group();
  #dimension;
  #layers = new Map();

  constructor(dimension) {
    this.#dimension = dimension;
  }

  update(overlays, scale) {
    this.object.children.forEach(child => { child.visible = false; });
    for (const overlay of overlays) {
      if (!this.#layers.has(overlay.layer)) this.#layers.set(overlay.layer, this.#newLayer(overlay.layer));
      const colourOf = colouring(overlay.layer, scale);
      for (const [kind, object] of Object.entries(this.#layers.get(overlay.layer))) {
        object.visible = overlay[kind].length > 0;
        if (object.visible) fill(object, ...unpack(overlay[kind], STRIDES[kind], colourOf));
      }
    }
  }

  #newLayer(name) {
    const marker = MARKERS[name];
    const flat = this.#dimension === 2;
    const onTop = flat || (marker !== undefined && name !== 'PARTICLES');
    const look = { vertexColors: true, toneMapped: false, fog: false, depthTest: !onTop, transparent: onTop };
    const layer = {
      triangles: new Mesh(undefined, flat
        ? new MeshBasicMaterial({ ...look, side: DoubleSide, forceSinglePass: true })
        : new MeshLambertMaterial({ ...look, side: DoubleSide, flatShading: true })),
      lines: new LineSegments2(undefined, new LineMaterial({ ...look, linewidth: marker ? 2 : 3 })),
      points: new Points(undefined, new PointsMaterial({
        ...look, size: marker?.pixels ?? 5, sizeAttenuation: false, map: DOT, alphaTest: 0.5,
      })),
    };
    Object.values(layer).forEach((object, order) => {
      object.frustumCulled = false;
      object.renderOrder = (marker ? 20 : 10) + order;
      this.object.add(object);
    });
    return layer;
  }
}

function colouring(name, scale) {
  if (!(name in MARKERS)) return value => scale.colourOf(value);
  const colour = new Color(MARKERS[name].colour);
  return name === 'FRAMES' ? axis => AXES[axis] ?? colour : () => colour;
}

/** Returns a position and a colour for each corner. */
function unpack(numbers, stride, colourOf) {
  const positions = new Float32Array(numbers.length / stride * (stride - 1));
  const colours = new Float32Array(positions.length);
  for (let from = 0, to = 0; from < numbers.length; from++) {
    const colour = colourOf(numbers[from + stride - 1]);
    for (const end = to + stride - 1; to < end; to += 3) {
      colour.toArray(colours, to);
      for (let axis = 0; axis < 3; axis++) positions[to + axis] = numbers[from++] || 0;
    }
  }
  return [positions, colours];
}

function fill(object, positions, colours) {
  object.geometry.dispose();
  object.geometry = object.isLineSegments2
    ? new LineSegmentsGeometry().setPositions(positions).setColors(colours)
    : new BufferGeometry()
      .setAttribute('position', new BufferAttribute(positions, 3))
      .setAttribute('color', new BufferAttribute(colours, 3));
}

function dotTexture() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 32, height: 32 });
  const context = canvas.getContext('2d');
  context.fillStyle = 'white';
  context.arc(16, 16, 15, 0, 2 * Math.PI);
  context.fill();
  return new CanvasTexture(canvas);
}
