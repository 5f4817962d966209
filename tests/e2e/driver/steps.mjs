// What participants do in more than one test.

export const together = (people, act) => Promise.all(people.map(act));

/** Clicks the button that leaves a screen, and waits for the next. */
export async function leave(person, button = 'Continue') {
  const place = ({ screen, step, page }) => `${screen} ${step} ${page}`;
  await person.box(button);
  const before = place(await person.values());
  await person.click(button);
  await person.waitFor(({ values }) => place(values) !== before, `the screen after ${before}`);
}

export async function consent(person) {
  await person.sees({ screen: 'consent', online: 'yes' });
  await leave(person, 'I agree to take part');
}

export async function getReady(person) {
  await person.click('I am ready');
  await person.sees({ screen: 'work' });
}

/** Presses Done, and answers the question that follows. */
export async function sayDone(person) {
  await person.click('Done');
  await person.sees({ dialog: 'Are you done?' });
  await person.click('Yes, I am done');
}

/** After a drop, waits until nobody's trial is paused. */
export async function backAtWork(people) {
  await together(people, (person) => person.sees({ screen: 'work', online: 'yes' }));
  await together(people, (person) => person.sees({ dialog: '' }));
}

/** The ids of the nodes on the canvas with this title. */
export function nodesTitled({ values }, title) {
  return Object.keys(values).filter((name) => name.startsWith('Title ') && values[name] === title).map((name) => name.slice('Title '.length));
}

/** Adds a node from the palette, and returns its id. Nobody else may be adding one of its type meanwhile. */
export async function addNode(person, title) {
  const before = nodesTitled(await person.look(), title);
  await person.click(`Add ${title}##palette`);
  return person.waitFor((frame) => nodesTitled(frame, title).find((id) => !before.includes(id)), `a new ${title}`);
}

export async function chat(person, text) {
  await person.click('Chat##tab');
  await person.click('##Chat message');
  await person.type(text);
  await person.press('Enter');
}
