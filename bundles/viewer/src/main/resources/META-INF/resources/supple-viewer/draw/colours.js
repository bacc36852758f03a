// The colours of bodies and overlays, and the scale that turns an element's value into a colour.

import { Color } from 'three';

export const BACKGROUND = new Color('#eef2f7');
export const UNMEASURED = new Color('#c5cbd4');

const SOFT = ['#f0634a', '#2fa3c7', '#f5b53c', '#55b576', '#8f6fd8', '#ec7fab', '#4678dc', '#a5c249'].map(toColour);
export const softColour = index => SOFT[index % SOFT.length];

export const MARKERS = {
  PARTICLES: { label: 'Particles', colour: '#202733', pixels: 4 },
  PINS: { label: 'Pins', colour: '#d01c4b', pixels: 10 },
  ATTACHMENTS: { label: 'Attachments', colour: '#0b8f6a', pixels: 9 },
  JOINTS: { label: 'Joints', colour: '#7a35d6', pixels: 10 },
  FRAMES: { label: 'Frames', colour: '#2563eb', pixels: 6 },
  SKELETONS: { label: 'Skinned positions', colour: '#8a5a2b', pixels: 5 },
  CONTACTS: { label: 'Contacts', colour: '#e07800', pixels: 6 },
  CROSSINGS: { label: 'Crossings', colour: '#e600c8', pixels: 10 },
  INVERTED_CELLS: { label: 'Inverted cells', colour: '#b00000', pixels: 8 },
  SLEEP: { label: 'Sleep', colour: '#51607a', pixels: 6 },
};

/** Overlays that are not markers colour the elements. */
export const fieldOf = pane => pane.overlays.find(overlay => !(overlay.layer in MARKERS));

/** How many numbers each primitive of an overlay has: its corners, then its value. */
export const STRIDES = { points: 4, lines: 7, triangles: 10 };

/** Returns the sizes of all finite values in some overlays. */
export function sizesIn(overlays) {
  const sizes = [];
  for (const [kind, stride] of Object.entries(STRIDES)) {
    for (const { [kind]: numbers } of overlays) {
      for (let at = stride - 1; at < numbers.length; at += stride) {
        if (Number.isFinite(numbers[at])) sizes.push(Math.abs(numbers[at]));
      }
    }
  }
  return sizes;
}

export const largestOf = sizes => sizes.reduce((largest, size) => Math.max(largest, size), 0);

const SIGNED = ['#1c3f9e', '#4aa3dd', '#cbc8c0', '#f59d3d', '#b3122b'];
const UNSIGNED = ['#27348b', '#1f8fc4', '#4cc38a', '#f7d038', '#e8432c'];
const SHADES = 255;
const SMALLEST_LIMIT = 1e-6;
/** The few elements at a pin bear many times what the rest do, and would leave those all one colour. */
const SHARE_IN_SCALE = 0.99;
const SAMPLES = 4000;

/** One scale for all panes. Its limit is a round number, which rises at once and falls late, so that it stays readable. */
export class ColourScale {
  limit = 1;
  peak = 0;
  signed = false;
  stops = UNSIGNED;
  #layer;
  #shades = [];

  adapt(frame) {
    const fields = frame.panes.map(fieldOf);
    if (!fields[0]) return;
    const sizes = sizesIn(fields);
    this.peak = largestOf(sizes);
    const every = Math.ceil(sizes.length / SAMPLES);
    const sample = Float32Array.from(sizes.filter((_, index) => index % every === 0)).sort();
    const largest = Math.max(SMALLEST_LIMIT, sample[Math.floor(SHARE_IN_SCALE * sample.length)] || this.peak);
    const changed = fields[0].layer !== this.#layer;
    if (changed || largest > this.limit || largest < this.limit / 3) this.limit = roundUp(largest);
    if (!changed) return;
    this.#layer = fields[0].layer;
    this.signed = ['STRAIN', 'FORCE'].includes(this.#layer);
    this.stops = this.signed ? SIGNED : UNSIGNED;
    this.#shades = Array.from({ length: SHADES }, (_, shade) => blend(this.stops, shade / (SHADES - 1)));
  }

  colourOf(value) {
    const share = this.signed ? (value / this.limit + 1) / 2 : value / this.limit;
    return this.#shades[Math.round(Math.min(Math.max(share, 0), 1) * (SHADES - 1))] ?? UNMEASURED;
  }
}

function toColour(text) {
  return new Color(text);
}

function blend(stops, share) {
  const place = share * (stops.length - 1);
  const below = Math.min(Math.floor(place), stops.length - 2);
  return toColour(stops[below]).lerp(toColour(stops[below + 1]), place - below);
}

function roundUp(value) {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * ([1, 1.5, 2, 3, 4, 6, 8].find(digit => digit * power >= value) ?? 10);
}
