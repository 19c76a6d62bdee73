// The item browser. Every name and reply enters the page as a text node, never as markup.
"use strict";

const data = JSON.parse(document.getElementById("sample").textContent);
const LAYERS = ["reference", "data", "text", "dependent"];
const FILTERS = {
  family: (row) => row.about.family,
  style: (row) => row.about.style,
  paradigm: (row) => row.about.paradigm,
  outcome: (row) => outcome(row),
};
const byId = (id) => document.getElementById(id);
let chosenItem = null;

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter((child) => child != null));
  return node;
}

function outcome(row) {
  return ["right", "wrong", "scored"].includes(row.verdict) ? row.verdict : "invalid";
}

function verdict(row) {
  const words = row.verdict === "scored" ? `mIoU ${row.scores.miou.toFixed(1)}` : row.verdict;
  return element("span", { className: `verdict ${outcome(row)}` }, words);
}

// Pictures

// Patches are joined at full size and only then scaled, or what a patch covers would show at its edges.
async function paint(canvas, chart, patches) {
  const turn = (canvas.turn = Symbol());
  canvas.ariaBusy = "true";
  const images = patches.map(({ src }) => element("img", { src }));
  await Promise.all(images.map((image) => new Promise((done) => (image.onload = done))));
  if (canvas.turn !== turn) return;
  const context = canvas.getContext("2d");
  context.fillStyle = chart.background;
  context.fillRect(0, 0, chart.width, chart.height);
  patches.forEach(({ left, top, width, height }, i) => context.drawImage(images[i], left, top, width, height));
  canvas.ariaBusy = "false";
}

function frame(chartId, label, patchesOf) {
  const chart = data.pictures.charts[chartId];
  if (!chart) return element("p", { className: "note" }, data.pictures.missing[chartId]);
  const { width, height } = chart;
  const canvas = element("canvas", { className: "picture", role: "img", ariaLabel: label, width, height });
  canvas.repaint = () => paint(canvas, chart, patchesOf(chart));
  canvas.repaint();
  return canvas;
}

// Any image of a chart is the chart's sheets, with the pixels in which it differs laid over them.
function picture(chartId, file, label) {
  return frame(chartId, label, (chart) =>
    [...chart.sheets.map((sheet) => sheet.patch), data.pictures.changes[file]].filter(Boolean));
}

function figure(box, ...caption) {
  const node = element("figure", {}, box, element("figcaption", {}, ...caption));
  node.onclick = () => node.classList.toggle("large");
  return node;
}

function layeredChart(chartId, hidden) {
  const shown = new Set(LAYERS.filter((layer) => !hidden.includes(layer)));
  const sheets = data.pictures.charts[chartId]?.sheets ?? [];
  const box = frame(chartId, "The chart", () => sheets.filter(({ layer }) => shown.has(layer)).map(({ patch }) => patch));
  const toggles = LAYERS.map((layer) => {
    const disabled = !sheets.some((sheet) => sheet.layer === layer);
    const input = element("input", { type: "checkbox", checked: shown.has(layer), disabled });
    input.onchange = () => {
      shown[input.checked ? "add" : "delete"](layer);
      box.repaint();
    };
    return element("label", {}, input, ` ${layer}`);
  });
  return element("div", { className: "layered" }, element("div", { className: "layers" }, ...toggles), box);
}

// One item

function twins(run, row) {
  const set = run.rows.filter((other) => other.about.twins === row.about.twins && other.rotation === row.rotation);
  const figures = set.map((twin) => {
    const { chart, image, choices, answer } = twin.about;
    const said = twin.choice == null ? "nothing" : choices[twin.choice];
    const node = figure(picture(chart, image, "A twin"), `Answer: ${choices[answer]}. Chose: ${said}. `, verdict(twin));
    node.classList.toggle("current", twin === row);
    return node;
  });
  return [element("h4", {}, "Twins: the same words, on different images"), element("div", { className: "figures twins" }, ...figures)];
}

function question(run, row) {
  const { chart, choices, answer } = row.about;
  const shown = choices.map((_, position) => {
    const choice = (position + row.rotation) % choices.length;
    return element("li", {}, choices[choice],
      choice === answer ? element("span", { className: "verdict right" }, "the answer") : null,
      choice === row.choice ? element("span", { className: `verdict ${outcome(row)}` }, "chosen") : null);
  });
  const hidden = run.condition.startsWith("without ") ? run.condition.slice(8).split(/,\s*/) : [];
  const image = run.condition === "text-only" ? "" : "[image]";
  return [
    element("h3", {}, row.about.question, verdict(row)),
    element("ol", { className: "choices" }, ...shown),
    element("h4", {}, row.verdict === "failed" ? "No reply" : "Raw reply"),
    element("pre", { className: "reply" }, row.reply),
    run.condition === "image" ? null : element("p", { className: "note" }, `This run was asked ${run.condition}.`),
    ...(row.about.twins ? twins(run, row) : []),
    element("h4", {}, row.about.twins ? "The source chart, by layer" : "The chart, by layer"),
    layeredChart(chart, hidden),
    element("h4", {}, "Prompt"),
    element("pre", { className: "prompt" }, data.texts[row.before] + image + data.texts[row.after]),
  ];
}

