"use strict";
// The page reads without this script, which adds the filter, arrow keys and the day's panel.
document.documentElement.classList.add("scripted");

document.addEventListener("DOMContentLoaded", () => {
  const one = (selector, within = document) => within.querySelector(selector);
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  if (!one("#data")) return;

  const { marks, days } = JSON.parse(one("#data").textContent);
  const dates = Object.keys(days).sort();
  const controls = one(".controls");
  const pillars = all("label", controls).map((label) => label.textContent);
  const spans = all(".span");
  const dialog = one("dialog");
  let pillar = 0; // 0 is all of them
  let span = spans[0];
  let shownDay = null;

  const dayAfter = (day, count) => new Date(Date.parse(day) + count * 864e5).toISOString().slice(0, 10);
  const dayOfLink = (link) => link.getAttribute("href").slice(1);
  const monthOf = (day) => document.getElementById(day.slice(0, 7));
  const linkTo = (day) => monthOf(day) && one(`table a[href="#${day}"]`, monthOf(day));
  const markOf = (day, index = pillar) => marks[days[day]?.[index]];

  function dayOfSquare(square) {
    const week = square.parentElement;
    return dayAfter(week.dataset.first, [...week.children].indexOf(square) - 1);
  }

  // The chosen period and pillar

  function paint() {
    for (const each of spans) each.classList.toggle("elsewhen", each !== span);
    for (const name of all(".chosen")) name.textContent = pillar ? pillars[pillar] : "";
    span.classList.toggle("filtered", pillar > 0);
    for (const chart of all("figure", span)) chart.hidden = pillar > 0 && +chart.dataset.pillar !== pillar;
    paintYear();
    const { first, last } = span.dataset;
    for (const month of all(".month")) {
      const shown = first.slice(0, 7) <= month.id && month.id <= last.slice(0, 7);
      month.classList.toggle("elsewhen", !shown);
      if (shown) paintMonth(month);
    }
  }

  function paintYear() {
    const tally = {};
    for (const square of all(".year i", span)) {
      square.className = markOf(dayOfSquare(square))?.[0] ?? square.className;
      tally[square.className] = (tally[square.className] ?? 0) + 1;
    }
    for (const item of all("[data-mark]", span)) {
      item.hidden = !tally[item.dataset.mark];
      one("small", item).textContent = tally[item.dataset.mark] ?? 0;
    }
  }

  function paintMonth(month) {
    const links = all("table a", month);
    for (const link of links) {
      const [name, words] = markOf(dayOfLink(link));
      const [number, , ...more] = link.getAttribute("aria-label").split(", ");
      link.className = name;
      link.title = words;
      link.setAttribute("aria-label", [number, words, ...more].join(", "));
    }
    const table = one("table", month);
    if (!table.hasAttribute("role")) {
      table.setAttribute("role", "grid");
      table.setAttribute("aria-readonly", "true");
      makeTabStop(links.at(-1));
    }
  }

  controls.addEventListener("change", ({ target }) => {
    if (target.matches("select")) span = spans[target.selectedIndex];
    else pillar = +target.value;
    paint();
  });

  // Each month is one tab stop

  function makeTabStop(link) {
    for (const each of all("a", link.closest("table"))) each.tabIndex = each === link ? 0 : -1;
  }

  const isShown = (link) => link && !link.closest(".elsewhen");

  function linkForKey(link, key) {
    const day = dayOfLink(link);
    const row = all("a", link.closest("tr"));
    if (key === "Home" || key === "End") return row.at(key === "Home" ? 0 : -1);
    if (key === "PageUp" || key === "PageDown") {
      const month = monthOf(day)[key === "PageUp" ? "nextElementSibling" : "previousElementSibling"];
      const links = month ? all("table a", month) : [link];
      return links.find((each) => dayOfLink(each).slice(8) >= day.slice(8)) ?? links.at(-1);
    }
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 }[key];
    if (!step) return null;
    let next = dayAfter(day, step);
    while (dates[0] <= next && next <= dates.at(-1) && !(next in days)) next = dayAfter(next, step);
    return linkTo(next) ?? link;
  }

  one(".months").addEventListener("keydown", (event) => {
    if (!event.target.matches("a") || event.altKey || event.ctrlKey || event.metaKey) return;
    const link = linkForKey(event.target, event.key);
    if (link) event.preventDefault();
    if (isShown(link)) link.focus();
  });
  one(".months").addEventListener("focusin", ({ target }) => target.matches("a") && makeTabStop(target));

  // A day, at its own address

  function articleOf(day) {
    const month = document.createElement("template");
    month.innerHTML = one("noscript", monthOf(day)).textContent;
    const article = month.content.getElementById(day);
    article.removeAttribute("id");
    one("h2", article).id = "day-title";
    for (const heading of all(":scope > :is(h3, h4)", article)) {
      const index = pillars.indexOf(heading.textContent, 1);
      if (index < 0) continue;
      const [className, title] = markOf(day, index);
      heading.prepend(Object.assign(document.createElement("i"), { className, title, role: "img" }));
    }
    return article;
  }

  function follow() {
    const day = location.hash.slice(1);
    if (!dates.includes(day)) return dialog.close();
    shownDay = day;
    one(".sheet").replaceChildren(articleOf(day));
    if (!dialog.open) {
      dialog.showModal();
      one(".close", dialog).focus();
    }
    one(".sheet").scrollTop = 0;
    for (const button of all("[data-turn]")) {
      const atEnd = !dates[dates.indexOf(day) + +button.dataset.turn];
      if (atEnd && button === document.activeElement) one(".close", dialog).focus();
      button.disabled = atEnd;
    }
  }

  function turn(step) {
    const day = dates[dates.indexOf(shownDay) + step];
    if (day) location.replace(`#${day}`);
  }

  addEventListener("hashchange", follow);
  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    if (location.hash === `#${shownDay}`) history.replaceState(null, "", location.href.split("#")[0]);
    const link = linkTo(shownDay);
    if (document.activeElement.closest(".month") && isShown(link)) link.focus();
  });
  dialog.addEventListener("click", ({ target }) => {
    if (target.dataset.turn) turn(+target.dataset.turn);
    else if (target === dialog || target.matches(".close")) dialog.close();
  });
  dialog.addEventListener("keydown", ({ key, altKey, metaKey }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step && !altKey && !metaKey) turn(step);
  });

  for (const year of all(".year")) {
    const dayAt = ({ target }) => target.matches("i") && dayOfSquare(target);
    year.addEventListener("click", (event) => {
      if (dayAt(event) in days) location.hash = dayAt(event);
    });
    year.addEventListener("pointerover", (event) => {
      const day = dayAt(event);
      if (!(day in days)) return;
      const date = new Date(day).toLocaleDateString(document.documentElement.lang, { dateStyle: "full", timeZone: "UTC" });
      event.target.title = `${date}, ${markOf(day)[1]}`;
    });
  }

  controls.hidden = false;
  paint();
  follow();
});
