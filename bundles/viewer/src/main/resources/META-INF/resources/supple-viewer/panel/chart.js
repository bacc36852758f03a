// A small chart of the latest samples, drawn on a canvas.

import { element, rebuild, setText, swatch } from './dom.js';
import { withUnit } from './units.js';

const SAMPLES = 300;
const AXIS_PIXELS = 52;
const COLOURS = ['#8f6fd8', '#f5b53c', '#55b576', '#2fa3c7', '#ec7fab', '#f0634a', '#4678dc', '#a5c249'];

export class Chart {
  #canvas;
  #key;
  #unit;
  #stacked;
  #samples = [];

  constructor(canvas, key, unit, stacked) {
    this.#canvas = canvas;
    this.#key = key;
    this.#unit = unit;
    this.#stacked = stacked;
  }

  clear() {
    this.#samples = [];
  }

  /** Adds a sample, an object of named values for each pane. A step that goes back takes the later ones away. */
  add(step, panes, caption) {
    if (step === this.#samples.at(-1)?.step) return;
    this.#samples = this.#samples.filter(sample => sample.step < step);
    const names = Object.keys(panes[0]);
    this.#samples.push({ step, panes: panes.map(pane => this.#heights(names.map(name => Number(pane[name])))) });
    if (this.#samples.length > SAMPLES) this.#samples.shift();
    rebuild(this.#key, names, () => [element('b'), ...names.map((name, at) => element('span', {}, swatch(COLOURS[at]), name))]);
    setText(this.#key.firstChild, caption);
    this.#draw(names.length, panes.length);
  }

  #heights(values) {
    let sum = 0;
    return this.#stacked ? values.map(value => sum += value) : values;
  }

  #draw(seriesCount, paneCount) {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    Object.assign(this.#canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    const context = this.#canvas.getContext('2d');
    context.scale(devicePixelRatio, devicePixelRatio);
    const values = this.#samples.flatMap(sample => sample.panes.flat()).filter(Number.isFinite).sort((a, b) => a - b);
    const least = Math.min(0, values[0] ?? 0);
    // The slow first steps, before the code is compiled, would flatten all others.
    const most = Math.max(0, (this.#stacked ? 1.3 * values[Math.floor(0.98 * values.length)] : values.at(-1)) || 0);
    context.fillStyle = '#647083';
    context.font = '10px system-ui, sans-serif';
    context.fillText(withUnit(most, this.#unit), 0, 12);
    context.fillText(withUnit(least, this.#unit), 0, height - 2);
    const paneWidth = (width - AXIS_PIXELS) / paneCount;
    const y = value => height - 1 - (height - 6) * (value - least) / (most - least || 1);
    for (let pane = 0; pane < paneCount; pane++) {
      const x = index => AXIS_PIXELS + pane * paneWidth + (paneWidth - 8) * index / Math.max(this.#samples.length - 1, 1);
      for (let series = seriesCount - 1; series >= 0; series--) {
        context.beginPath();
        this.#samples.forEach((sample, index) => context.lineTo(x(index), y(sample.panes[pane][series])));
        context.fillStyle = context.strokeStyle = COLOURS[series];
        if (this.#stacked) {
          context.lineTo(x(this.#samples.length - 1), y(0));
          context.lineTo(x(0), y(0));
          context.fill();
        } else {
          context.lineWidth = 1.5;
          context.stroke();
        }
      }
    }
  }
}
