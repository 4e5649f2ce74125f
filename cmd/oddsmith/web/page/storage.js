// The browser's storage, which may be full or switched off.

let prefix = 'oddsmith.';

/** Gives the files that someone sent a part of the storage of their own. With no id, it is the user's again. */
export function useStorageOf(id) {
  prefix = id ? `oddsmith.sent-${id}.` : 'oddsmith.';
}

export function load(key) {
  try {
    return JSON.parse(localStorage.getItem(prefix + key));
  } catch {
    return null;
  }
}

/** Reports whether there was room. */
export function store(key, value) {
  try {
    localStorage.setItem(prefix + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
