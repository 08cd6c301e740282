/** Runs in the browser: it searches the cards and copies the draft. All else on the page works without it. */
export const PROFILE_SCRIPT = `
const fold = (text) => text.normalize("NFKC").toLowerCase();
const bar = document.querySelector(".search");
if (bar) {
  const cards = [...document.querySelectorAll(".column")];
  const [words, flagged] = bar.querySelectorAll("input");
  const filter = () => {
    const wanted = fold(words.value).split(/\\s+/);
    for (const card of cards) {
      const fits = wanted.every((word) => fold(card.dataset.words).includes(word));
      card.hidden = !fits || (!!flagged?.checked && !card.classList.contains("flagged"));
    }
    const shown = cards.filter((card) => !card.hidden).length;
    bar.querySelector("output").value = shown === cards.length ? "" : shown + " of " + cards.length;
  };
  bar.addEventListener("input", () => {
    filter();
    const section = bar.closest("section");
    if (section.getBoundingClientRect().top < 0) scrollTo(0, section.offsetTop);
  });
  // A link must be able to reach a card that the search has hidden.
  addEventListener("click", ({ target }) => {
    if (!target.closest("a")) return;
    words.value = "";
    if (flagged) flagged.checked = false;
    filter();
  });
  bar.hidden = false;
}

const copy = document.querySelector("button");
if (copy) {
  copy.addEventListener("click", async () => {
    const [code, said] = [document.querySelector(".module code"), document.querySelector("#copied")];
    try {
      await navigator.clipboard.writeText(code.textContent);
      [copy.textContent, said.value] = ["Copied", ""];
    } catch {
      getSelection().selectAllChildren(code);
      [copy.textContent, said.value] = ["Copy", "The browser did not allow that. The text is selected, so copy it yourself."];
    }
  });
  copy.hidden = false;
}
`;
