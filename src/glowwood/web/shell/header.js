import { address } from "./address.js";
import { el } from "./dom.js";
import { icon } from "./icons.js";
import { share } from "./seed.js";
import { isMuted, setMuted } from "./sound.js";

/**
 * Put the bar that every page shares at the top of the body.
 * @param {{title?: string, tools?: import("./dom.js").Child[], sound?: boolean}} [options]
 */
export function mountHeader({ title, tools = [], sound = true } = {}) {
  const header = el(
    "header",
    { class: `topbar ${title ? "titled" : ""}` },
    el(
      "a",
      { class: "brand", href: address("/"), "aria-label": "Glowwood home" },
      el("img", { src: address("/static/shell/favicon.svg"), alt: "", width: 30, height: 30 }),
      el("span", {}, "Glowwood"),
    ),
    title && el("h1", {}, title),
    el("div", { class: "topbar-tools" }, ...tools, sound && muteButton()),
  );
  document.body.prepend(header);
  return header;
}

/**
 * A round button that shows only an icon.
 * @param {import("./icons.js").IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  const props = { class: "button round", type: "button", title: label, "aria-label": label };
  return el("button", { ...props, onclick }, icon(name));
}

/**
 * A button that names what is being played, and copies its link.
 * @param {string} label such as "Seed 7"
 * @param {() => unknown} [onclick] copies the page's own address, unless given
 */
export function shareButton(label, onclick = () => share(location.href)) {
  return el(
    "button",
    { class: "button chip", type: "button", title: "Copy the link", onclick },
    icon("link"),
    el("span", { class: "sr-only" }, "Copy the link to "),
    el("span", { class: "chip-label" }, label),
  );
}

/**
 * Put other tools in the bar, as when the page moves on to another level.
 * @param {...import("./dom.js").Child} tools
 */
export function setHeaderTools(...tools) {
  const bar = el("div", { class: "topbar-tools" }, ...tools, document.querySelector(".mute"));
  document.querySelector(".topbar-tools")?.replaceWith(bar);
}

function muteButton() {
  const button = iconButton("sound", "Mute", () => {
    setMuted(!isMuted());
    draw();
  });
  function draw() {
    button.setAttribute("aria-pressed", String(isMuted()));
    button.replaceChildren(icon(isMuted() ? "muted" : "sound"));
  }
  button.classList.add("mute");
  draw();
  return button;
}
