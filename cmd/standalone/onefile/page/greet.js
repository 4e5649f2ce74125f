// Says something while the file loads. A browser that is too old to read the other scripts can read this one.

var starting = document.getElementById('starting');
if (window.WebAssembly && window.Worker && window.DecompressionStream && CSS.supports('selector(:has(a))')) {
  starting.textContent = 'Starting Oddsmith…';
} else {
  starting.textContent = 'This browser cannot run Oddsmith. Open the file in Chrome, Edge, Firefox or Safari, of 2024 or later.';
  starting.className = 'too-old';
}
