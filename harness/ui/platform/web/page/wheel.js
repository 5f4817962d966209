// Only the page can tell a wheel from a trackpad. The client takes whole notches for a wheel, anything else for two
// fingers, and either with Ctrl for a zoom.

const pixelsPerNotch = 100;
/** Makes what is under a pinch grow as fast as the fingers part. */
const pinchGain = 8.5;
const pinchEndsMs = 150;
const controlKey = 17;

/** Whatever a notch scrolls by, browsers report it in lines, or as 120 in the older wheelDeltaY. */
const isNotch = (event) => event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL || (event.deltaX === 0 && event.wheelDeltaY % 120 === 0);

export function normaliseWheel(canvas) {
  let controlHeld = false;
  let pinchEnd;
  const control = (type) => dispatchEvent(new KeyboardEvent(type, { keyCode: controlKey }));
  for (const type of ['keydown', 'keyup', 'pointermove']) {
    addEventListener(type, (event) => event.isTrusted && (controlHeld = event.ctrlKey), true);
  }

  canvas.parentElement.addEventListener('wheel', (event) => {
    if (!event.isTrusted || event.target !== canvas) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const { deltaX } = event;
    let { deltaY } = event;
    if (event.ctrlKey && !controlHeld) {
      // A pinch comes as scrolling with Ctrl, but with no key event.
      control('keydown');
      clearTimeout(pinchEnd);
      pinchEnd = setTimeout(() => control('keyup'), pinchEndsMs);
      deltaY *= pinchGain;
    } else if (isNotch(event)) {
      deltaY = Math.sign(deltaY) * Math.max(1, Math.round(Math.abs(deltaY) / pixelsPerNotch)) * pixelsPerNotch;
    }
    canvas.dispatchEvent(new WheelEvent('wheel', { deltaX, deltaY, bubbles: true }));
  }, { capture: true, passive: false });
}
