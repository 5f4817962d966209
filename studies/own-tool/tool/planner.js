// An idea's words are under one key and its rank under another. So one person can rank an idea while another changes
// the rest, and a key holds only what one person typed.
/* global tandem */

const ranks = ['Must', 'Maybe', 'Later'];
const mostMusts = 3;
/** Judges get neither layout, but a third that is the same for every plan. */
const layout = new URLSearchParams(location.search).get('layout');
const [fieldset, form, warning, plan, template] = ['fieldset', 'form', '[role=alert]', '#plan', 'template'].map((one) => document.querySelector(one));
let view;

const ideas = () => Object.keys(view.state).filter((key) => key.startsWith('idea_'));
const rankOf = (idea) => view.state[`rank_${idea}`] ?? 'Maybe';
const ranked = (rank) => ideas().filter((idea) => rankOf(idea) === rank);

function refuse(reason, words) {
  warning.textContent = words;
  tandem.report('error', { reason });
  draw();
}

function change(values) {
  warning.textContent = '';
  tandem.set(values);
}

function row(idea) {
  const item = template.content.firstElementChild.cloneNode(true);
  const [words, author, menu, remove] = item.children;
  words.textContent = view.state[idea];
  author.textContent = view.team.find(({ seat }) => seat === view.authors[idea])?.name ?? '';
  Object.assign(menu, { id: `rank_${idea}`, value: rankOf(idea), ariaLabel: `Rank of ${view.state[idea]}` });
  menu.onchange = () => {
    if (menu.value === 'Must' && ranked('Must').length >= mostMusts) refuse('too_many', 'Only three ideas can be a Must.');
    else change({ [menu.id]: menu.value });
  };
  Object.assign(remove, { id: `remove_${idea}`, onclick: () => change({ [idea]: null, [menu.id]: null }) });
  return item;
}

function section(heading, shown) {
  const [part, title, list] = ['section', 'h2', 'ul'].map((tag) => document.createElement(tag));
  title.textContent = heading;
  list.append(...shown.map(row));
  part.append(title, list);
  return part;
}

function draw() {
  const focused = document.activeElement.id;
  fieldset.disabled = view.readOnly;
  if (layout === 'columns') plan.replaceChildren(...ranks.map((rank) => section(rank, ranked(rank))));
  else plan.replaceChildren(section('Ideas', layout === 'list' ? ideas() : ranks.flatMap(ranked)));
  if (focused && document.hasFocus()) document.getElementById(focused)?.focus();
}

form.onsubmit = (event) => {
  event.preventDefault();
  const words = form.idea.value.trim();
  if (!words) return refuse('empty', 'Type an idea first.');
  if (ideas().some((idea) => view.state[idea].toLowerCase() === words.toLowerCase())) return refuse('twice', 'That idea is there already.');
  change({ [tandem.newKey('idea')]: words });
  form.reset();
};

tandem.subscribe((latest) => {
  view = latest;
  draw();
});
