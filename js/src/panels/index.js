/** @import { Panel } from "./context.js" */
import { mountActions } from "./actions.js";
import { mountChoices } from "./choices.js";
import { mountCoach } from "./coach.js";
import { mountCompare } from "./compare.js";
import { mountEditor } from "./editor.js";
import { mountHeading } from "./heading.js";
import { mountHelp } from "./help.js";
import { mountLesson } from "./lesson.js";
import { mountLog } from "./log.js";
import { mountNotices } from "./notices.js";
import { mountOdds } from "./odds.js";
import { mountRecord } from "./record.js";
import { mountReplay } from "./replay.js";
import { mountReview } from "./review.js";
import { mountSettings } from "./settings.js";
import { mountSetup } from "./setup.js";
import { mountTools } from "./tools.js";

/** The parts of every board, in the order they stand. @type {Panel[]} */
export const ALWAYS = [
  mountHeading,
  mountActions,
  mountChoices,
  mountNotices,
  mountLog,
  mountSettings,
  mountHelp,
];

/** Each is mounted once Python publishes a panel of that name. @type {Record<string, Panel>} */
export const WHEN_PUBLISHED = {
  setup: mountSetup,
  coach: mountCoach,
  review: mountReview,
  odds: mountOdds,
  lesson: mountLesson,
  replay: mountReplay,
  record: mountRecord,
  tools: mountTools,
  editor: mountEditor,
  compare: mountCompare,
};
