// How requests travel: here, to oddsmith serve. The page in one file has a module of its own in
// this one's place, with the same exports.

/** Asks a path of the API, with a JSON body or none. It resolves to a Response, as fetch does. */
export function request(path, body, signal) {
  const posted = body && {method: 'POST', body, headers: {'Content-Type': 'application/json'}};
  return fetch(path, {...posted, signal}).catch((error) => {
    throw signal?.aborted ? error : Object.assign(new Error('The server does not answer. Start oddsmith serve again, and this page will go on by itself.'), {unreachable: true});
  });
}

/** In the one file, a function that returns that file as a Blob, carrying a string of base64url. */
export const ownSource = undefined;

/** The string that a saved copy of the one file carries. */
export const carried = '';
