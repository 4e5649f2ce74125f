// A view and its files as one word, which fits in an address and in a saved copy alike:
// the JSON {version, view, files}, deflated, in base64 for addresses.

import {fromBase64, toBase64} from './bytes.js';
import {contentsOf, plainName} from './drafts.js';
import {kinds} from './workspace.js';

const version = 1;
const maxBytes = 30_000_000; // unpacked; several times what a browser keeps
const maxFiles = 1000;

/** An error whose message is for the user. */
export class BundleError extends Error {}

/** Lets a stream run up to the limit, so that a few bytes cannot unpack into gigabytes. */
function limited() {
  let size = 0;
  return new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > maxBytes) controller.error(new BundleError(`The files are over the limit of ${maxBytes / 1e6} MB.`));
      else controller.enqueue(chunk);
    },
  });
}

async function bytesOf(stream) {
  const reader = stream.getReader(), chunks = []; // a Response would hide why the stream failed
  for (let read = await reader.read(); !read.done; read = await reader.read()) chunks.push(read.value);
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

export async function pack(view, files) {
  const json = JSON.stringify({version, view, files: files.map((file) => ({kind: file.kind, ...contentsOf(file)}))});
  const bytes = await bytesOf(new Blob([json]).stream().pipeThrough(limited()).pipeThrough(new CompressionStream('deflate')));
  return toBase64(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Returns {view, files}, with nothing in them but text. */
export async function unpack(word) {
  const packed = fromBase64(word.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = await bytesOf(new Blob([packed]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(limited()));
  const bundle = JSON.parse(new TextDecoder().decode(bytes));
  if (bundle.version > version) throw new BundleError('The files were sent from a later Oddsmith. Open them in a newer one.');
  if (bundle.files.length > maxFiles) throw new BundleError(`There are more files than the limit of ${maxFiles}.`);
  const files = new Map(bundle.files.map(checked).map((file) => [file.name, file]));
  return {view: String(bundle.view), files: [...files.values()]};
}

function checked({kind, name, text, base64, untouched}) {
  if (!kinds.includes(kind) || !plainName(name)) throw new TypeError('not a file');
  return {kind, name: plainName(name), untouched, ...typeof text === 'string' ? {text} : {base64: toBase64(fromBase64(base64))}};
}
