// Makes Back close the open dialog, where it would otherwise leave the screen.
//
// A dialog adds an entry to the history, with the same address, for Back to use up. Closing the
// dialog some other way leaves that entry: `history.back()` takes effect later, and would undo a
// change of screen that followed it. The next dialog uses the entry again, or Back skips it.

const DIALOG_ENTRY = "dialog";

/** @type {(() => void)[]} How to close each open dialog, the foremost last. */
const closers = [];

const entryAddress = () => (history.state === DIALOG_ENTRY ? location.href : "");

/** The address of the dialog's entry that the page is at, or "" at any other entry. */
let atEntry = entryAddress();

function addEntry() {
  if (!entryAddress()) history.pushState(DIALOG_ENTRY, "");
  atEntry = entryAddress();
}

/** Lets Back close a dialog. Returns a function to call once it has closed.
 * @param {() => void} close */
export function closeOnBack(close) {
  closers.push(close);
  addEntry();
  return () => void closers.splice(closers.indexOf(close), 1);
}

export function watchBackButton() {
  addEventListener("popstate", () => {
    const usedUp = atEntry === location.href && !entryAddress();
    atEntry = entryAddress();
    if (!usedUp) return;
    const foremost = closers.at(-1);
    if (!foremost) return history.back();
    if (closers.length > 1) addEntry();
    foremost();
  });
}
