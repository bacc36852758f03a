// The knife: while it is chosen, a stroke of the pointer cuts all soft bodies that lie under it.

import { byId } from './panel/dom.js';

const SHORTEST_PIXELS = 6;
/** How far a 3D cut reaches, in heights of the view. */
const REACH = 20;

export class Knife {
  #stage;
  #send;
  #chosen = false;
  #start = null;

  constructor(stage, send) {
    this.#stage = stage;
    this.#send = send;
    const { canvas } = stage;
    byId('knife').onclick = () => {
      this.#chosen = !this.#chosen;
      byId('knife').ariaPressed = this.#chosen;
      canvas.classList.toggle('cutting', this.#chosen);
    };
    canvas.addEventListener('pointerdown', event => this.#begin(event), { capture: true });
    canvas.addEventListener('pointermove', event => this.#trace(event));
    canvas.addEventListener('pointerup', event => this.#cut(event));
    canvas.addEventListener('lostpointercapture', () => this.#setStart(null));
  }

  #begin(event) {
    if (!this.#chosen || event.button !== 0 || this.#stage.panes.length === 0) return;
    event.stopImmediatePropagation();
    this.#stage.canvas.setPointerCapture(event.pointerId);
    this.#setStart(event);
    this.#trace(event);
  }

  #trace(event) {
    if (!this.#start) return;
    const [x, y] = [event.clientX - this.#start.clientX, event.clientY - this.#start.clientY];
    Object.assign(byId('stroke').style, {
      left: `${this.#start.clientX}px`, top: `${this.#start.clientY}px`,
      width: `${Math.hypot(x, y)}px`, rotate: `${Math.atan2(y, x)}rad`,
    });
  }

  #cut(event) {
    if (!this.#start || byId('stroke').offsetWidth < SHORTEST_PIXELS) return;
    const { camera } = this.#stage;
    const { caster, pane } = this.#stage.rayAt(this.#start);
    const far = ({ ray }) => ray.origin.clone().addScaledVector(ray.direction, REACH * camera.span()).toArray();
    this.#send({ type: 'cut', from: far(caster), to: far(this.#stage.rayAt(event, pane).caster), eye: camera.lens.position.toArray() });
  }

  #setStart(event) {
    this.#start = event;
    this.#stage.camera.held = event !== null;
    byId('stroke').hidden = event === null;
  }
}
