// The bar at the top: title, clock, timeline, play, step, reset and speed, and their keys.

import { byId, setText, setValue } from './dom.js';

const KEYS = { ' ': 'play', '.': 'step', r: 'reset', k: 'knife', f: 'fit' };

export class Transport {
  #playing = true;

  constructor(send, fit) {
    byId('play').onclick = () => send({ type: this.#playing ? 'pause' : 'play' });
    byId('step').onclick = () => send({ type: 'step' });
    byId('reset').onclick = () => send({ type: 'reset' });
    byId('speed').onchange = event => send({ type: 'speed', value: Number(event.target.value) });
    byId('timeline').oninput = event => send({ type: 'rewind', step: event.target.valueAsNumber }, true);
    byId('timeline').onpointerup = event => event.target.blur();
    byId('fit').onclick = fit;
    addEventListener('keydown', event => {
      const button = byId(KEYS[event.key]);
      const taken = event.target.closest(event.key === ' ' ? 'input, select, button, summary' : 'input[type=number], select');
      if (!button?.offsetParent || taken || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      button.click();
    });
  }

  show({ title, description, player, panes }) {
    setText(byId('title'), title);
    setText(document.querySelector('title'), `${title} – Supple`);
    setText(byId('description'), description);
    setText(byId('clock'), `${panes[0].time.toFixed(2)} s · step ${panes[0].steps}`);
    byId('transport').hidden = !player;
    if (!player) return;
    this.#playing = player.playing;
    setText(byId('play'), player.playing ? 'Pause' : 'Play');
    setValue(byId('speed'), player.speed);
    Object.assign(byId('timeline'), { min: player.timeline.first, max: player.timeline.last });
    setValue(byId('timeline'), panes[0].steps);
  }
}
