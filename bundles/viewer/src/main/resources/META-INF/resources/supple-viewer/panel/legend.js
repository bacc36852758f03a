// What the colours of the overlays mean, in SI units.

import { MARKERS, STRIDES, fieldOf, largestOf, sizesIn } from '../draw/colours.js';
import { byId, element, rebuild, swatch } from './dom.js';
import { withUnit } from './units.js';

export function showLegend(frame, scale) {
  const { overlays } = frame.panes[0];
  const field = fieldOf(frame.panes[0]);
  const ticks = field && (scale.signed ? [-1, 0, 1] : [0, 0.5, 1]).map(share => withUnit(share * scale.limit, field.unit));
  const title = field && byId('field').querySelector(`[value=${field.layer}]`).text
    + (isEmpty(field) ? ': no such elements' : `: up to ${withUnit(scale.peak, field.unit)}`);
  const markers = overlays.flatMap((overlay, index) =>
    overlay === field ? [] : [[overlay.layer, summary(frame.panes.map(pane => pane.overlays[index]))]]);
  byId('legend').hidden = overlays.length === 0;
  rebuild(byId('legend'), [title, ticks, markers], () => [
    ...(field ? colourBar(title, ticks, scale.stops) : []),
    ...markers.map(([layer, text]) => element('div', {}, swatch(MARKERS[layer].colour), MARKERS[layer].label + text)),
  ]);
}

function isEmpty(overlay) {
  return Object.keys(STRIDES).every(kind => overlay[kind].length === 0);
}

function summary(overlays) {
  if (overlays.every(isEmpty)) return ': none';
  const { unit } = overlays[0];
  return unit === '' ? '' : `: up to ${withUnit(largestOf(sizesIn(overlays)), unit)}`;
}

function colourBar(title, ticks, stops) {
  const bar = element('div', { className: 'bar' });
  bar.style.background = `linear-gradient(to right in srgb-linear, ${stops.join()})`;
  return [element('b', {}, title), bar, element('div', { className: 'ticks' }, ...ticks.map(text => element('span', {}, text)))];
}