function edit(run, row) {
  const { chart, input, reference, instruction } = row.about;
  const made = data.pictures.predictions[row.picture];
  const figures = [
    figure(picture(chart, input, "Input"), "Input"),
    figure(picture(chart, reference, "Reference"), "Reference"),
  ];
  if (made) {
    figures.push(
      figure(frame(chart, "Prediction", () => [made.image]), "Prediction (a reduced copy)"),
      figure(frame(chart, "Difference map", () => [made.map]), "Green: rightly changed. Amber: missed. Purple: wrongly changed."));
  }
  const scores = ["status", "edit_accuracy", "preservation_accuracy", "ssim", "ocr_nes", "order", "binding"]
    .map((name) => [name.replace("_", " "), row.scores[name]])
    .filter(([, value]) => value != null && value !== "ok")
    .flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value.toFixed?.(1) ?? value)]);
  return [
    element("h3", {}, instruction, verdict(row)),
    element("dl", {}, ...scores),
    element("h4", {}, "Pictures"),
    element("div", { className: "figures" }, ...figures),
    element("p", { className: "note" }, data.pictures.missing[row.picture]),
    element("h4", {}, "The source chart, by layer"),
    layeredChart(chart, []),
  ];
}

function choose(run, row, button) {
  chosenItem = row.item;
  byId("item-list").querySelector('[aria-current="true"]')?.removeAttribute("aria-current");
  button.setAttribute("aria-current", "true");
  const parts = run.kind === "edits" ? edit(run, row) : question(run, row);
  byId("item").replaceChildren(element("div", {}, element("p", { className: "note" }, row.item), ...parts));
}

// The list and its filters

function list() {
  const run = data.runs[byId("filter-run").value];
  const rows = run.rows.filter((row) =>
    Object.entries(FILTERS).every(([name, valueOf]) => ["", valueOf(row)].includes(byId(`filter-${name}`).value)));
  const buttons = rows.map((row) => {
    const { family, style, subtype, chart } = row.about;
    const name = element("span", {}, `${family} · ${style ?? subtype}`, element("small", {}, chart));
    const button = element("button", { type: "button" }, name, verdict(row));
    button.onclick = () => choose(run, row, button);
    return button;
  });
  byId("item-count").textContent = `${rows.length} of ${run.rows.length} sampled items`;
  byId("item-list").replaceChildren(...buttons);
  byId("item").replaceChildren(element("p", { className: "note" }, "No sampled item matches these filters."));
  // The same item stays in view when the run changes, so that runs can be compared on it.
  buttons[Math.max(0, rows.findIndex((row) => row.item === chosenItem))]?.onclick();
}

function changeRun() {
  const run = data.runs[byId("filter-run").value];
  byId("sample-note").textContent = run.sample;
  for (const [name, valueOf] of Object.entries(FILTERS)) {
    const select = byId(`filter-${name}`);
    const before = select.value;
    const always = name === "outcome" && run.kind !== "edits" ? ["right", "wrong", "invalid"] : [];
    const values = [...new Set([...always, ...run.rows.map(valueOf).filter(Boolean).sort()])];
    select.replaceChildren(new Option("all", ""), ...values.map((value) => new Option(value)));
    select.value = values.includes(before) ? before : "";
    select.disabled = !values.length;
    select.onchange = list;
  }
  list();
}

for (const run of data.runs) {
  run.rows.forEach((row) => (row.about = (run.kind === "edits" ? data.edits : data.questions)[row.item]));
}
if (data.runs.length) {
  byId("filter-run").append(...data.runs.map((run, index) => new Option(run.label, index)));
  byId("filter-run").onchange = changeRun;
  byId("item-list").onkeydown = (event) => {
    const next = { ArrowDown: event.target.nextElementSibling, ArrowUp: event.target.previousElementSibling }[event.key];
    if (next) {
      event.preventDefault();
      next.focus();
      next.onclick();
    }
  };
  changeRun();
} else {
  byId("items").querySelector("article").replaceChildren("There are no runs yet.");
}
