// Everything here is an extra: without it, the report still shows all its text, marks and links.
"use strict";

const overview = document.getElementById("overview");
const stepper = document.getElementById("stepper");
const target = () => document.getElementById(location.hash.slice(1));

// A link to a finding that has gone opens its page, whose id comes before the first hyphen.
function followOldLink() {
  const page = !target() && document.getElementById(location.hash.slice(1).split("-")[0]);
  if (page && page.matches("article")) {
    location.replace(`#${page.id}`);
    page.querySelector(".gone").hidden = false;
  }
  return Boolean(page);
}

// The way back from a page leads to the spot at which the overview was left.
let departure = null;
document.addEventListener("click", event => {
  const link = event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  for (const notice of document.querySelectorAll(".gone:not([hidden])")) notice.hidden = true;
  if (overview && overview.contains(link)) {
    departure = { link, top: link.getBoundingClientRect().top };
  } else if (link.matches(".back") && departure) {
    event.preventDefault();
    location.hash = "overview";
    departure.link.focus({ preventScroll: true });
    scrollBy(0, departure.link.getBoundingClientRect().top - departure.top);
  }
});

// Once a habit is chosen, a bar steps through its examples.
let chosen = null;
let examples = [];
let current = -1;

function step(to) {
  examples[current]?.classList.remove("current");
  current = to;
  examples[current]?.classList.add("current");
  examples[current]?.scrollIntoView({ block: "center" });
  const count = current < 0 ? `${examples.length} marked` : `${current + 1} of ${examples.length}`;
  stepper.querySelector("output").textContent = chosen ? `${chosen.dataset.name}: ${count}` : "";
}

function choose(input) {
  if (chosen && chosen.name !== input?.name) document.getElementsByName(chosen.name)[0].checked = true;
  examples[current]?.classList.remove("current");
  chosen = input?.matches(".one") ? input : null;
  const marks = chosen ? [...chosen.closest("article").querySelectorAll(`.m${chosen.value}:not(.rest)`)] : [];
  const inPassage = marks.filter(mark => !mark.matches(".far"));
  examples = inPassage.length ? inPassage : marks;
  stepper.hidden = !examples.length;
  step(-1);
}

document.addEventListener("change", event => choose(event.target));
const [previous, next, close] = stepper.querySelectorAll("button");
previous.addEventListener("click", () => step((Math.max(current, 0) || examples.length) - 1));
next.addEventListener("click", () => step((current + 1) % examples.length));
close.addEventListener("click", () => choose(null));

function arrive() {
  if (followOldLink()) return;
  if (chosen && !chosen.closest("article").contains(target())) choose(null);
}
addEventListener("hashchange", arrive);
arrive();
