// An orbit camera in 3D, a panning one in 2D. It keeps the scene in view until the user moves it.

import { Box3, MOUSE, OrthographicCamera, PerspectiveCamera, TOUCH, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { diagonal } from './draw/framing.js';

const FIELD_OF_VIEW = 32;
const SLOPE = Math.tan(FIELD_OF_VIEW * Math.PI / 360);
const FIRST_DIRECTION = new Vector3(0.55, 0.42, 1).normalize();
const MARGIN = 1.2;
const EASING_MILLIS = 250;
/** The view holds all that has been seen, until that is this many times the scene's present size. */
const LONGEST_TRAIL = 2;

export class Camera {
  lens = new PerspectiveCamera();
  /** While set, the camera stays where it is. */
  held = false;
  #canvas;
  #changed;
  #controls;
  #aspect = 1;
  #automatic = true;
  #box = new Box3();
  #seen = new Box3();
  #firstSize = 1;
  #updatedAt = 0;

  constructor(canvas, changed) {
    this.#canvas = canvas;
    this.#changed = changed;
  }

  get target() {
    return this.#controls?.target ?? new Vector3();
  }

  /** The height of the view at the target, in metres. */
  span() {
    return this.lens.isOrthographicCamera
      ? 2 / this.lens.zoom
      : 2 * SLOPE * (this.lens.position.distanceTo(this.target) || 1);
  }

  start(dimension, box) {
    const flat = dimension === 2;
    this.lens = flat ? new OrthographicCamera() : new PerspectiveCamera(FIELD_OF_VIEW);
    this.lens.position.copy(flat ? new Vector3(0, 0, 1) : FIRST_DIRECTION);
    this.#controls?.dispose();
    this.#controls = new OrbitControls(this.lens, this.#canvas);
    if (flat) {
      this.#controls.enableRotate = false;
      this.#controls.mouseButtons.LEFT = MOUSE.PAN;
      this.#controls.touches.ONE = TOUCH.PAN;
    }
    this.#controls.addEventListener('start', () => { this.#automatic = false; });
    this.#controls.addEventListener('change', () => this.#project());
    this.#box.copy(box);
    this.#firstSize = diagonal(box);
    this.fit();
    this.#approach(1);
  }

  follow(box) {
    this.#box.copy(box);
    this.#seen.union(box);
    const longest = LONGEST_TRAIL * Math.max(this.#firstSize, diagonal(box));
    if (diagonal(this.#seen) > longest) this.#seen.intersect(box.clone().expandByScalar(longest / 8));
  }

  fit() {
    this.#seen.copy(this.#box);
    this.#automatic = true;
  }

  setAspect(aspect) {
    this.#aspect = aspect;
    this.#project();
  }

  update() {
    const elapsed = performance.now() - this.#updatedAt;
    this.#updatedAt += elapsed;
    if (this.#automatic && !this.held) this.#approach(1 - Math.exp(-elapsed / EASING_MILLIS));
  }

  #approach(share) {
    const { target } = this;
    const backward = this.lens.position.clone().sub(target).normalize();
    const centre = this.#seen.getCenter(new Vector3());
    const wanted = this.#spanToHold(centre);
    if (Math.abs(wanted - this.span()) + centre.distanceTo(target) < wanted / 500) return;
    const span = this.span() + share * (wanted - this.span());
    target.lerp(centre, share);
    this.lens.position.copy(target).addScaledVector(backward, span / (2 * SLOPE));
    if (this.lens.isOrthographicCamera) this.lens.zoom = 2 / span;
    this.#controls.update();
    this.#project();
  }

  #spanToHold(centre) {
    const toView = this.lens.quaternion.clone().invert();
    const { min, max } = this.#seen;
    let span = 0;
    for (let corner = 0; corner < 8; corner++) {
      const point = new Vector3(corner & 1 ? max.x : min.x, corner & 2 ? max.y : min.y, corner & 4 ? max.z : min.z);
      point.sub(centre).applyQuaternion(toView);
      const nearness = this.lens.isOrthographicCamera ? 0 : SLOPE * point.z;
      span = Math.max(span, 2 * (MARGIN * Math.max(Math.abs(point.y), Math.abs(point.x) / this.#aspect) + nearness));
    }
    return span || 1;
  }

  #project() {
    const span = this.span();
    Object.assign(this.lens, this.lens.isOrthographicCamera
      ? { left: -this.#aspect, right: this.#aspect, near: 0, far: 2 * this.lens.position.z }
      : { aspect: this.#aspect, near: span / 20, far: span * 200 });
    this.lens.updateProjectionMatrix();
    this.#changed();
  }
}
