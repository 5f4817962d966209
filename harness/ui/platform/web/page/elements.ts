/** One of index.html's own elements. */
export function element<Type extends HTMLElement>(id: string, type: new () => Type): Type {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`index.html has no such element as ${id}.`);
  return found;
}

export const editor = element('editor', HTMLDivElement);
export const canvas = element('canvas', HTMLCanvasElement);
/** It takes all typing in the editor. */
export const keys = element('keys', HTMLTextAreaElement);
