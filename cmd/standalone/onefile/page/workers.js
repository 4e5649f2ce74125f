// A pool of workers, each with an engine that answers one request at a time.

import {byId} from './dom.js';
import {showWork} from './working.js';

const patience = 700; // ms for an engine to give up a request, before its worker is replaced

const source = URL.createObjectURL(new Blob([byId('worker-code')?.textContent], {type: 'text/javascript'}));
const engines = new Set();
const waiting = []; // of jobs: {request, resolve, reject, since, share}
let compiled; // the module, once the first worker has made it
let lastDescribed; // the request that loads the ruleset on show
let unusable; // the error that keeps any engine from starting

class Engine {
  worker = new Worker(source);
  isReady = false; // for a request
  hasStarted = false;
  job = null; // null while it starts, is ready, or gives a job up

  constructor() {
    this.worker.onmessage = ({data}) => this.hear(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.fail();
    };
    this.worker.postMessage(compiled ? {compiled, first: lastDescribed} : {packed: byId('packed-engine')?.textContent ?? ''});
  }

  hear({module, share, reply, ready, failure}) {
    if (!engines.has(this)) return;
    compiled ??= module;
    if (failure) this.fail(failure);
    if (share && this.job) this.job.shares.push(share);
    if (reply) this.job?.resolve(reply);
    if (!ready) return;
    clearTimeout(this.deadline);
    Object.assign(this, {job: null, isReady: true, hasStarted: true});
    dispatch();
  }

  take(job) {
    Object.assign(this, {job, isReady: false, lastPath: job.request.path});
    this.worker.postMessage({request: job.request});
  }

  /** Stops the work on the job. An engine listens between the parts of its work, and so mostly keeps what it has loaded. */
  giveUp() {
    this.job = null;
    this.worker.postMessage({stop: true});
    this.deadline = setTimeout(() => this.end(), patience);
  }

  fail(cause) {
    const error = new Error(messages[cause] ?? (this.hasStarted ? messages.crashed : messages.unstarted));
    this.job?.reject(error);
    if (!this.hasStarted && engines.size === 1) { // else the others do the work
      for (const job of waiting.splice(0)) job.reject(error);
      byId('starting').textContent = error.message;
      if (cause === 'damaged') unusable = error;
    }
    this.end({replace: this.hasStarted});
  }

  end({replace} = {replace: true}) {
    clearTimeout(this.deadline);
    this.worker.terminate();
    engines.delete(this);
    if (replace) dispatch();
  }
}

const messages = {
  damaged: 'This file is damaged or incomplete. Download it again, or ask for another copy.',
  unstarted: 'Oddsmith could not start. Close some tabs and reload, or open the file in another browser.',
  crashed: 'Oddsmith could not finish this, most likely for want of memory. Ask for less, or use the command line.',
  stopped: 'Stopped. Change a control, or reload the page, to ask again.',
};

/** Gives the waiting jobs to engines, and starts more where every engine has a job. */
function dispatch() {
  while (waiting.length) {
    const ready = [...engines].filter((engine) => engine.isReady);
    if (!ready.length) break;
    const job = waiting.shift();
    (ready.find((engine) => engine.lastPath === job.request.path) ?? ready[0]).take(job);
  }
  const freeSoon = [...engines].filter((engine) => !engine.job).length;
  // One more than the server sets to work, so that a slider is answered beside that many long jobs.
  if (waiting.length > freeSoon && engines.size <= MAX_WORKING && (compiled || !engines.size)) engines.add(new Engine());
}

function cancel(job, reason) {
  if (waiting.includes(job)) waiting.splice(waiting.indexOf(job), 1);
  [...engines].find((engine) => engine.job === job)?.giveUp();
  job.reject(reason);
}

/** Resolves to an engine's reply to {path, body}. */
export function ask(request, signal) {
  signal?.throwIfAborted();
  if (unusable) throw unusable;
  if (request.path === 'describe') lastDescribed = request;
  const job = {request, shares: [], stop: () => cancel(job, new Error(messages.stopped))}, abort = () => cancel(job, signal.reason);
  const reply = new Promise((resolve, reject) => Object.assign(job, {resolve, reject}));
  signal?.addEventListener('abort', abort);
  const hideWork = compiled && showWork(job);
  waiting.push(job);
  dispatch();
  return reply.finally(() => {
    signal?.removeEventListener('abort', abort);
    hideWork?.();
  });
}
