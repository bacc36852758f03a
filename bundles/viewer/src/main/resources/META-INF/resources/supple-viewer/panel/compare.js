// Side by side: the choice of two solvers, and the labels over their panes.

import { byId, element, offer, rebuild } from './dom.js';
import { namesOf } from './services.js';

const SIDES = ['left-solver', 'right-solver'];

export class ComparePanel {
  #touched = false;

  constructor(send) {
    const compare = () => send({ type: 'compare', solvers: byId('compare').checked ? SIDES.map(id => byId(id).value) : [] });
    byId('compare').onchange = compare;
    for (const id of SIDES) {
      byId(id).onchange = () => {
        this.#touched = true;
        if (byId('compare').checked) compare();
      };
    }
  }

  show(frame) {
    byId('compare-panel').hidden = !frame.player || !frame.body;
    const compared = frame.player?.compared ?? [];
    const names = namesOf(frame, 'cohesion model');
    const own = frame.body?.solver;
    const suggested = this.#touched ? [] : [own, names.find(name => name !== own) ?? own];
    SIDES.forEach((id, side) => offer(byId(id), names, compared[side] ?? suggested[side]));
    byId('compare').checked = compared.length > 0;
    rebuild(byId('pane-labels'), compared, () => compared.map(name => element('div', {}, name)));
  }
}
