// GLFW hears the keys, but text comes from a hidden textarea: only there do input methods and pasting work.

/** With Ctrl or Cmd, these are the client's shortcuts, and the browser must not act on them too. */
const ownShortcuts = new Set(['a', 'c', 'd', 'e', 'f', 'g', 'k', 'l', 's', 'x', 'y', 'z']);
const ownKeys = new Set(['Enter', 'Tab', 'F1', 'Alt']);
const modifiers = new Set(['Alt', 'Control', 'Meta', 'Shift']);
const keyCodes = { v: 86, leftCommand: 91 };

const tellGlfw = (type, keyCode) => dispatchEvent(new KeyboardEvent(type, { keyCode }));

/** Safari sends the text some time after the keys that paste it, so V is held back until then. */
let awaitingPaste = false;

/** Call before the client starts, so that this hears each key before GLFW does. */
export function correctKeysForGlfw(keys) {
  addEventListener('keydown', (event) => {
    if (!event.isTrusted || event.target !== keys) return;
    awaitingPaste = (event.ctrlKey || event.metaKey) && !event.altKey && event.keyCode === keyCodes.v;
    if (awaitingPaste || event.isComposing) event.stopImmediatePropagation();
  }, true);
  // GLFW goes by the key code, and that of the right Cmd key is also the Menu key's.
  for (const type of ['keydown', 'keyup']) {
    addEventListener(type, (event) => {
      if (event.key !== 'Meta') return;
      event.stopImmediatePropagation();
      tellGlfw(type, keyCodes.leftCommand);
    }, true);
  }
}

export function forwardText(keys, app) {
  const flush = () => {
    app.type(keys.value);
    keys.value = '';
  };
  keys.addEventListener('input', (event) => {
    if (!event.isComposing) flush();
  });
  keys.addEventListener('compositionstart', () => keys.classList.add('composing'));
  keys.addEventListener('compositionend', () => {
    keys.classList.remove('composing');
    flush();
  });
  keys.addEventListener('paste', (event) => {
    app.paste(event.clipboardData.getData('text/plain'));
    event.preventDefault();
    if (awaitingPaste) for (const type of ['keydown', 'keyup']) tellGlfw(type, keyCodes.v);
    awaitingPaste = false;
  });
  keys.addEventListener('keydown', (event) => {
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey && ownShortcuts.has(event.key.toLowerCase());
    if (ownKeys.has(event.key) || isShortcut) event.preventDefault();
    // macOS sends no keyup for a key that is pressed with Cmd.
    if (event.metaKey && !modifiers.has(event.key)) tellGlfw('keyup', event.keyCode);
  });
}
