// The canvas: one pane for each world, side by side, seen through one camera.

import { NeutralToneMapping, PCFShadowMap, Raycaster, Vector2, WebGLRenderer } from 'three';
import { Camera } from './camera.js';
import { ColourScale } from './draw/colours.js';
import { Framing } from './draw/framing.js';
import { Pane } from './draw/pane.js';

export class Stage {
  panes = [];
  scale = new ColourScale();
  #renderer;
  #subject;
  #run;
  #framing;
  #retired = [];
  #stale = true;

  constructor(canvas) {
    this.canvas = canvas;
    this.#renderer = new WebGLRenderer({ canvas, antialias: true });
    this.#renderer.toneMapping = NeutralToneMapping;
    this.#renderer.shadowMap.enabled = true;
    this.#renderer.shadowMap.type = PCFShadowMap;
    this.#renderer.setScissorTest(true);
    this.camera = new Camera(canvas, () => { this.#stale = true; });
    new ResizeObserver(() => this.#resize()).observe(canvas);
    this.#renderer.setAnimationLoop(() => this.#draw());
  }

  show(frame) {
    if (frame.panes[0].bodies) {
      this.#retired.push(...this.panes);
      this.panes = frame.panes.map(pane => new Pane(pane.bodies, frame.dimension));
    }
    this.scale.adapt(frame);
    this.panes.forEach((pane, index) => pane.show(frame.panes[index], this.scale));
    if (frame.run !== this.#run) [this.#run, this.#framing] = [frame.run, new Framing(frame.dimension)];
    const box = this.#framing.boxAbout(this.panes.flatMap(pane => pane.movingBoxes()), this.panes[0].fixedBoxes());
    const subject = `${frame.dimension} ${this.panes.length} ${frame.title}`;
    if (subject !== this.#subject) {
      this.#subject = subject;
      this.#resize();
      this.camera.start(frame.dimension, box);
    }
    this.camera.follow(box);
    this.#stale = true;
  }

  /** The length of normals and axes in overlays, in metres: a round number, so that it seldom changes. */
  markerSize() {
    return 2 ** Math.round(Math.log2(this.camera.span() / 30));
  }

  /** Returns the ray under a pointer, and its pane: the one given, or else the one that the pointer is over. */
  rayAt(event, pane) {
    const area = this.canvas.getBoundingClientRect();
    const across = this.panes.length * (event.clientX - area.left) / area.width;
    const index = pane ?? Math.min(Math.floor(across), this.panes.length - 1);
    const caster = new Raycaster();
    const point = new Vector2(2 * (across - index) - 1, 1 - 2 * (event.clientY - area.top) / area.height);
    caster.setFromCamera(point, this.camera.lens);
    return { caster, pane: index };
  }

  #resize() {
    const { clientWidth, clientHeight } = this.canvas;
    if (clientWidth === 0 || clientHeight === 0) return;
    this.#renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.#renderer.setSize(clientWidth, clientHeight, false);
    this.camera.setAspect(clientWidth / Math.max(this.panes.length, 1) / clientHeight);
    this.#stale = true;
  }

  #draw() {
    if (this.panes.length === 0) return;
    this.camera.update();
    if (!this.#stale) return;
    this.#stale = false;
    const width = this.canvas.clientWidth / this.panes.length;
    this.panes.forEach((pane, index) => {
      pane.adaptTo(this.camera);
      this.#renderer.setViewport(index * width, 0, width, this.canvas.clientHeight);
      this.#renderer.setScissor(index * width, 0, width, this.canvas.clientHeight);
      this.#renderer.render(pane.scene, this.camera.lens);
    });
    // Only now, so that new panes take over the shaders of the old instead of compiling them again.
    this.#retired.splice(0).forEach(pane => pane.dispose());
  }
}
