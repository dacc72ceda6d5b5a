import { badge, button, counted, element, get, link, post, showProblem, table } from "./common.js";

// Draws again whenever the answer changes, for as long as the page is shown.
async function follow(holder, load, draw) {
  for (let shown, failed; holder.isConnected; await new Promise((resolve) => setTimeout(resolve, 1000))) {
    try {
      const state = await load();
      if (JSON.stringify(state) !== shown) holder.replaceChildren(...draw(state).filter(Boolean));
      if (failed) showProblem();
      [shown, failed] = [JSON.stringify(state), false];
    } catch (error) {
      if (holder.isConnected) showProblem((failed = error));
    }
  }
}

function progress({ pages, documents, pages_per_second: rate, seconds_left: left }) {
  const total = pages.total + documents.unopened;
  const bar = element("progress", { max: total || 1, value: pages.done + pages.failed });
  const pace = rate ? `, ${rate}/s` + (left === null ? "" : `, ${Math.ceil(left / 60)} min left`) : "";
  return element("span", {}, bar, ` ${pages.done.toLocaleString("en")} of ${counted(total, "page")}${pace}`);
}

const failures = (job) => Object.entries(job.failures).map(([cause, count]) => `${count} ${cause}`).join(", ");

function dropZone() {
  const label = element("span", {}, "Drop scans here, or choose files");
  const send = async (files) => {
    if (!files.length) return;
    const body = new FormData();
    for (const file of files) body.append("files", file);
    label.textContent = `Uploading ${counted(files.length, "file")}…`;
    await post("uploads", { body }).then((job) => (location.hash = `#/job/${job.id}`), showProblem);
    label.textContent = "Drop scans here, or choose files";
  };
  const chooser = element("input", { type: "file", multiple: true, onchange: () => send(chooser.files) });
  const zone = element("label", { className: "drop" }, label, chooser);
  zone.ondragover = (event) => (event.preventDefault(), zone.classList.add("over"));
  zone.ondragleave = () => zone.classList.remove("over");
  zone.ondrop = (event) => (event.preventDefault(), zone.classList.remove("over"), send(event.dataTransfer.files));
  return zone;
}

export async function jobsPage(main) {
  const list = element("section");
  main.append(element("h1", {}, "Jobs"), dropZone(), list);
  const row = (job) => [
    link(`#/job/${job.id}`, job.reference ?? job.key ?? job.id),
    new Date(job.created_at).toLocaleString(),
    badge(job.status),
    progress(job),
    failures(job),
  ];
  const headings = ["Job", "Submitted", "Status", "Progress", "Failures"];
  await follow(list, () => get("jobs?limit=50"), (jobs) => [jobs.length && table(headings, jobs.map(row))]);
}

export async function jobPage(main, id, after = 0) {
  const path = `jobs/${encodeURIComponent(id)}`;
  const load = () => Promise.all([get(path), get(`${path}/documents?after=${Number(after)}`)]);
  const row = (each) => [
    each.pages && each.status !== "pending" ? link(`#/page/${each.id}/1`, each.source) : each.source,
    badge(each.status),
    each.pages,
  ];
  await follow(main, load, ([job, { documents, next }]) => [
    element("h1", {}, `Job ${job.reference ?? job.key ?? job.id} `, badge(job.status)),
    element(
      "p",
      { className: "bar" },
      progress(job),
      link(`#/review/${job.id}`, "Review its fields"),
      !job.ended_at && button("Cancel", () => post(`${path}/cancel`)),
      job.ended_at && job.status !== "done" && button("Retry failures", () => post(`${path}/retry`)),
    ),
    ...job.waiting_for.map((problem) => element("p", { className: "warning" }, `Waiting: ${problem}`)),
    job.errors.length && element("h2", {}, `Failures: ${failures(job)}`),
    job.errors.length && element("ul", {}, job.errors.map((error) => element("li", {}, error.message))),
    table(["Document", "Status", "Pages"], documents.map(row)),
    next && element("p", {}, link(`#/job/${job.id}/${next}`, "More documents")),
  ]);
}
