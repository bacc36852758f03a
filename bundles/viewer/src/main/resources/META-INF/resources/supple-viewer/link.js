// The conversation with the server. The page asks for each frame, so it is never sent more than it can draw.

const RETRY_MILLIS = 1000;
const ARRAY_TYPES = { float: Float32Array, int: Int32Array };

async function post(path, message) {
  const response = await fetch(path, { method: 'POST', body: JSON.stringify(message) });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** A frame is the length of a JSON header, the header, and the arrays that it refers to. */
function decode(buffer) {
  const length = new DataView(buffer).getInt32(0, true);
  const header = new TextDecoder().decode(new Uint8Array(buffer, 4, length));
  return JSON.parse(header, (key, value) =>
    value?.array ? new ARRAY_TYPES[value.array](buffer, 4 + length + value.offset, value.length) : value);
}

export class Link {
  #waiting = [];
  #sending = false;
  #report;

  /** `report` is given the text of each refusal. */
  constructor(report) {
    this.#report = report;
  }

  /** Hands each frame to `show`, which asks for what `wishes` returns. A hidden tab gets none. */
  async stream(wishes, show, outage) {
    let known = {};
    for (;;) {
      const drawn = new Promise(requestAnimationFrame);
      const frame = await this.#nextFrame({ ...known, ...wishes() }, outage);
      if (frame) {
        known = { revision: frame.revision, structure: frame.structure };
        show(frame);
      }
      // New bodies take a while to be drawn, and the first scene starts when the page asks again.
      await (frame?.panes[0].bodies ? new Promise(requestAnimationFrame) : drawn);
    }
  }

  async #nextFrame(request, outage) {
    try {
      const buffer = await (await post('frame', request)).arrayBuffer();
      outage(null);
      return buffer.byteLength > 0 ? decode(buffer) : null;
    } catch (failure) {
      outage(failure.message);
      await new Promise(resolve => setTimeout(resolve, RETRY_MILLIS));
      return null;
    }
  }

  /** Sends commands in order. One sent with `latestOnly` replaces the like of it that is still waiting. */
  async send(command, latestOnly = false) {
    const last = this.#waiting.at(-1);
    if (latestOnly && last?.type === command.type && last.name === command.name) this.#waiting.pop();
    this.#waiting.push(command);
    if (this.#sending) return;
    this.#sending = true;
    while (this.#waiting.length > 0) {
      try {
        const { refusal } = await (await post('command', this.#waiting.shift())).json();
        if (refusal) this.#report(refusal);
      } catch (failure) {
        this.#report(failure.message);
      }
    }
    this.#sending = false;
  }
}
