// Finished games in the browser's storage, each under its own key. Python reads their analysis.
/** @import { FinishedGame } from "../protocol.js" */
import { readJson, writeJson } from "./stored.js";

const PREFIX = "acey-widgets:finished:1:";
/** As session/kept_game.py has it. */
const MOST_GAMES = 50;

/** @typedef {FinishedGame & { time: number }} KeptGame */

/** Newest first. @returns {KeptGame[]} */
export function finishedGames() {
  try {
    return Object.keys(localStorage)
      .filter((name) => name.startsWith(PREFIX))
      .map((name) => ({ ...readJson(name), key: name.slice(PREFIX.length) }))
      .filter((game) => typeof game.text === "string" && Number.isFinite(game.time))
      .sort((a, b) => b.time - a.time);
  } catch {
    return [];
  }
}

/** All that the report and practice need, which is little enough for one message. */
export const summaries = () =>
  finishedGames().map(({ key, side, analysis }) => [key, side, analysis?.summary]);

/** @param {{ key: string }} game */
export const forgetFinished = ({ key }) => localStorage.removeItem(PREFIX + key);

/** Says whether the game is now stored. @param {FinishedGame & { time?: number }} game */
export function keepFinished({ key, ...game }) {
  if (!writeJson(PREFIX + key, { time: Date.now(), ...game })) return false;
  finishedGames().slice(MOST_GAMES).forEach(forgetFinished);
  return true;
}
