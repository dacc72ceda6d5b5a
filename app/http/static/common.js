// Calling the API and building elements. Strings only ever become text nodes, never markup.

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat().filter((child) => child || child === 0));
  return node;
}

export const link = (href, ...children) => element("a", { href }, ...children);
export const badge = (status) => element("span", { className: `badge ${status}` }, status);
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function table(headings, rows) {
  const row = (tag, cells) => element("tr", {}, cells.map((cell) => element(tag, {}, cell)));
  return element("table", {}, row("th", headings), rows.map((cells) => row("td", cells)));
}

export function showProblem(error) {
  Object.assign(document.querySelector("#problem"), { textContent: error?.message ?? "", hidden: !error });
}

// A button whose failure is shown, not lost.
export const button = (text, action) =>
  element("button", { type: "button", onclick: () => action().catch(showProblem) }, text);

let signingIn;
function signIn() {
  const dialog = document.querySelector("#sign-in");
  signingIn ??= new Promise((resolve) => {
    dialog.onclose = () => {
      sessionStorage.key = dialog.querySelector("input").value.replace(/[^!-~]/g, ""); // a header holds only ASCII
      dialog.querySelector("form").reset();
      signingIn = undefined;
      resolve();
    };
    dialog.showModal();
  });
  return signingIn;
}

export async function call(path, { json, ...options } = {}) {
  const headers = { authorization: `Bearer ${sessionStorage.key ?? ""}` };
  if (json) headers["content-type"] = "application/json";
  const response = await fetch(`v1/${path}`, { ...options, headers, ...(json && { body: JSON.stringify(json) }) });
  if (response.status === 401) return signIn().then(() => call(path, { json, ...options }));
  if (!response.ok) throw new Error((await response.json().catch(() => ({}))).detail ?? response.statusText);
  return response;
}

export const get = async (path) => (await call(path)).json();
export const post = async (path, options) => (await call(path, { method: "POST", ...options })).json();

// An img cannot send the key, so its bytes are fetched for it.
export function picture(path, alt) {
  const image = element("img", { alt, onload: () => image.src.startsWith("blob:") && URL.revokeObjectURL(image.src) });
  call(path)
    .then(async (response) => (image.src = URL.createObjectURL(await response.blob())))
    .catch((error) => image.replaceWith(element("p", { className: "quiet missing" }, error.message)));
  return image;
}
