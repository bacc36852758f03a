// The world's settings: gravity, effort, the collision pipeline and the recovery mechanisms.

import { byId, element, offer, onNumber, rebuild, setValue } from './dom.js';
import { namesOf } from './services.js';

const EFFORTS = ['substeps', 'iterations'];

export class WorldPanel {
  #send;

  constructor(send) {
    this.#send = send;
    EFFORTS.forEach(name => onNumber(byId(name), value => send({ type: 'effort', name, value })));
    byId('pipeline').onchange = event => send({ type: 'pipeline', name: event.target.value });
  }

  show(frame) {
    const { world, dimension, panes } = frame;
    rebuild(byId('gravity'), dimension, () => [...'xyz'].slice(0, dimension).map((name, axis) => onNumber(
      element('input', { type: 'number', step: 'any', name, ariaLabel: `Gravity along ${name}` }),
      value => this.#send({ type: 'gravity', axis, value: value ?? 0 }))));
    [...byId('gravity').children].forEach((input, axis) => setValue(input, world.gravity[axis]));
    for (const name of EFFORTS) {
      setValue(byId(name), world[name] ?? '');
      byId(name).placeholder = `automatic: ${panes[0][name]}`;
    }
    offer(byId('pipeline'), namesOf(frame, 'collision pipeline'), world.pipeline);
    rebuild(byId('recovery'), namesOf(frame, 'recovery mechanism'), names => names.map(name => this.#switchFor(name)));
    byId('recovery').querySelectorAll('input').forEach(box => { box.checked = world.recovery.includes(box.name); });
  }

  #switchFor(name) {
    const onchange = event => this.#send({ type: 'recovery', name, on: event.target.checked });
    return element('label', { className: 'check' }, element('input', { type: 'checkbox', name, onchange }), name);
  }
}
