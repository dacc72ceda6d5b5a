import { button, counted, element, get, link, picture, post, showProblem } from "./common.js";

function form(review, mayReveal, onSaved) {
  const { document: id, page, record, name, field } = review;
  const path = `documents/${id}/pages/${page}/records/${record}/fields/${encodeURIComponent(name)}`;
  const isCard = review.kind === "bank_card" && name === "number";
  const title = `${review.kind}: ${name}`.replaceAll("_", " ");
  const crop = element("div", { className: "crop" }, picture(`${path}/image`, `The ${name} on the page`));
  const input = element("input", { value: field.value ?? "", autocomplete: "off", spellcheck: false, ariaLabel: title });
  const reveal = async () => {
    const { image, number } = await post(`${path}/reveal`);
    if (image) crop.replaceChildren(element("img", { src: image, alt: "The card's number" }));
    input.value = number ?? "";
    input.focus();
  };
  const item = element(
    "form",
    { className: "review" },
    crop,
    element(
      "div",
      {},
      element("strong", {}, title),
      element("span", { className: "warning" }, ` ${field.reason}`),
      element("p", { className: "bar" }, input, element("button", {}, "Save"), isCard && mayReveal && button("Reveal", reveal)),
      link(`#/page/${id}/${page}`, `${review.source}, page ${page}`),
    ),
  );
  const move = (sibling) => sibling?.querySelector("input").focus();
  input.onfocus = () => (input.select(), item.scrollIntoView({ block: "nearest" }));
  input.onkeydown = (event) => {
    const sibling = { ArrowDown: item.nextElementSibling, ArrowUp: item.previousElementSibling }[event.key];
    if (sibling && !event.isComposing) event.preventDefault(), move(sibling);
  };
  item.onsubmit = async (event) => {
    event.preventDefault();
    if (input.readOnly) return; // a second Enter while the first is on its way
    input.readOnly = true;
    try {
      await post(`${path}/corrections`, { json: { value: input.value } });
      move(item.nextElementSibling ?? item.previousElementSibling);
      item.remove();
      showProblem();
      await onSaved();
    } catch (error) {
      input.readOnly = false;
      showProblem(error);
    }
  };
  return item;
}

export async function reviewPage(main, job) {
  const me = await get("me");
  const [heading, list] = [element("h1"), element("section")];
  const help = "Enter accepts what is in the box. The arrow keys move between fields.";
  main.append(heading, element("p", { className: "quiet" }, help), list);
  let last = 0;
  const fill = async () => {
    const room = Math.max(12 - list.children.length, 1);
    const { waiting, fields } = await get(`reviews?after=${last}&limit=${room}&job=${encodeURIComponent(job ?? "")}`);
    const wasEmpty = !list.children.length;
    for (const review of fields.filter(({ id }) => id > last)) list.append(form(review, me.may_reveal, fill));
    last = Math.max(last, fields.at(-1)?.id ?? 0);
    const more = waiting < 1000 ? "" : " or more";
    heading.textContent = waiting ? `${counted(waiting, "field")}${more} to review` : "Nothing to review";
    if (wasEmpty) list.querySelector("input")?.focus();
  };
  await fill();
}
