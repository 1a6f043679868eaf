// The list of the games that the browser keeps.

/** @import {Entry} from "./entries.js" */
/** @import {Keeper} from "./keeper.js" */
import { button, find, html, onClick, part, write } from "./dom.js";
import { deleteEntry, entries, fileText } from "./entries.js";
import { download } from "./files.js";
import { count, gameTitle, givenName } from "./words.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {Entry} entry */
function describe({ save, result, time }) {
  if (!save) return ["A game that cannot be read", "It is damaged, or from a later version."];
  const { computer, level, names } = save.players;
  const players =
    computer && !names ? `Against the ${level} computer` : `${givenName(1, save)} and ${givenName(2, save)}`;
  const facts = [players, count(save.moves.length, "move"), result, time && WHEN.format(time)];
  return [gameTitle(save), facts.filter(Boolean).join(" · ")];
}

/** @param {Keeper} keeper */
export function offerList(keeper) {
  const dialog = find("games", HTMLDialogElement);

  /** @param {Entry} entry */
  function row(entry) {
    const [title, facts] = describe(entry);
    const open = button("", async () => {
      const refusal = await keeper.open(entry);
      if (refusal) write(part("games-error"), refusal.message);
      else dialog.close();
    });
    open.append(html("b", {}, title), " ", html("span", { class: "note" }, facts));
    const save = button("Save", () => download("sprouts.json", "application/json", fileText(entry)), "quiet");
    if (entry.id === keeper.currentId) {
      open.setAttribute("aria-current", "true");
      return html("li", {}, open, save, html("span", { class: "tag" }, "open"));
    }
    // Nothing brings a deleted game back, so it takes a second press, in another place.
    const confirm = () => {
      deleteEntry(entry.id);
      render();
      part("games-close").focus();
    };
    const ask = () => {
      const keep = button("Keep", render, "quiet");
      item.replaceChildren(
        html("p", {}, `Delete this game? ${title}`),
        button("Delete", confirm, "quiet warned"),
        keep,
      );
      keep.focus();
    };
    const item = html("li", {}, open, save, button("Delete", ask, "quiet"));
    return item;
  }

  function render() {
    write(part("games-error"), "");
    part("game-list").replaceChildren(...entries().map(row));
  }

  onClick("list", () => {
    render();
    dialog.showModal();
  });
  addEventListener("storage", () => dialog.open && render());
}
