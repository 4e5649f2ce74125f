// A way on from an address that names a file which the page does not hold, as after Remove and Back.

import {button} from './controls.js';
import {h} from './dom.js';
import {fileNamed} from './drafts.js';
import {bringBack, chooseFiles} from './files.js';
import {change, get, refresh} from './state.js';
import {versions} from './versions.js';
import {kinds} from './workspace.js';

/** Returns the key of the address that names such a file. The id of a built-in ruleset has no dot. */
export const missingKey = () => kinds.find((kind) => get(kind).includes('.') && !fileNamed(get(kind)));

export function missing(key) {
  const name = get(key), version = versions().find(({file}) => file.name === name);
  return {
    ask: h('section.card.missing', {id: 'missing', role: 'alert'},
      h('h2', null, `This view needs ${name}`),
      h('p', null, version ? 'That file was removed from this page.' : 'That file is not in this browser. If someone sent you the address, ask them for “Copy link”, which holds their files too.'),
      h('div.buttons', null,
        version && button('bring-back', 'Bring it back', () => { bringBack(version); refresh(); }),
        button('open-missing', 'Open a file…', chooseFiles),
        button('go-without', 'Go on without it', () => change({[key]: key === 'rules' ? get('original') : ''})))),
    parts: [],
  };
}
