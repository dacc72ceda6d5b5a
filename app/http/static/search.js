import { element, get, link } from "./common.js";

export async function searchPage(main, query = "", offset = 0) {
  const words = encodeURIComponent(query);
  document.querySelector("#search").q.value = query;
  const { hits, next } = await get(`search?q=${words}&offset=${Number(offset)}`);
  const shown = (hit) =>
    element(
      "article",
      { className: "hit" },
      link(`#/page/${hit.document}/${hit.page}/${encodeURIComponent(hit.match)}`, `${hit.source}, page ${hit.page}`),
      element("p", {}, hit.before, element("mark", {}, hit.match), hit.after),
    );
  main.append(element("h1", {}, hits.length || next ? `Pages with ${query}` : `No page has ${query}`));
  main.append(...hits.map(shown), next ? link(`#/search/${words}/${next}`, "More pages") : "");
}
