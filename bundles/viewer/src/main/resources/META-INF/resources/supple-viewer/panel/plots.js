// The plots under the picture: step time by phase, and energy.

import { Chart } from './chart.js';
import { byId } from './dom.js';
import { withUnit } from './units.js';

export class Plots {
  #time = new Chart(byId('time-plot'), byId('time-key'), 's', true);
  #energy = new Chart(byId('energy-plot'), byId('energy-key'), 'J', false);
  #run;

  show({ panes, run }) {
    if (run !== this.#run) [this.#time, this.#energy].forEach(chart => chart.clear());
    this.#run = run;
    const phases = panes.map(pane => pane.phaseSeconds);
    this.#time.add(panes[0].steps, phases, caption('Step', phases.map(sum), 's'));
    if (panes[0].energy.step < 0) return;
    const energies = panes.map(({ energy }) => ({ ...energy.joules, total: sum(energy.joules) }));
    this.#energy.add(panes[0].energy.step, energies, caption('Energy', energies.map(energy => energy.total), 'J'));
  }
}

function sum(parts) {
  return Object.values(parts).reduce((total, part) => total + Number(part), 0);
}

function caption(name, values, unit) {
  return `${name} ${values.map(value => withUnit(value, unit)).join(' | ')}`;
}
