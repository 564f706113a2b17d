const HEAD = `
    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
    <meta name="generator" content="Retro Arcade">
    <meta name="theme-color" content="#0b0b16">
    <link rel="icon" href="data:,">
    <style>html{background:#0b0b16}</style>
  `;

/** In the theme's fonts, so that the browser looks them up while the script is still on its way. */
const BODY = `<p style="position:fixed;inset:45% 0;text-align:center;color:#b4b2d9;font:bold 16px ui-monospace,Cascadia Mono,Menlo,Consolas,DejaVu Sans Mono,monospace">Loading…<noscript> This game needs JavaScript.</noscript></p>`;

/** Adds what the page of every game has, so that its index.html need only name the game and its script. */
export function furnishGamePage(html: string): string {
  return html.replace('</head>', `${HEAD}</head>`).replace('</body>', `${BODY}</body>`);
}
