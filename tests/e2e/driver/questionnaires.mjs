// Answering questionnaires. A person has a `habit` {number, rating, choice, comment}, and a list of their `answers`.

import { leave } from './steps.mjs';

/** Gives this person's answer to an item, and returns the value that the export should have for it. */
async function answer(person, id, type, items) {
  const prefix = `answer/${id}/`;
  if (type === 'slider') {
    const [x, y, width, height] = await person.box(`track/${id}`);
    await person.click({ x: x + (width * person.habit.rating) / 10, y: y + height / 2 });
    return String(person.habit.rating);
  }
  if (type === 'number' || type === 'long_text') {
    const text = type === 'number' ? person.habit.number : person.habit.comment;
    await person.click(`${prefix}field`);
    await person.type(text);
    return text;
  }
  const choices = Object.keys(items).filter((name) => name.startsWith(prefix) && !name.includes('('));
  const choice = choices.at(person.habit.choice);
  await person.click(choice);
  return choice.slice(prefix.length);
}

/** Answers every page of the questionnaire that is showing, and notes each answer as "CONDITION ITEM VALUE". */
export async function fillIn(person, condition = '') {
  await person.sees({ screen: 'questions' });
  const { step } = await person.values();
  for (let frame = await person.look(); frame.values.step === step; frame = await person.look()) {
    const ids = Object.keys(frame.values).filter((name) => name.startsWith('question/')).map((name) => name.split('/')[1]);
    const top = (id) => Object.entries(frame.items).find(([name]) => name.startsWith(`answer/${id}/`))[1].box[1];
    for (const id of ids.sort((a, b) => top(a) - top(b))) {
      person.answers.push(`${condition} ${id} ${await answer(person, id, frame.values[`question/${id}`], frame.items)}`);
    }
    await person.screenshot(`questions-${step}-${frame.values.page}`);
    await leave(person);
  }
}
