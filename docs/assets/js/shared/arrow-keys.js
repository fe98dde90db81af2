// Makes a grid of buttons one stop for Tab, with the arrow keys moving inside it.

/** @param {HTMLElement} grid */
export function useArrowKeys(grid) {
  const buttons = () => [...grid.querySelectorAll("button")];
  grid.addEventListener("focusin", ({ target }) => {
    for (const button of buttons()) button.tabIndex = button === target ? 0 : -1;
  });
  grid.addEventListener("keydown", (event) => {
    const all = buttons();
    const here = all.findIndex((button) => button.matches(":focus"));
    const columns = all.filter(({ offsetTop }) => offsetTop === all[0].offsetTop).length;
    const there = {
      ArrowLeft: here - 1,
      ArrowRight: here + 1,
      ArrowUp: here - columns,
      ArrowDown: here + columns,
      Home: 0,
      End: all.length - 1,
    }[event.key];
    if (there === undefined || event.altKey) return;
    event.preventDefault();
    all[there]?.focus();
  });
}
