// Small helpers for the panels. Strings only ever become text nodes, so a name from a scene cannot become markup.

export const byId = id => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function swatch(colour) {
  const dot = element('span', { className: 'swatch' });
  dot.style.background = colour;
  return dot;
}

export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

const built = new WeakMap();

/** Replaces the children of an element by what `build` makes of some data, if that has changed. */
export function rebuild(target, data, build) {
  const key = JSON.stringify(data);
  if (built.get(target) === key) return;
  built.set(target, key);
  target.replaceChildren(...build(data));
}

/** Shows the server's value in a control, unless the user is typing or sliding there. */
export function setValue(control, value) {
  const inUse = control.tagName === 'INPUT' && document.activeElement === control;
  if (!inUse && control.value !== String(value)) control.value = value;
}

/** Offers names in a list. The one in use stays there when its provider has left. */
export function offer(select, names, chosen) {
  const all = chosen === undefined || names.includes(chosen) ? names : [...names, chosen];
  const kept = chosen ?? select.value;
  rebuild(select, all, () => all.map(name => new Option(name, name, false, name === kept)));
  if (chosen !== undefined) setValue(select, chosen);
}

/** Calls back with the number in a field once it is entered, or with null if the field is empty. */
export function onNumber(input, entered) {
  input.addEventListener('change', () => {
    if (!input.reportValidity()) return;
    entered(input.value === '' ? null : input.valueAsNumber);
    input.blur();
  });
  return input;
}
