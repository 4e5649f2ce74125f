// How requests travel in the one file: to workers, which run the same Go code as the server.
// This module takes the place of the page's own engine.js.

import {byId} from './dom.js';
import {ask} from './workers.js';

const textOf = (id) => byId(id)?.textContent ?? '';

/** Asks a path of the API, with a JSON body or none. It resolves to a Response, as fetch does. */
export async function request(path, body, signal) {
  const bytes = new TextEncoder().encode(body ?? '');
  if (bytes.length > MAX_BODY_BYTES) throw new Error(`These files are over the limit of ${MAX_BODY_BYTES >> 20} MB. Use smaller ones, or the command line.`);
  const {answered, type, answer} = await ask({path, body: bytes}, signal);
  return new Response(answer, {status: answered ? 200 : 400, headers: {'Content-Type': type}});
}

/** Returns this very file as a Blob, carrying a string of base64url. */
export function ownSource(data) {
  if (!/^[\w-]*$/.test(data)) throw new TypeError('A copy can carry only base64url.');
  const block = (id) => (id === 'carried' ? data : textOf(id));
  return new Blob(JSON.parse(textOf('outline')).map((part, i) => (i % 2 ? block(part) : part)), {type: 'text/html'});
}

/** The string that a saved copy carries. */
export const carried = textOf('carried');

byId('licences').addEventListener('toggle', () => { byId('licences').lastChild.textContent = textOf('licence-texts'); });
