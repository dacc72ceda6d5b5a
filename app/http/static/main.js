import { element, showProblem } from "./common.js";
import { jobPage, jobsPage } from "./jobs.js";
import { reviewPage } from "./review.js";
import { searchPage } from "./search.js";
import { viewerPage } from "./viewer.js";

const PAGES = { jobs: jobsPage, job: jobPage, page: viewerPage, search: searchPage, review: reviewPage };

// Each page fills a new main element, so a slow answer for the page before has nowhere to land.
function route() {
  const [name, ...parts] = location.hash.slice(2).split("/");
  const main = element("main");
  document.querySelector("main").replaceWith(main);
  showProblem();
  const page = Object.hasOwn(PAGES, name) ? PAGES[name] : jobsPage;
  page(main, ...parts.map(decodeURIComponent)).catch(showProblem);
}

document.querySelector("#search").onsubmit = (event) => {
  event.preventDefault();
  location.hash = `#/search/${encodeURIComponent(event.target.q.value)}`;
};
addEventListener("hashchange", route);
route();
