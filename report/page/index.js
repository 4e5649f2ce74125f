// The page is whole without this script, which adds a filter to each index and a print button to each section.
(() => {
  const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

  for (const index of document.querySelectorAll(".index")) {
    const book = index.parentElement;
    const [filter, list, details] = index.children;
    const [input, count] = filter.children;
    const skills = [...list.children].map((item) => {
      const link = item.firstElementChild.getAttribute("href");
      const tasks = [...details.querySelectorAll("a")].filter((a) => a.getAttribute("href") === link);
      return { item, section: document.getElementById(link.slice(1)), tasks: tasks.map((a) => a.textContent) };
    });
    filter.hidden = false;
    input.addEventListener("input", () => {
      const words = fold(input.value).split(/\s+/).filter(Boolean);
      let found = 0;
      for (const { item, section, tasks } of skills) {
        const matches = (task) => words.every((word) => fold(item.textContent + " " + task).includes(word));
        const matching = tasks.filter(matches).length;
        found += matching;
        item.hidden = !matching;
        section.classList.toggle("found", matching > 0);
        for (const row of section.querySelectorAll("tbody tr")) row.hidden = !matches(row.cells[0].textContent);
      }
      book.classList.toggle("filtered", words.length > 0);
      count.value = words.length ? `${found || "No"} task${found === 1 ? "" : "s"} found` : "";
    });
  }

  // The stylesheet prints only the section that the address names.
  for (const section of document.querySelectorAll("section")) {
    const button = Object.assign(document.createElement("button"), { className: "print", textContent: "Print", title: "Print only this section" });
    button.addEventListener("click", () => {
      location.hash = section.id;
      print();
    });
    section.firstElementChild.append(button);
  }
})();
