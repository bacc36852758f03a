// Dragging bodies with the pointer, in the plane that faces the camera. A press on nothing is left to the camera.

import { Plane, Vector3 } from 'three';

/** How far beside a thin body a press still takes it, in pixels. */
const REACH_PIXELS = 8;

export class Drag {
  #stage;
  #send;
  #select;
  #hold = null;

  constructor(stage, send, select) {
    this.#stage = stage;
    this.#send = send;
    this.#select = select;
    const { canvas } = stage;
    canvas.addEventListener('pointerdown', event => this.#grab(event), { capture: true });
    canvas.addEventListener('pointermove', event => this.#pull(event));
    canvas.addEventListener('lostpointercapture', () => this.#release());
  }

  get active() {
    return this.#hold !== null;
  }

  #grab(event) {
    const { camera, canvas, panes } = this.#stage;
    if (event.button !== 0 || this.active || panes.length === 0) return;
    const { caster, pane } = this.#stage.rayAt(event);
    const hit = panes[pane].pick(caster, REACH_PIXELS * camera.span() / canvas.clientHeight);
    if (!hit || (hit.fixed && !event.shiftKey)) return;
    event.stopImmediatePropagation();
    canvas.setPointerCapture(event.pointerId);
    const plane = new Plane().setFromNormalAndCoplanarPoint(camera.lens.getWorldDirection(new Vector3()), hit.point);
    const offset = hit.point.clone().sub(caster.ray.intersectPlane(plane, new Vector3()));
    this.#setHold({ pane, plane, offset });
    if (hit.particle !== undefined) this.#select(hit.body);
    this.#send({ type: 'grab', body: hit.body, particle: hit.particle, point: hit.local?.toArray() });
  }

  #pull(event) {
    if (!this.active) return;
    const { pane, plane, offset } = this.#hold;
    const point = this.#stage.rayAt(event, pane).caster.ray.intersectPlane(plane, new Vector3());
    if (point) this.#send({ type: 'pull', to: point.add(offset).toArray() }, true);
  }

  #release() {
    if (!this.active) return;
    this.#setHold(null);
    this.#send({ type: 'release' });
  }

  #setHold(hold) {
    this.#hold = hold;
    this.#stage.camera.held = this.active;
    this.#stage.canvas.classList.toggle('dragging', this.active);
  }
}
