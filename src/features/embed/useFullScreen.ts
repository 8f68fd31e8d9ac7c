import { useEffect } from 'react';

/** A browser refuses without a fresh click, and an iPhone always; the page then just fills the window. */
function enter(): void {
  document.documentElement.requestFullscreen?.().catch(() => {});
}

function leave(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
}

/** Takes the whole screen for as long as the component lasts. Returns a toggle, where the browser allows one. */
export function useFullScreen(): (() => void) | null {
  useEffect(() => {
    enter();
    return leave;
  }, []);
  return document.fullscreenEnabled ? () => (document.fullscreenElement ? leave() : enter()) : null;
}
