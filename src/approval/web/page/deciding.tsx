import type { ComponentProps } from "preact";

/** Tab, Enter and Space are part of ordinary text, so they must not press a button that decides. */
export function DecidingButton({ chord, children, ...props }: ComponentProps<"button"> & { chord: string }) {
  const ignore = (event: KeyboardEvent) => ["Enter", " "].includes(event.key) && event.preventDefault();
  return (
    <button {...props} type="button" aria-keyshortcuts={`Control+${chord}`} onKeyDown={ignore} onKeyUp={ignore}>
      {children} <kbd>Ctrl+{chord}</kbd>
    </button>
  );
}
