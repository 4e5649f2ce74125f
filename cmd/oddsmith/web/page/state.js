// The address holds the view. Most of its keys are a study's own. Its fragment, which may hold files, stays as it is.

let params = new URLSearchParams(location.search);
let gesture = null; // the control that is being dragged or typed in
let listener = () => {};
let pending;
let keyIsHeld = false;

export const get = (key) => params.get(key) ?? '';
export const all = (key) => params.getAll(key);
export const has = (key) => params.has(key);
export const inGesture = () => gesture !== null;

/** Returns the address with some keys changed. An empty value removes its key. */
export function addressWith(changes, base = params) {
  const next = new URLSearchParams(base);
  for (const [key, value] of Object.entries(changes)) {
    next.delete(key);
    for (const one of [value ?? ''].flat()) if (one !== '') next.append(key, one);
  }
  return `?${next}`;
}

/** Goes to an address. All the changes of one gesture, or of one key that is held, are one step for the back button. */
export function go(address, by = null) {
  const goesOn = keyIsHeld || by !== null && by === gesture;
  if (!goesOn) write();
  params = new URLSearchParams(address);
  gesture = by;
  if (goesOn) pending ??= setTimeout(write, 350); // browsers limit how often the address may change
  else if (address !== location.search) record('pushState', address + location.hash);
  listener();
}

/** Drops the fragment, as a step of its own for the back button. */
export function leaveFragment(changes, base) {
  write();
  params = new URLSearchParams(addressWith(changes, base));
  record('pushState', `?${params}`);
}

export const change = (changes, by) => go(addressWith(changes), by);

/** Changes keys without a step for the back button, and without telling the listener. */
export function amend(changes) {
  params = new URLSearchParams(addressWith(changes));
  write();
}

/** A page that a phone opens from a mail or a chat has an address that may not change. It works without one. */
export function record(method, address, state = null) {
  try {
    history[method](state, '', address);
  } catch (error) {
    if (error.name !== 'SecurityError') throw error;
  }
}

function write() {
  clearTimeout(pending);
  pending = undefined;
  if (`?${params}` !== location.search) record('replaceState', `?${params}${location.hash}`);
}

export const refresh = () => listener();

export function onChange(callback) {
  listener = callback;
  for (const type of ['keydown', 'keyup']) addEventListener(type, ({repeat}) => { keyIsHeld = repeat; }, true);
  for (const type of ['blur', 'pointerdown']) addEventListener(type, () => { keyIsHeld = false; });
  for (const type of ['focusout', 'pointerup']) addEventListener(type, write);
  for (const type of ['focusout', 'pointerdown']) addEventListener(type, () => { gesture = null; });
  addEventListener('popstate', () => {
    params = new URLSearchParams(location.search);
    write();
    document.activeElement.blur(); // only now: leaving a box writes the address, which is already the earlier one
    callback();
  });
}
