// All that the static page says for itself. The menu and the boards have their own words.

export const SENTENCES = {
  /** @type {(sizes: { done: string, total: string }) => string} */
  downloading: ({ done, total }) => `Loading the game: ${done} of ${total} MB.`,
  starting: "Starting Python…",
  importing: "Setting up the board…",
  loading: "Loading",
  ready: "The game is ready.",
  waiting: "The computer is thinking. On a phone that can take a while.",
  /** @type {(about: { problem: string }) => string} */
  badAddress: ({ problem }) => `This link has a mistake in it. ${problem}`,
  openedAsFile: "This page cannot run from a file. Put its folder on a web server.",
  oldBrowser: "This browser is too old for the game. Update it, or try another.",
  notDownloaded: "The game could not be loaded. Check your connection, and try again.",
  stopped: "Python has stopped. Reload the page, or try a newer browser.",
  reload: "Reload",
  link: "Link to this",
  aboutLink: "This link opens what is on show now.",
  embed: "To show it inside a web page of your own, paste this into that page's HTML.",
};
