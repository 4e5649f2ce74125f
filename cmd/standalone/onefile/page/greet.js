// Says something while the file loads. A browser that is too old to read the other scripts can read this one.

var isRecent = window.WebAssembly && window.Worker && window.DecompressionStream && CSS.supports('selector(:has(a))');
document.getElementById('starting').textContent = isRecent ? 'Starting Oddsmith…'
  : 'This browser cannot run Oddsmith. Open the file in Chrome, Edge, Firefox or Safari, of 2024 or later.';
