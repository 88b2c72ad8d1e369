import { localVoice, speak, speakUnlessMuted } from "../../../support/speech.js";
import { t } from "../../../support/words.js";
import { IconButton } from "../../../widgets/controls.js";
import { h, useEffect } from "../../../widgets/markup.js";

/**
 * Says a text whenever it changes, and again when its button is tapped. With no voice for it, there
 * is no button. A `quiet` text is said only when asked for.
 * @param {{text: string, quiet?: boolean}} props
 */
export function ReadAloud({ text, quiet }) {
  const hasVoice = Boolean(localVoice());
  useEffect(() => void (quiet || speakUnlessMuted(text)), [text, hasVoice]);
  return (
    hasVoice && h(IconButton, { icon: "speak", label: t("Read aloud"), onClick: () => speak(text) })
  );
}
