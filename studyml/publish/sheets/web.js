"use strict";
// The ranges, verdicts and messages are all in the page. This script only reads an entry and looks it up.

const WRONG = ["wrong", "Not right. Check your working, or open the solution."];
const DECIMAL = String.raw`[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?`;
const NUMBER = new RegExp(`^(${DECIMAL})(?: ?/ ?(${DECIMAL}))? ?(%)?$`);

// The number typed, NaN for "undefined", or null if it is not one.
function read(typed) {
  const text = typed.normalize("NFKC").trim().toLowerCase().replace(/\s+/g, " ")
    .replace(/[−–]/g, "-").replace(/⁄/g, "/").replace(/ ?[×x*] ?10\^/g, "e").replace(/,/g, ".");
  if (text === "undefined") return NaN;
  // Normalising would turn 1½ into 11/2 and 3² into 32, and 1,200 could be read two ways.
  if (/\d[¼-¾⅐-⅞]|[²³¹⁰-⁹]|^\s*[−+-]?[1-9]\d{0,2},\d{3}\s*$/.test(typed)) return null;
  const match = NUMBER.exec(text);
  return match && Number(match[1]) / Number(match[2] ?? 1) / (match[3] ? 100 : 1);
}

function markNumber(box) {
  const value = read(box.value);
  const bands = JSON.parse(box.dataset.bands);
  if (value === null) return ["unreadable", "Type a decimal or a fraction, such as 0.25 or 1/4."];
  if (bands.length === 0) return Number.isNaN(value) ? ["correct", "Correct."] : WRONG;
  const edge = (bound) => Math.abs(bound) * 1e-9;
  const band = bands.find(([low, high]) => low - edge(low) <= value && value <= high + edge(high));
  return band ? band.slice(2) : WRONG;
}

function markNumbers(boxes) {
  const marks = boxes.map((box) => {
    const mark = markNumber(box);
    box.dataset.verdict = mark[0];
    return mark;
  });
  const faults = marks.filter(([verdict]) => verdict !== "correct");
  if (faults.length === 0) return marks[0];
  // A slip is named only if it explains every entry that is not right.
  const agree = faults.every(([, message]) => message === faults[0][1]);
  return faults.find(([verdict]) => verdict === "unreadable") ?? (agree ? faults[0] : WRONG);
}

function markPicks(fields) {
  const { style, outcomes } = fields.dataset;
  let picks = [...fields.querySelectorAll("select, input:checked")].map((field) => field.value);
  if (picks.includes("") || (style === "one" && picks.length === 0)) return ["unreadable", "Make a choice first."];
  if (style === "groups") {
    const inOrderOfUse = [...new Set(["0", ...picks])];
    picks = picks.map((group) => inOrderOfUse.indexOf(group));
  }
  return JSON.parse(outcomes)[picks.join()] ?? WRONG;
}

for (const form of document.forms) {
  const output = form.querySelector("output");
  const picks = form.querySelector("[data-outcomes]");
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const [verdict, message] = picks ? markPicks(picks) : markNumbers([...form.querySelectorAll("input")]);
    output.dataset.verdict = verdict;
    output[picks ? "innerHTML" : "textContent"] = message;
  });
  form.addEventListener("input", (event) => {
    delete event.target.dataset.verdict;
    delete output.dataset.verdict;
    output.textContent = "";
  });
}
