// Shows that long work goes on: for how long, how far it is, and a way to stop it.

import {byId} from './dom.js';

const longAfter = 1000; // ms

const began = new Map(); // of each job: {shares, stop}
const longJobs = () => [...began.keys()].filter((job) => performance.now() - began.get(job) >= longAfter);
const [, bar, clock, stop] = byId('working').children;
let timer;

function draw() {
  const [oldest] = longJobs();
  byId('working').hidden = !oldest;
  if (!oldest) return;
  clock.textContent = `${Math.floor((performance.now() - began.get(oldest)) / 1000)} s`;
  // Work of several rounds counts each from nothing, and then its share says little of the whole.
  const {shares} = oldest, share = shares.at(-1);
  if (share < 1 && shares.every((earlier) => earlier <= share)) bar.value = share;
  else bar.removeAttribute('value');
}

/** Shows a job if it takes long, until the function that this returns is called. */
export function showWork(job) {
  began.set(job, performance.now());
  timer ??= setInterval(draw, 200);
  return () => {
    began.delete(job);
    draw();
    if (!began.size) timer = clearInterval(timer);
  };
}

stop.onclick = () => longJobs().forEach((job) => job.stop());
