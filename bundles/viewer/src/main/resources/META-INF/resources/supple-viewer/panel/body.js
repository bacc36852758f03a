// The chosen soft body: its solver and its material.

import { byId, element, offer, onNumber, rebuild, setValue } from './dom.js';
import { namesOf } from './services.js';
import { rounded } from './units.js';

const SLIDER_STEPS = 200;

export class BodyPanel {
  selected = null;
  #change;

  constructor(send) {
    this.#change = (command, latestOnly) =>
      send({ ...command, body: this.selected, all: byId('all-bodies').checked }, latestOnly);
    byId('body').onchange = event => this.select(Number(event.target.value));
    byId('solver').onchange = event => this.#change({ type: 'solver', name: event.target.value });
    byId('preset').onchange = event => this.#change({ type: 'preset', name: event.target.value });
  }

  select(id) {
    this.selected = id;
  }

  show(frame) {
    const { body, panes } = frame;
    const soft = panes[0].bodies?.soft;
    if (soft) {
      rebuild(byId('body'), soft.map(({ name, id }) => [name, id]), bodies => bodies.map(each => new Option(...each)));
      if (!soft.some(({ id }) => id === this.selected)) this.selected = body?.id ?? null;
    }
    byId('body-panel').hidden = !body;
    if (body?.id !== this.selected) return;
    setValue(byId('body'), body.id);
    offer(byId('solver'), namesOf(frame, 'cohesion model'), body.solver);
    byId('solver').disabled = panes.length > 1;
    offer(byId('preset'), ['', ...body.presets], '');
    const rows = byId('material');
    rebuild(rows, body.material.map(({ value, ...property }) => property), all => all.map(each => this.#row(each)));
    body.material.forEach((property, index) => {
      const [slider, number] = rows.children[index].querySelectorAll('input');
      const value = Number(property.value);
      setValue(slider, Math.round(SLIDER_STEPS * Math.min(Math.max(shareOf(property, value), 0), 1)));
      setValue(number, Number.isFinite(value) ? rounded(value) : '');
    });
  }

  #row(property) {
    const { name, label } = property;
    const change = value => value === null || this.#change({ type: 'material', name, value }, true);
    const slider = element('input', { type: 'range', max: SLIDER_STEPS, ariaLabel: label });
    slider.oninput = () => change(rounded(valueAt(property, slider.valueAsNumber / SLIDER_STEPS)));
    slider.onpointerup = () => slider.blur();
    const number = element('input', { type: 'number', step: 'any', name, placeholder: 'rigid', ariaLabel: label });
    return element('div', { className: 'row' }, label, element('span', { className: 'numbers' }, slider, onNumber(number, change)));
  }
}

/** A slider that starts above 0 is logarithmic. */
function valueAt({ least, most }, share) {
  return least > 0 ? least * (most / least) ** share : most * share;
}

function shareOf({ least, most }, value) {
  return least > 0 ? Math.log(value / least) / Math.log(most / least) : value / most;
}
