import type { ReactNode } from 'react';

const PATHS = {
  undo: 'M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-2',
  redo: 'm15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h2',
  restart: 'M5 4v5h5M5.5 9A7.5 7.5 0 1 1 5 14',
  hint: 'M9.5 21h5M9 17.5h6c0-3 3-4 3-8.5A6 6 0 0 0 6 9c0 4.5 3 5.5 3 8.5',
  idea: 'M12 3c.7 5.5 3.5 8.3 9 9-5.5.7-8.3 3.5-9 9-.7-5.5-3.5-8.3-9-9 5.5-.7 8.3-3.5 9-9z',
  learn: 'M12 7c-2-2-5-2.5-9-2v13c4-.5 7 0 9 2 2-2 5-2.5 9-2V5c-4-.5-7 0-9 2v13',
  sound: 'M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 0 1 0 6m2.5-9a8 8 0 0 1 0 12',
  play: 'M7 4.5v15L19 12z',
  pause: 'M8 5v14m8-14v14',
  back: 'm14.5 6-6 6 6 6',
  on: 'm9.5 6 6 6-6 6',
  close: 'm6 6 12 12M18 6 6 18',
  more: 'M4 7h16M4 12h16M4 17h16',
  settings: 'M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 0-.01M7 17a2 2 0 1 0 0-.01',
  review: 'M4 4v16h16M7 8l4 5 3-3 5 6',
  explore: 'M12 7v4m-6 6v-6h12v6m-6-6v6M10 3h4v4h-4zM4.5 17h3v3h-3zm6 0h3v3h-3zm6 0h3v3h-3z',
  paste: 'M9 5H6v16h12V5h-3M9 3h6v4H9zm0 9h6m-6 4h6',
  share: 'M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3',
  edit: 'm4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  check: 'm5 12.5 4.5 4.5L19 7',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  help: 'M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1.2-1.5 2.2m0 3h.01',
  keys: 'M3 6h18v12H3zm4 4h.01M11 10h.01M15 10h.01M8 14.5h8',
  board: 'M3 4h18v12H3zm6 12-2 5m8-5 2 5',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
  picture: 'M4 5h16v14H4zm0 11 5-5 4 4 2-2 5 4M15.5 9h.01',
  fit: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" data-icon={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
