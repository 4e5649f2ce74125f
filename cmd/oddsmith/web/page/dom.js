// Makes elements, and changes the page in place, so that focus, scrolling and a drag in progress survive.

const properties = ['value', 'checked', 'onclick', 'oninput', 'onchange', 'onkeydown', 'onfocus', 'onblur', 'onpointerdown'];

/** Makes an element such as "p.quiet". Children that are strings become text, never markup. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split('.');
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.join(' ');
  node.append(...present(children));
  node.given = {};
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (properties.includes(name)) node.given[name] = value;
    else if (name.startsWith('aria-') ? value != null : value || value === 0) node.setAttribute(name, value);
  }
  return Object.assign(node, node.given);
}

const present = (nodes) => nodes.flat(Infinity).filter(Boolean);

/** Makes the children of parent like the wanted nodes. Those that come and go need an id. */
export function patch(parent, ...nodes) {
  const wanted = present(nodes);
  const ids = new Set(wanted.map((node) => node.id));
  for (const old of [...parent.children]) if (old.id && !ids.has(old.id)) old.remove();
  let old = parent.firstChild;
  for (const node of wanted) {
    if (old?.nodeName === node.nodeName && old.id === node.id) {
      update(old, node);
      old = old.nextSibling;
    } else if (!old || old.id || node.id) {
      parent.insertBefore(node, old);
    } else {
      old.replaceWith(node);
      old = node.nextSibling;
    }
  }
  while (old) {
    const next = old.nextSibling;
    old.remove();
    old = next;
  }
}

function update(old, node) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== node.data) old.data = node.data;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!node.hasAttribute(name) && name !== 'open' && name !== 'style') old.removeAttribute(name);
  }
  for (const {name, value} of node.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  patch(old, [...node.childNodes]);
  if (!node.given) return;
  const typing = old === document.activeElement && old.matches('textarea, [type=text], [type=number]');
  for (const name of properties) {
    if (name.startsWith('on')) old[name] = node.given[name] ?? null;
    else if (name in node.given && !typing && old[name] !== node.given[name]) old[name] = node.given[name];
  }
}

const controlsIn = (root) => [...root.querySelectorAll('a[href], button, input, select, textarea')].filter((control) => !control.disabled);

/** Makes a change to the page. If that removes the control that the keyboard is on, the focus goes to the one that took its place. */
export function keepingFocus(redraw) {
  const focused = document.activeElement, around = [];
  if (focused.matches(':focus-visible')) for (let node = focused.parentElement; node?.closest('#ask, #options, #answers'); node = node.parentElement) around.push(node);
  const earlier = new Set(around.length ? controlsIn(around.at(-1)) : []);
  for (const control of [...earlier].slice([...earlier].indexOf(focused))) earlier.delete(control);
  redraw();
  if (focused.isConnected || document.activeElement !== document.body) return;
  const within = around.find((node) => node.isConnected && (node.id === 'answers' || controlsIn(node).length));
  const controls = within ? controlsIn(within) : [];
  (controls.find((control) => !earlier.has(control)) ?? controls.at(-1) ?? within)?.focus({preventScroll: true});
}

/** Reads the server's HTML, in which users' text is already escaped. */
export function parse(html) {
  const template = document.createElement('template');
  template.innerHTML = html;
  return template.content.firstElementChild;
}

export const byId = (id) => document.getElementById(id);

export function save(name, blob) {
  const link = h('a', {href: URL.createObjectURL(blob), download: name});
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

let noticeTimer;

/** Says something in passing. */
export function notify(text) {
  Object.assign(byId('notice'), {textContent: text, hidden: false});
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => { byId('notice').hidden = true; }, 2000 + 60 * text.length);
}
