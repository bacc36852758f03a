// The choice of overlays.

import { MARKERS } from '../draw/colours.js';
import { byId, element } from './dom.js';

export class LayerPanel {
  #boxes;

  constructor() {
    this.#boxes = Object.entries(MARKERS).map(([name, { label, colour }]) => {
      const box = element('input', { type: 'checkbox', name });
      box.style.accentColor = colour;
      byId('markers').append(element('label', { className: 'check' }, box, label));
      return box;
    });
  }

  chosen() {
    return [byId('field').value, ...this.#boxes.filter(box => box.checked).map(box => box.name)].filter(Boolean);
  }
}
