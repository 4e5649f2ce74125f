// A worker: it runs one engine, which calls the methods of `host`. The page's side is workers.js.

import {unpack} from './unpack.js';
import './wasm_exec.js';

const turn = new MessageChannel(); // lets waiting messages in, with none of a timer's delay

// Chromium collects its garbage each time that the memory grows. Pages that are never used cost nothing.
const reservedPages = (160 << 20) / 65536;

let takeRequest, firstRequest, isWanted, toldShare;

globalThis.host = {
  nextRequest(callback) {
    takeRequest = (request) => {
      [isWanted, toldShare] = [true, 0];
      callback(request);
    };
    if (firstRequest) takeRequest(firstRequest);
    else postMessage({ready: true});
    firstRequest = undefined;
  },

  pause(share, callback) {
    if (Math.abs(share - toldShare) >= 0.01) postMessage({share: toldShare = share});
    turn.port1.onmessage = () => callback(isWanted);
    turn.port2.postMessage(null);
  },

  reply: (answered, type, answer) => postMessage({reply: {answered, type, answer}}, [answer.buffer]),
};

/** Starts the engine. Only the first worker unpacks and compiles it; a later one answers a first request unasked, to load its ruleset. */
async function start({packed, compiled, first}) {
  if (!compiled) {
    const bytes = await unpack(packed).catch((error) => { if (error instanceof RangeError) throw error; }); // that is memory
    if (!bytes) return postMessage({failure: 'damaged'});
    compiled = await WebAssembly.compile(bytes);
    postMessage({module: compiled});
  }
  firstRequest = first;
  const go = new Go(), instance = await WebAssembly.instantiate(compiled, go.importObject);
  instance.exports.mem.grow(reservedPages);
  await go.run(instance);
  throw new Error('The engine has ended.');
}

onmessage = ({data}) => {
  if (data.request) takeRequest(data.request);
  else if (data.stop) isWanted = false;
  else start(data).catch((error) => postMessage({failure: String(error)}));
};
