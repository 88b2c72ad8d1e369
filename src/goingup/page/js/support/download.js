import { appleMode } from "./apple.js";

/** Hands the visitor a file of JSON to keep. @param {Blob} content @param {string} name */
export async function saveFile(content, name) {
  const file = new File([content], name, { type: "application/json" });
  // There a download may open a viewer that has no way back. The share sheet has Save to Files.
  if (appleMode === "home-screen" && navigator.canShare?.({ files: [file] })) {
    const failure = await navigator.share({ files: [file] }).catch((error) => error.name);
    // The sheet is refused if the file came too long after the tap. Closing it is no failure.
    if (failure !== "NotAllowedError") return;
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
