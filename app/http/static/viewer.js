import { badge, button, call, element, get, link, picture, table } from "./common.js";

function drawn(tag, attributes, text = "") {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.textContent = text;
  return node;
}

// Each word is stretched over its own place, so that it can be selected there.
function textLayer(page, sought) {
  const layer = drawn("svg", { viewBox: `0 0 ${page.width} ${page.height}` });
  for (const word of page.lines.flatMap((line) => line.words)) {
    const [topLeft, , [endX, endY], [x, y]] = word.quad;
    const height = Math.hypot(topLeft[0] - x, topLeft[1] - y);
    const kind = sought.some((part) => word.text.includes(part)) ? "sought" : word.confidence < 0.9 ? "doubtful" : "";
    const place = `translate(${x} ${y}) rotate(${(Math.atan2(endY - y, endX - x) * 180) / Math.PI})`;
    const size = { y: -0.18 * height, "font-size": 0.9 * height, textLength: Math.hypot(endX - x, endY - y) };
    layer.append(
      drawn("polygon", { points: word.quad.join(" "), class: kind }),
      drawn("text", { transform: place, lengthAdjust: "spacingAndGlyphs", ...size }, `${word.text} `),
    );
  }
  return layer;
}

function recordTable(record) {
  const row = ([name, field]) => {
    const last = field.corrections.at(-1);
    const note = last ? `by ${last.by}; read as ${field.value ?? "nothing"}` : field.status !== "read" && field.reason;
    const status = [badge(last ? "corrected" : field.status), element("div", { className: "quiet" }, note)];
    return [name.replaceAll("_", " "), (last ?? field).value, element("div", {}, status)];
  };
  return table([record.kind.replaceAll("_", " "), "Value", "Status"], Object.entries(record.fields).map(row));
}

async function download(info, format) {
  const response = await call(`documents/${info.id}/export?format=${format}`);
  const [, encoded, plain] = response.headers.get("content-disposition").match(/filename\*=utf-8''(.*)|"(.*)"/);
  const href = URL.createObjectURL(await response.blob());
  element("a", { href, download: plain ?? decodeURIComponent(encoded) }).click();
}

export async function viewerPage(main, id, number, sought = "") {
  [id, number] = [Number(id), Number(number)];
  const path = `documents/${id}/pages/${number}`;
  const [info, page] = await Promise.all([get(`documents/${id}`), get(path)]);
  const sheet = element("div", { className: "sheet" }, picture(`${path}/image`, "The page"));
  sheet.append(textLayer(page, sought.split(" ").filter(Boolean)));
  sheet.style.aspectRatio = `${page.width} / ${page.height}`;
  const toggle = element("input", { type: "checkbox", onchange: () => sheet.classList.toggle("lettered") });
  main.append(
    element("h1", {}, info.source),
    element(
      "p",
      { className: "bar" },
      link(`#/job/${info.job}`, "Job"),
      number > 1 && link(`#/page/${id}/${number - 1}`, "Previous"),
      element("span", {}, `Page ${number} of ${info.pages}`),
      number < info.pages && link(`#/page/${id}/${number + 1}`, "Next"),
      element("label", {}, toggle, " Show the text on the page"),
      ["pdf", "text", "json", "alto"].map((format) => button(format.toUpperCase(), () => download(info, format))),
    ),
    page.error
      ? element("p", { className: "warning" }, page.error.message)
      : element(
          "div",
          { className: "beside" },
          sheet,
          element("aside", {}, page.records.map(recordTable), element("pre", {}, page.lines.map((l) => l.text).join("\n"))),
        ),
  );
}
