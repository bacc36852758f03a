import { Drag } from './drag.js';
import { Knife } from './knife.js';
import { Link } from './link.js';
import { Alerts } from './panel/alerts.js';
import { BodyPanel } from './panel/body.js';
import { ComparePanel } from './panel/compare.js';
import { byId } from './panel/dom.js';
import { Gallery } from './panel/gallery.js';
import { LayerPanel } from './panel/layers.js';
import { showLegend } from './panel/legend.js';
import { Plots } from './panel/plots.js';
import { ServiceList } from './panel/services.js';
import { Transport } from './panel/transport.js';
import { WorldPanel } from './panel/world.js';
import { Stage } from './stage.js';

const alerts = new Alerts();
const link = new Link(text => alerts.notify(text));
const send = (command, latestOnly) => link.send(command, latestOnly);

const stage = new Stage(byId('canvas'));
const layers = new LayerPanel();
const bodies = new BodyPanel(send);
// The knife comes first, as it takes a press away from the drag.
new Knife(stage, send);
const drag = new Drag(stage, send, body => bodies.select(body));
const panels = [
  alerts,
  bodies,
  new Transport(send, () => stage.camera.fit()),
  new Gallery(send),
  new WorldPanel(send),
  new ComparePanel(send),
  new ServiceList(),
  new Plots(),
];

link.stream(
  () => ({ layers: layers.chosen(), body: bodies.selected, markerSize: stage.markerSize(), dragging: drag.active }),
  frame => {
    stage.show(frame);
    showLegend(frame, stage.scale);
    panels.forEach(panel => panel.show(frame));
  },
  reason => alerts.setOutage(reason));
