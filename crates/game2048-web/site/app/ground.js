// Gives the page its colour before the first paint, which comes long before the game has loaded.
//
// The style sheet follows the system, but a player may have chosen a theme of their own. So this
// script, which is no module and runs at once, shows the colour that the game last drew.

{
  const KEY = "game2048-ground";
  /** A theme may follow the system, so a colour is kept together with the system's setting. */
  const system = () => (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

  /** @param {string} color As `#rrggbb`. It also goes round a notch, and on the browser's own bars. */
  const show = (color) => {
    const isDark = parseInt(color.slice(3, 5), 16) < 128;
    Object.assign(document.documentElement.style, { background: color, colorScheme: isDark ? "dark" : "light" });
    for (const meta of document.querySelectorAll("[name=theme-color]")) meta.setAttribute("content", color);
  };

  /** @param {() => void} useStorage Throws if the browser's storage is forbidden or full. */
  const ifAble = (useStorage) => {
    try {
      useStorage();
    } catch {
      // The page then starts in the system's colour.
    }
  };

  ifAble(() => {
    const [setting, color] = localStorage.getItem(KEY)?.split(" ") ?? [];
    if (setting === system()) show(color);
  });

  // The canvas sends this event whenever it draws on another colour.
  addEventListener("ground", (event) => {
    const color = /** @type {CustomEvent<string>} */ (event).detail;
    show(color);
    ifAble(() => localStorage.setItem(KEY, `${system()} ${color}`));
  });
}

// From a file, a browser runs no module, so only this script can have the page say what is wrong.
document.documentElement.classList.toggle("from-file", location.protocol === "file:");
