// GLFW hears the keys, but text comes from a hidden textarea: only there do input methods and pasting work.

/** With Ctrl or Cmd, these are the client's shortcuts, and the browser must not act on them too. */
const ownShortcuts = new Set(['a', 'd', 'e', 'f', 'g', 'k', 'l', 'y', 'z']);
const ownKeys = new Set(['Enter', 'Tab', 'F1', 'Alt']);

/** Call before the client starts, so that this hears each key before GLFW does. */
export function hideCompositionFromGlfw() {
  addEventListener('keydown', (event) => {
    if (event.isComposing) event.stopImmediatePropagation();
  }, true);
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
  });
  keys.addEventListener('keydown', (event) => {
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey && ownShortcuts.has(event.key.toLowerCase());
    if (ownKeys.has(event.key) || isShortcut) event.preventDefault();
    // macOS sends no keyup for a letter that is pressed with Cmd.
    if (event.metaKey && event.key.length === 1) dispatchEvent(new KeyboardEvent('keyup', { keyCode: event.keyCode }));
  });
  keys.focus();
}
