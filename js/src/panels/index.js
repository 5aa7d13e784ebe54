/** @import { Panels } from "../protocol.js" */
/** @import { State } from "../state/controller.js" */
/** @import { Context, Panel } from "./context.js" */

import { mountActions } from "./actions.js";
import { mountBack } from "./back.js";
import { mountBranch } from "./branch.js";
import { mountChoices } from "./choices.js";
import { mountCoach } from "./coach.js";
import { mountCompare } from "./compare.js";
import { mountCourse } from "./course.js";
import { mountEditor } from "./editor.js";
import { mountHeading } from "./heading.js";
import { mountHelp } from "./help.js";
import { mountLesson } from "./lesson.js";
import { mountLog } from "./log.js";
import { mountMatch } from "./match.js";
import { mountKeeper, mountMyGames } from "./my-games.js";
import { mountNotices } from "./notices.js";
import { mountOdds } from "./odds.js";
import { mountPage } from "./page.js";
import { mountHistory, mountPractice } from "./practice.js";
import { mountRace } from "./race.js";
import { mountRecord } from "./record.js";
import { mountReplay } from "./replay.js";
import { mountReview, mountReviewing } from "./review.js";
import { mountRules } from "./rules.js";
import { mountSeating } from "./seating.js";
import { mountSettings } from "./settings.js";
import { mountSetup } from "./setup.js";
import { mountSketch } from "./sketch.js";
import { mountTools } from "./tools.js";

/** The parts of every board, in the order they stand. @type {Panel[]} */
export const ALWAYS = [
  mountHeading,
  mountActions,
  mountBack,
  mountChoices,
  mountRace,
  mountNotices,
  mountHelp,
  mountSettings,
  mountLog,
  mountHistory,
];

/** The panels that Python may publish.
 * @type {{ [Name in keyof Required<Panels>]: Panel<Required<Panels>[Name]> }} */
const WHEN_PUBLISHED = {
  setup: mountSetup,
  match: mountMatch,
  coach: mountCoach,
  review: mountReview,
  reviewing: mountReviewing,
  keeper: mountKeeper,
  games: mountMyGames,
  odds: mountOdds,
  course: mountCourse,
  lesson: mountLesson,
  practice: mountPractice,
  page: mountPage,
  replay: mountReplay,
  branch: mountBranch,
  seating: mountSeating,
  record: mountRecord,
  tools: mountTools,
  rules: mountRules,
  editor: mountEditor,
  sketch: mountSketch,
  compare: mountCompare,
};

export const PANEL_NAMES = /** @type {(keyof Panels)[]} */ (Object.keys(WHEN_PUBLISHED));

/** @type {<Name extends keyof Panels>(name: Name, context: Context) => (state: State) => void} */
export function mountOnFirstUse(name, context) {
  /** @type {ReturnType<Panel<Required<Panels>[typeof name]>> | undefined} */
  let update;
  return (state) => {
    const data = /** @type {Required<Panels>} */ (state.snapshot.panels)[name];
    if (data) update ??= WHEN_PUBLISHED[name](context);
    update?.(data ?? null, state);
  };
}
