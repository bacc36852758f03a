// The examples to choose from. The page knows them by name only.

import { byId, element } from './dom.js';

export class Gallery {
  #send;

  constructor(send) {
    this.#send = send;
    byId('open-gallery').onclick = () => this.#open();
  }

  show(frame) {
    byId('open-gallery').hidden = !frame.player;
  }

  async #open() {
    const examples = await (await fetch('examples')).json();
    const cards = [3, 2].flatMap(dimension => {
      const group = examples.filter(example => example.dimension === dimension);
      return group.length === 0 ? [] : [element('h3', {}, `${dimension}D`), ...group.map(example => this.#card(example))];
    });
    byId('examples').replaceChildren(...(cards.length > 0 ? cards : ['The gallery folder holds no scenes.']));
    byId('gallery').showModal();
  }

  #card({ name, description }) {
    const onclick = () => {
      byId('gallery').close();
      this.#send({ type: 'open', name });
    };
    return element('button', { name, onclick }, element('b', {}, name), element('span', {}, description));
  }
}
