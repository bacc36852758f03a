// What went wrong: a lasting error in the scene or the connection, and passing refusals.

import { byId, setText } from './dom.js';

const NOTICE_MILLIS = 8000;

export class Alerts {
  #error = '';
  #timer;

  show(frame) {
    this.#error = frame.error ?? frame.panes.find(pane => pane.failure)?.failure ?? '';
    display('error', this.#error);
  }

  /** Shows why frames do not come, or with null that they do again. */
  setOutage(reason) {
    display('error', reason === null ? this.#error : `The viewer sends no picture (${reason}). Trying again.`);
  }

  notify(text) {
    display('notice', text);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => display('notice', ''), NOTICE_MILLIS);
  }
}

function display(id, text) {
  setText(byId(id), text);
  byId(id).hidden = text === '';
}
