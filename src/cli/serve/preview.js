// @ts-check
// Shows the state that the server sends. All that it sends goes on the page as text, never as markup.

/**
 * @typedef {{file: string, line: number, error: boolean, message: string, hint: string}} Diagnostic
 * @typedef {{name: string, in: string[], missing: string[], doubtful: Diagnostic[]}} Game
 * @typedef {{source: string, translation: ?string, stale: boolean, change: ?string}} Row
 * @typedef {{name: string, from: string, into: string, state: string, words: number, rows: Row[]}} Article
 * @typedef {{version: string, current: boolean, language: string, edition: string, title: ?string, pages: string[],
 *   diagnostics: Diagnostic[], games: ?Game[], translations: Article[]}} State
 */

/** @type {Record<string, [string, string]>} */
const WORDS = {
  pages: ["Pages", "Pages"],
  deadline: ["Deadline", "Date limite"],
  translations: ["Translations", "Traductions"],
  bilingual: ["Bilingual", "Bilingue"],
  game: ["Game", "Partie"],
  in: ["Orders in", "Ordres reçus"],
  awaited: ["Missing", "Manquants"],
  doubtful: ["Doubtful", "Douteux"],
  ok: ["up to date", "à jour"],
  stale: ["stale", "à revoir"],
  missing: ["missing", "à traduire"],
  words: ["words", "mots"],
  errors: ["Errors: these are the last good pages", "Erreurs : voici les dernières pages correctes"],
  warnings: ["Warnings", "Avertissements"],
  working: ["Laying out…", "Mise en page…"],
  gone: ["dipzine has stopped", "dipzine est arrêté"],
};

let french = false;
let asking = new AbortController();

/** @param {string} key */
const word = (key) => WORDS[key][Number(french)];
/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {string} tag @param {string} className @param {(Node|string)[]} children */
function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/** @param {string} nav @param {string} value */
function press(nav, value) {
  find(nav).querySelectorAll("button").forEach((button) => (button.ariaPressed = String(button.value === value)));
}

/** Only a page that has changed is loaded again, so the reader stays where they were. @param {State} state */
function showPages({ pages, current }) {
  const holder = find("#pages");
  holder.classList.toggle("behind", !current);
  while (holder.children.length > pages.length) holder.lastChild?.remove();
  pages.forEach((fingerprint, nth) => {
    const image = holder.children[nth] ?? holder.appendChild(Object.assign(new Image(), { loading: "lazy", alt: `Page ${nth}` }));
    if (image.getAttribute("src") !== `/page/${fingerprint}`) image.setAttribute("src", `/page/${fingerprint}`);
  });
}

/** @param {Diagnostic} found */
function diagnostic({ file, line, error, message, hint }) {
  return make("li", error ? "error" : "", `${file}${line ? `:${line}` : ""}: ${message}`, make("small", "", hint));
}

/** @param {State} state */
function showDiagnostics({ diagnostics, current }) {
  const panel = /** @type {HTMLDetailsElement} */ (find("#diagnostics"));
  if (panel.classList.contains("failed") === current) panel.open = !current;
  panel.classList.toggle("failed", !current);
  panel.hidden = diagnostics.length === 0;
  find("#diagnostics summary").textContent = `${word(current ? "warnings" : "errors")} (${diagnostics.length})`;
  find("#diagnostics ul").replaceChildren(...diagnostics.map(diagnostic));
}

/** @param {State} state */
function showDeadline({ games }) {
  const head = make("tr", "", ...["game", "in", "awaited", "doubtful"].map((key) => make("th", "", word(key))));
  const rows = (games ?? []).map((game) =>
    make("tr", "", make("th", "", game.name), make("td", "in", game.in.join(", ")), make("td", "missing", game.missing.join(", ")),
      make("td", "doubtful", make("ul", "", ...game.doubtful.map(diagnostic)))));
  find("#deadline").replaceChildren(make("table", "", head, ...rows));
}

/** @param {string} change */
function marked(change) {
  const pieces = change.split(/(\[-.*?-\]|\{\+.*?\+\})/);
  return make("small", "", ...pieces.map((piece, nth) => (nth % 2 ? make(piece[0] === "[" ? "del" : "ins", "", piece.slice(2, -2)) : piece)));
}

/** @param {State} state */
function showTranslations({ translations }) {
  const opened = new Set([...document.querySelectorAll("#translations details[open]")].map((one) => one.getAttribute("data-name")));
  find("#translations").replaceChildren(...translations.map(({ name, from, into, state, words, rows }) => {
    const title = `${name} (${from} → ${into}) · ${word(state)}${words ? ` · ${words} ${word("words")}` : ""}`;
    const lines = rows.map(({ source, translation, stale, change }) =>
      make("tr", stale ? "stale" : "", make("td", "", source, change ? marked(change) : ""), make("td", "", translation ?? "")));
    const article = make("details", "", make("summary", state === "ok" ? "" : "missing", title), make("table", "", ...lines));
    article.dataset.name = name;
    article.toggleAttribute("open", state === "stale" || opened.has(name));
    return article;
  }));
}

/** @param {State} state */
function show(state) {
  french = state.language === "fr";
  document.documentElement.lang = state.language;
  document.querySelectorAll("[data-word]").forEach((one) => (one.textContent = word(one.getAttribute("data-word") ?? "")));
  if (state.title) document.title = find("#title").textContent = state.title;
  press("#editions", state.edition);
  [showPages, showDiagnostics, showDeadline, showTranslations].forEach((view) => view(state));
}

/** The server holds each request until a file changes. @param {string} edition */
async function follow(edition) {
  asking.abort();
  const { signal } = (asking = new AbortController());
  find("#status").textContent = word("working");
  for (let seen = "none"; !signal.aborted; ) {
    try {
      /** @type {State} */
      const state = await (await fetch(`/state/${edition}/${seen}`, { signal })).json();
      if (state.version !== seen) show(state);
      find("#status").textContent = "";
      seen = state.version;
    } catch {
      if (signal.aborted) return;
      find("#status").textContent = word("gone");
      seen = "none";
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
}

/** @param {string} view */
function turnTo(view) {
  press("#views", view);
  document.querySelectorAll("main").forEach((main) => (main.hidden = main.id !== view));
}

find("#views").querySelectorAll("button").forEach((button) => (button.onclick = () => turnTo(button.value)));
find("#editions").querySelectorAll("button").forEach((button) => (button.onclick = () => follow(button.value)));
turnTo("pages");
follow("first");
