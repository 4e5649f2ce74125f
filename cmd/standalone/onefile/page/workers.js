// A pool of workers, each with an engine that answers one request at a time.

import {byId} from './dom.js';
import {showWork} from './working.js';

const patience = 700; // ms for an engine to give up a request, before its worker is replaced
const mostEngines = MAX_WORKING + 1; // so that a slider is answered beside as many long jobs as the server takes on
const keptEngines = 2, keptFor = 30_000; // the others end after so many idle ms, to give their memory back

const messages = {
  damaged: 'This file is damaged or incomplete. Download it again, or ask for another copy.',
  unstarted: 'Oddsmith could not start. Close some tabs and reload, or open the file in another browser.',
  crashed: 'Oddsmith could not finish this, most likely for want of memory. Ask for less, or use the command line.',
  stopped: 'Stopped. Change a control, or reload the page, to ask again.',
};

const source = URL.createObjectURL(new Blob([byId('worker-code')?.textContent], {type: 'text/javascript'}));
const engines = new Set();
const waiting = []; // of jobs: {request, resolve, reject, shares, stop}
let compiled; // the module, once the first worker has made it
let warmUp; // the request that last described a ruleset, and so loads the one on show
let unusable = byId('starting').matches('.too-old') && new Error(byId('starting').textContent); // why no engine can start

class Engine {
  worker = new Worker(source);
  hasStarted = false;
  isReady = false; // for a request
  job = null; // null while it starts, is ready, or gives a job up

  constructor() {
    this.worker.onmessage = ({data}) => this.hear(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.fail(event.message);
    };
    this.worker.postMessage(compiled ? {compiled, first: warmUp} : {packed: byId('packed-engine')?.textContent ?? ''});
  }

  hear({module, share, reply, ready, failure}) {
    if (!engines.has(this)) return;
    compiled ??= module;
    if (failure) this.fail(failure);
    if (share) this.job?.shares.push(share);
    if (reply) this.job?.resolve(reply);
    if (reply?.answered && this.job?.request.path === 'describe') warmUp = this.job.request;
    if (!ready) return;
    Object.assign(this, {job: null, isReady: true, hasStarted: true});
    this.after(keptFor, () => engines.size > keptEngines && this.end());
    dispatch();
  }

  /** Sets the engine's one timer. */
  after(delay, action) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, delay);
  }

  take(job) {
    clearTimeout(this.timer);
    Object.assign(this, {job, isReady: false, lastPath: job.request.path});
    this.worker.postMessage({request: job.request});
  }

  /** Stops the work on the job. An engine listens between the parts of its work, and so mostly keeps what it has loaded. */
  giveUp() {
    this.job = null;
    this.worker.postMessage({stop: true});
    this.after(patience, () => {
      this.end();
      dispatch();
    });
  }

  fail(cause) {
    console.warn('An engine failed:', cause);
    this.end();
    this.job?.reject(new Error(messages.crashed));
    if (this.hasStarted) return dispatch();
    if (engines.size) return; // the others do the work
    const error = new Error(cause === 'damaged' ? messages.damaged : messages.unstarted);
    if (cause === 'damaged') unusable = error;
    byId('starting').textContent = error.message;
    for (const job of waiting.splice(0)) job.reject(error);
  }

  end() {
    clearTimeout(this.timer);
    this.worker.terminate();
    engines.delete(this);
  }
}

/** Gives the waiting jobs to engines, and starts another if too few will soon be free. */
function dispatch() {
  while (waiting.length) {
    const ready = [...engines].filter((engine) => engine.isReady);
    if (!ready.length) break;
    const job = waiting.shift();
    (ready.find((engine) => engine.lastPath === job.request.path) ?? ready[0]).take(job); // which has the most at hand
  }
  const freeSoon = [...engines].filter((engine) => !engine.job).length;
  if (waiting.length > freeSoon && engines.size < (compiled ? mostEngines : 1)) engines.add(new Engine());
}

function cancel(job, reason) {
  if (waiting.includes(job)) waiting.splice(waiting.indexOf(job), 1);
  [...engines].find((engine) => engine.job === job)?.giveUp();
  job.reject(reason);
}

/** Resolves to an engine's reply to {path, body}. */
export async function ask(request, signal) {
  signal?.throwIfAborted();
  if (unusable) throw unusable;
  const job = {request, shares: [], stop: () => cancel(job, new Error(messages.stopped))};
  const abort = () => cancel(job, signal.reason), hideWork = compiled && showWork(job);
  signal?.addEventListener('abort', abort);
  try {
    return await new Promise((resolve, reject) => {
      waiting.push(Object.assign(job, {resolve, reject}));
      dispatch();
    });
  } finally {
    signal?.removeEventListener('abort', abort);
    hideWork?.();
  }
}
